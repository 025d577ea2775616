#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <numeric>

namespace tickwork {

/// The last N values of a measurement, without allocation.
template <typename T, std::size_t N>
class Recent {
public:
    void add(T value) { m_values[m_added++ % N] = value; }
    void clear() { m_added = 0; }
    std::size_t size() const { return std::min(m_added, N); }
    bool isFull() const { return m_added >= N; }
    T sum() const { return std::accumulate(m_values.data(), m_values.data() + size(), T{}); }
    template <typename Test>
    std::size_t countIf(Test test) const
    {
        return static_cast<std::size_t>(std::count_if(m_values.data(), m_values.data() + size(), test));
    }
    std::size_t countAbove(T limit) const
    {
        return countIf([&](T value) { return value > limit; });
    }

    /// These need at least one value.
    T& newest() { return m_values[(m_added - 1) % N]; }
    const T& newest() const { return m_values[(m_added - 1) % N]; }
    T median() const { return fromTop(size() / 2); }
    /// The largest value once the `rank` largest are ignored; 0 gives the maximum.
    T fromTop(std::size_t rank) const
    {
        std::array<T, N> values = m_values;
        T* const wanted = values.data() + (size() - 1 - std::min(rank, size() - 1));
        std::nth_element(values.data(), wanted, values.data() + size());
        return *wanted;
    }

private:
    std::array<T, N> m_values{};
    std::size_t m_added = 0;
};

} // namespace tickwork

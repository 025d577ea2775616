#pragma once

#include <chrono>
#include <cstdint>
#include <type_traits>

namespace tickwork {

/// Events a second, as an exact fraction: `Rate(60)`, `Rate(5994, 100)`, `Rate(60000, 1001)`. A value, for any thread.
class Rate {
public:
    /// Throws std::invalid_argument unless both parts are positive and, once reduced, at most 1,000,000,000.
    explicit Rate(std::int64_t numerator, std::int64_t denominator = 1);
    /// 59.94 would silently become 59. Write `Rate(std::llround(hertz * 1000), 1000)`.
    template <typename Real, typename = std::enable_if_t<std::is_floating_point_v<Real>>>
    Rate(Real numerator, std::int64_t denominator = 1) = delete;

    /// Of the reduced fraction.
    std::int64_t numerator() const { return m_numerator; }
    /// Of the reduced fraction.
    std::int64_t denominator() const { return m_denominator; }
    /// As an ordinary number.
    double hertz() const { return static_cast<double>(m_numerator) / static_cast<double>(m_denominator); }

    /// How long `count` intervals last, rounded down once, so that it never drifts.
    std::chrono::nanoseconds timeOf(std::int64_t count) const;
    /// The time from one event to the next, rounded down.
    std::chrono::nanoseconds interval() const { return timeOf(1); }

    /// Equal if they are the same number.
    bool operator==(const Rate&) const = default;

private:
    std::int64_t m_numerator;
    std::int64_t m_denominator;
};

} // namespace tickwork

#include "distribution.h"

#include <algorithm>
#include <bit>

namespace tickwork {

void Distribution::add(Nanos value)
{
    value = std::chrono::abs(value);
    // A bucket is the value's leading bits, placed by how many bits were cut off.
    const auto bits = static_cast<std::uint64_t>(value.count());
    const int cut = std::max(static_cast<int>(std::bit_width(bits)) - precisionBits - 1, 0);
    ++m_buckets[(static_cast<std::size_t>(cut) << precisionBits) + (bits >> cut)];
    ++m_count;
    m_max = std::max(m_max, value);
    const auto real = static_cast<double>(bits);
    m_sum += real;
    m_sumOfSquares += real * real;
}

Nanos Distribution::percentile(double percent) const
{
    auto remaining = static_cast<std::int64_t>(std::ceil(percent * static_cast<double>(m_count) / 100));
    std::size_t bucket = 0;
    while ((remaining -= m_buckets[bucket]) > 0)
        ++bucket;
    const std::size_t cut = std::max<std::size_t>(bucket >> precisionBits, 1) - 1;
    const std::size_t middle = ((bucket - (cut << precisionBits)) << cut) + (std::size_t{1} << cut) / 2;
    return std::min(Nanos{static_cast<Nanos::rep>(middle)}, m_max);
}

Nanos Distribution::mean() const
{
    return Nanos{m_count > 0 ? std::llround(m_sum / static_cast<double>(m_count)) : 0};
}

Nanos Distribution::rms() const
{
    return Nanos{m_count > 0 ? std::llround(std::sqrt(m_sumOfSquares / static_cast<double>(m_count))) : 0};
}

} // namespace tickwork

#pragma once

#include "timetypes.h"

#include <array>
#include <cstdint>

namespace tickwork {

/// The sizes of any number of durations, in fixed memory. Percentiles are right to 0.4%; the rest is exact.
class Distribution {
public:
    /// Counts the value's magnitude.
    void add(Nanos value);

    std::int64_t count() const { return m_count; }
    /// These are zero while it is empty.
    Nanos percentile(double percent) const;
    Nanos max() const { return m_max; }
    Nanos mean() const;
    Nanos rms() const;

private:
    static constexpr int precisionBits = 7;

    std::array<std::int64_t, std::size_t{64 - precisionBits} << precisionBits> m_buckets{};
    std::int64_t m_count = 0;
    Nanos m_max{};
    double m_sum = 0;
    double m_sumOfSquares = 0;
};

} // namespace tickwork

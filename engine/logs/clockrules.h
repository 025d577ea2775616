#pragma once

#include <cmath>
#include <cstddef>

/// When a log's frame times and its clock count as disagreeing. Times are in milliseconds, and `slack` is how far the
/// clock itself may be off.
namespace tickwork::clockrules {

/// A clock that stands still in this many rows is a coarse one, such as whole seconds.
inline bool isCoarse(std::size_t stillRows, std::size_t rows)
{
    return stillRows * 10 > rows;
}

/// The most that one of the two may give for a stretch to which the other gives `time`.
inline double longestMatch(double time, double slack)
{
    return time * 1.25 + slack;
}

inline bool totalsDiffer(double byRows, double byClock, double slack)
{
    return std::abs(byRows - byClock) > byClock / 20 + slack;
}

} // namespace tickwork::clockrules

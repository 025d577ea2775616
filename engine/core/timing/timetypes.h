#pragma once

#include <chrono>
#include <cmath>

namespace tickwork {

using namespace std::chrono_literals;

using Nanos = std::chrono::nanoseconds;
using WallTime = std::chrono::time_point<std::chrono::steady_clock, Nanos>;

struct GameEpoch;
/// Simulated time since a run began. It cannot be mixed with wall time by accident.
using GameTime = std::chrono::time_point<GameEpoch, Nanos>;

inline double toSeconds(Nanos time)
{
    return static_cast<double>(time.count()) / 1e9;
}

inline double toMs(Nanos time)
{
    return static_cast<double>(time.count()) / 1e6;
}

inline Nanos fromMs(double ms)
{
    return Nanos{std::llround(ms * 1e6)};
}

inline Nanos scaled(Nanos time, double factor)
{
    return Nanos{std::llround(static_cast<double>(time.count()) * factor)};
}

inline double ratio(Nanos part, Nanos whole)
{
    return static_cast<double>(part.count()) / static_cast<double>(whole.count());
}

} // namespace tickwork

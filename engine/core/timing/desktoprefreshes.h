#pragma once

#include "timetypes.h"

#include <cmath>

namespace tickwork {

/// What Windows' compositor tells: when the desktop was last refreshed, and its period. It tells nothing of any one
/// frame, so the refresh that took a frame has to be worked out from its swap.
struct DesktopRefreshes {
    WallTime last;
    Nanos period;

    /// The times sometimes stop advancing, and with several screens they may be those of another.
    bool arePlausible(WallTime now, double screenRate) const
    {
        constexpr int mostStalePeriods = 7;
        // Windows states 59.94 Hz as 59 or 60.
        constexpr double rateTolerance = 0.02;
        return period > 1ms && std::abs(toSeconds(period) * screenRate - 1) < rateTolerance &&
               std::chrono::abs(now - last) < mostStalePeriods * period;
    }

    /// The first refresh after the swap was called or, if the swap waited for longer, the last one that it waited for.
    WallTime refreshFor(WallTime called, WallTime returned) const
    {
        const double count =
            std::max(std::ceil(ratio(called - last, period)), std::floor(ratio(returned - last, period)));
        return last + static_cast<std::int64_t>(count) * period;
    }
};

} // namespace tickwork

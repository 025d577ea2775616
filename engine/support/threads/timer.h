#pragma once

#include "timetypes.h"

namespace tickwork {

/// The one reader of the monotonic clock.
struct Timer {
    static WallTime now() { return std::chrono::time_point_cast<Nanos>(std::chrono::steady_clock::now()); }

    /// Keeps this core busy, as real work would, until the time is up or `cancelled` returns true.
    template <typename Cancelled>
    static void work(Nanos duration, Cancelled cancelled)
    {
        if (duration <= 0ns)
            return;
        for (const WallTime end = now() + duration; now() < end && !cancelled();) {
        }
    }
    static void work(Nanos duration)
    {
        work(duration, [] { return false; });
    }
};

} // namespace tickwork

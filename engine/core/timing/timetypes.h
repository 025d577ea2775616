#pragma once

#include <chrono>
#include <cmath>
#include <cstdint>
#include <optional>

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

/// The ticks of a recording after `from`, through `to`.
struct Stretch {
    std::int64_t from = 0;
    std::int64_t to = 0;
};

/// When a run ends by itself.
struct RunLimit {
    std::optional<std::int64_t> ticks{};
    std::optional<Nanos> duration{}; ///< From the first tick.
    bool endOfReplay = false;
    /// Nobody is there to step into a recorded crash, so a replay plays on into it.
    bool playsIntoCrash = false;
};

/// Where a frame's time on screen comes from.
enum class ShownTimes {
    Swap,       ///< Nowhere. The return of its swap stands in, which leaves out the driver's queue.
    Driver,     ///< GLX_OML_sync_control.
    Compositor, ///< Wayland's wp_presentation.
    Desktop     ///< Worked out from the refreshes of Windows' desktop. Frames are paced as with Swap.
};

} // namespace tickwork

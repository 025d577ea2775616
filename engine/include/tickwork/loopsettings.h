#pragma once

#include <tickwork/rate.h>

#include <chrono>
#include <limits>
#include <optional>

namespace tickwork {

/// How the loop thread waits for the next tick.
enum class TickWait {
    Sleep,  ///< One sleep to the due time.
    Precise ///< Sleeps, naps, then spins for the last moment: a steadier tick for a little CPU.
};

/// When a frame is painted, under vsync.
enum class FrameStart {
    Early, ///< At once after the refresh before. It then waits, and what it shows grows old.
    Late   ///< Just in time for its own refresh, judged from what recent frames have cost.
};

/// Work added on purpose, drawn evenly from `least` to `most`.
struct Cost {
    std::chrono::nanoseconds least{}; ///< The shortest.
    std::chrono::nanoseconds most{};  ///< The longest. The same as `least` for a steady cost.

    /// Equal if every field is.
    bool operator==(const Cost&) const = default;
};

/// How the loop keeps time. A value, for any thread. Every field can change while a game runs.
struct LoopSettings {
    /// As `speed`: ticks run back to back.
    static constexpr double maxSpeed = std::numeric_limits<double>::infinity();

    /// Ticks a second of game time, 1 to 10,000. Applies from the next tick.
    Rate ups{30};
    /// Frames a second, 1 to 1000, whenever the display does not pace them. Empty for no cap.
    std::optional<Rate> fpsCap = Rate{75};
    /// Frames wait for the display, where the driver allows that. See `LoopStats::vsyncEffective`.
    bool vsync = true;
    /// Draws between two ticks, which is smooth and about one tick late. Off, frames show the newest tick.
    bool interpolation = true;
    /// Game seconds a second, 0.01 to 100, or `maxSpeed`. Changes how often ticks run, never their `dt`.
    double speed = 1.0;
    /// Lateness beyond this is dropped, so that a breakpoint or a suspend does not end in a burst of ticks.
    /// Long enough to ride out an ordinary hitch. Empty never drops.
    std::optional<std::chrono::nanoseconds> maxLag = std::chrono::milliseconds{250};
    TickWait tickWait = TickWait::Sleep; ///< Sleep is enough unless ticks must be steady to microseconds.
    /// Samples a pixel in the built-in renderer: 0 for off, 2, 4 or 8.
    int multisampling = 0;
    Cost tickCost{};                          ///< Added to each tick, for a stress test.
    Cost frameCost{};                         ///< Added to each frame, for a stress test.
    FrameStart frameStart = FrameStart::Late; ///< Late shows newer input.
    /// Draws towards a provisional next tick, run on a copy of the game: smooth, without interpolation's tick of delay.
    /// It needs `describeCopyableGame`, and at least doubles the work of a tick. The real game never notices.
    bool prediction = false;
    /// If a tick lasts a whole number of frames, or half of one, it is run just before a frame, which answers input up
    /// to a frame sooner. For that, the game's pace follows the display's by up to 0.2%. `dt` never changes.
    bool alignTicks = true;

    /// Equal if every field is.
    bool operator==(const LoopSettings&) const = default;
};

} // namespace tickwork

#pragma once

#include <chrono>
#include <cstdint>
#include <optional>

namespace tickwork {

/// What the loop measured. Rates and means cover about the last second; what is not known is empty.
/// A value, for any thread.
struct LoopStats {
    std::int64_t ticks = 0;                              ///< Finished since the start.
    std::int64_t frames = 0;                             ///< Painted since the first tick.
    double ups = 0;                                      ///< Ticks a second of wall time.
    double fps = 0;                                      ///< Frames a second.
    std::optional<std::chrono::nanoseconds> tickTime{};  ///< Mean work in a tick.
    std::optional<std::chrono::nanoseconds> frameTime{}; ///< Mean work in a frame, without the wait for its swap.
    std::optional<float> blend{};                        ///< The last frame's place between its two ticks, 0 to 1.
    bool vsyncEffective = false;                         ///< The display was seen to pace the frames.

    /// Game time that ticks have covered. With the next three it makes a ledger: simulated + owed + lost = running.
    std::chrono::nanoseconds simulated{};
    std::chrono::nanoseconds owed{};    ///< The accumulator.
    std::chrono::nanoseconds lost{};    ///< Dropped, since it was beyond `LoopSettings::maxLag`.
    std::chrono::nanoseconds running{}; ///< Wall time spent running, times the speed, plus `aligned`.
    /// The part of `running` that `alignTicks` has added to the wall time or, if negative, has taken from it.
    std::chrono::nanoseconds aligned{};
    bool ticksInStep = false; ///< `alignTicks` was in effect when the game last ran.
};

} // namespace tickwork

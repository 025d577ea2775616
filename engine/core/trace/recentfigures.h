#pragma once

#include "trace.h"

namespace tickwork {

/// What a trace shows for a short span, as the live read-outs need it.
struct RecentFigures {
    double ups = 0;
    double fps = 0;
    /// Means, where there was anything to take one of.
    std::optional<Nanos> tickWork{};
    std::optional<Nanos> tickInterval{};
    std::optional<Nanos> frameWork{};
    std::optional<Nanos> frameInterval{};
    /// Qt's composing of the window, where that could be told apart from a wait for the display.
    std::optional<Nanos> composing{};
    std::optional<Nanos> delay{};
    std::optional<Nanos> blendDelay{};
    std::optional<Nanos> inputLatency{};
    std::optional<Nanos> animationError{}; ///< RMS.
    std::optional<Nanos> frameBudget{};
    Nanos longestFrame{};
    /// The last time that the picture visibly stood still, for a long frame or for want of a tick. A viewer remembers
    /// that, so it is looked for in the last `memory`.
    struct Stall {
        static constexpr Nanos memory = 10s;
        Nanos length;
        Nanos age;
    };
    std::optional<Stall> stall{};
    Nanos lost{};
    double starvedShare = 0;
    double repeatedShare = 0;
    /// Of the span.
    WallTime end{};
};

/// A run's first frames compile shaders and load fonts. That they are long says nothing of the game.
bool isStartingUp(const Trace& trace, std::size_t frame);

/// Of the inputs since `from` that have been shown; empty if there are none.
std::optional<LatencyParts> meanLatency(const Trace& trace, WallTime from);

/// Covers the second before `now`, or longer where ticks or frames are so slow that a second holds too few. It reaches
/// back no further than `resumedAt`, the end of the last pause, so that the pause is in no figure.
RecentFigures recentFigures(const Trace& trace, WallTime now, WallTime resumedAt = {});

} // namespace tickwork

#pragma once

#include "bound.h"

namespace tickwork {

/// Something that a run's frames show. It is a kind and numbers; FindingText words it.
struct Finding {
    enum class Kind {
        Samples,
        Hitches,
        PeriodicHitch,
        Alternating,
        WholeMillisecondCap,
        HalfRefresh,
        UnevenFrames,
        UnevenDisplay,
        Spiral,
        EarlyGap,
        DroppedFrames,
        LateFrames,
        Judder,
        SlowStretch,
        PresentMode,
        CoarseTimes
    };

    enum class Severity { Low, Medium, High };

    Kind kind;
    /// Where it shows best, in the trace's time.
    WallTime from{};
    WallTime to{};
    std::size_t count = 0;
    double share = 0; ///< Of all frames.
    /// The typical frame, and the one that stands out. For judder they are errors, and for a change of the present
    /// mode the times to the screen before and after it, or zero.
    Nanos usual{};
    Nanos unusual{};
    /// For judder: the game's tick, if the errors show one.
    Nanos period{};
    /// For hitches: others came on a beat, and are a finding of their own.
    bool isBesideBeat = false;
    /// For hitches: the longest time that one picture stayed on screen around them. Zero if that is not known.
    Nanos longestOnScreen{};
    /// For hitches: the longest comes as the present mode changes.
    bool isAtModeChange = false;
    /// For judder: as in the trace; and so many frames are dropped that they explain it.
    bool isEstimate = false;
    bool isFromDrops = false;
    /// What held back the longest hitch, or most frames of a slow stretch.
    std::optional<Bound> bound{};
    /// Before and after a change. They are the same if there is none.
    std::array<PresentMode, 2> modes{};
    Severity severity = Severity::Medium;
};

/// With fewer frames, a pattern could be chance.
inline constexpr std::size_t fewestFramesForPatterns = 30;
/// Starting a log often disturbs the frames of its first moments, so these must not hide what comes later.
inline constexpr WallTime endOfLogsStart{500ms};

/// Worst first. A smooth run gives none.
std::vector<Finding> findingsOf(const Trace& trace);
/// For a caller that has the `slowStretchesOf` this trace already.
std::vector<Finding> findingsOf(const Trace& trace, std::span<const Finding> slowStretches);

} // namespace tickwork

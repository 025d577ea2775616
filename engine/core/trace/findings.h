#pragma once

#include "trace.h"

namespace tickwork {

/// Something that a run's frame times show. It is a kind and numbers; FindingText words it.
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
        LateFrames
    };

    enum class Severity { Low, Medium, High };

    Kind kind;
    /// Where it shows best, in the trace's time.
    WallTime from{};
    WallTime to{};
    std::size_t count = 0;
    double share = 0; ///< Of all frames.
    Nanos usual{};    ///< The typical frame.
    Nanos unusual{};  ///< The one that stands out.
    Nanos period{};
    /// For hitches: others came on a beat, and are a finding of their own.
    bool isBesideBeat = false;
    /// For hitches: the longest time that one picture stayed on screen around them. Zero if that is not known.
    Nanos longestOnScreen{};
    Severity severity = Severity::Medium;
};

/// With fewer frames, a pattern could be chance.
inline constexpr std::size_t fewestFramesForPatterns = 30;
/// Starting a log often disturbs the frames of its first moments, so these must not hide what comes later.
inline constexpr WallTime endOfLogsStart{500ms};

/// Worst first. A smooth run gives none.
std::vector<Finding> findingsOf(const Trace& trace);

} // namespace tickwork

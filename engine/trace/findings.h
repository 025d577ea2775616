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
        Spiral
    };

    Kind kind;
    /// Where it shows best, in the trace's time.
    WallTime from{};
    WallTime to{};
    std::size_t count = 0;
    double share = 0; ///< Of all frames.
    Nanos usual{};    ///< The typical frame.
    Nanos unusual{};  ///< The one that stands out.
    Nanos period{};
};

/// A smooth run gives none.
std::vector<Finding> findingsOf(const Trace& trace);

} // namespace tickwork

#pragma once

#include "framefigures.h"
#include "intervals.h"
#include "judder.h"

#include <functional>

namespace tickwork {

/// The figures of a stretch of a run, on both sides: as the program presented frames, and as the screen showed them.
struct RunFigures {
    static RunFigures of(const Trace& trace, WallTime from = {}, WallTime to = WallTime::max());

    /// What `Trace::judgedFrames` gives.
    const FrameFigures& judged() const { return isOfDisplayed ? displayed : presented; }

    FrameFigures presented;
    FrameFigures displayed;
    bool isOfDisplayed = false;
    /// Of the frames' figures only the count and the average mean anything, as of samples. An average of 0 is none.
    bool hasOnlyAverage = false;
    std::optional<AnimationError> animationError{};
    std::optional<Percentiles> presentLatency{};
    std::optional<Percentiles> inputLatency{};
};

/// All that is said of a whole run.
struct Analysis {
    struct Hitch {
        Frame frame;
        std::optional<Cause> cause;
        bool isAtModeChange = false;
    };

    /// `awaitFigures` is for a caller that works those out on another thread meanwhile. It is called as late as can be.
    static Analysis of(const Trace& trace, const std::function<RunFigures()>& awaitFigures = {});

    RunFigures figures;
    std::optional<RunBound> bound;
    std::vector<Finding> findings;
    std::vector<Hitch> hitches; ///< Longest first.
    std::vector<Finding> slowStretches;
    /// The longest time on screen or, where that is not known, the longest frame. Empty if there is only an average.
    std::optional<Frame> worstMoment;
    /// If that lies at the log's start: the worst after it.
    std::optional<Frame> worstLaterMoment;
};

} // namespace tickwork

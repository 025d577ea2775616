#pragma once

#include "bound.h"
#include "findings.h"
#include "framefigures.h"

namespace tickwork {

/// The figures of a stretch of a run, on both sides: as the program presented frames, and as the screen showed them.
struct RunFigures {
    static RunFigures of(const Trace& trace, WallTime from = {}, WallTime to = WallTime::max());

    /// What `Trace::judgedFrames` gives. Of samples, only the count and the average mean anything.
    const FrameFigures& judged() const { return isOfDisplayed ? displayed : presented; }

    FrameFigures presented;
    FrameFigures displayed;
    bool isOfDisplayed = false;
    bool isOfSamples = false;
};

/// All that is said of a whole run.
struct Analysis {
    struct Hitch {
        Frame frame;
        std::optional<Cause> cause;
    };

    static Analysis of(const Trace& trace);

    RunFigures figures;
    std::optional<RunBound> bound;
    std::vector<Finding> findings;
    std::vector<Hitch> hitches; ///< Longest first.
    /// The longest time on screen or, where that is not known, the longest frame. Empty for samples.
    std::optional<Frame> worstMoment;
    /// If that lies at the log's start: the worst after it.
    std::optional<Frame> worstLaterMoment;
};

} // namespace tickwork

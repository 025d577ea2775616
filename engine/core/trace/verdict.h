#pragma once

#include "recentfigures.h"

#include <tickwork/loopsettings.h>

namespace tickwork {

/// The one thing most worth saying about a running loop.
enum class Verdict {
    Measuring,
    Unlimited,
    TicksTooSlow,
    TimeLost,
    Starved,
    NotInterpolated,
    Composing,
    FramesTooSlow,
    Hitch,
    Uneven,
    /// All is on time, but frames are too few for motion to look continuous.
    FewFrames,
    RecentStall,
    Smooth
};

Verdict judge(const RecentFigures& recent, const LoopSettings& settings);

/// Why a frame came later than its budget allows.
enum class FrameDelay { None, HeldUp, SlowPaint, SlowSwap };

FrameDelay delayOf(const Frame& frame, const FrameDetail& detail);

} // namespace tickwork

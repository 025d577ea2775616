#pragma once

#include "trace.h"

namespace tickwork {

/// Where a loop is in its own pseudo-code, worked out from its records.
///
/// A real tick or frame is over too soon for the eye. So where they are far apart, each one's lines are gone through
/// again just after it has run, slowly. Where they are not, there are only the shares of time that the lines take.
struct LoopPlace {
    enum TickLine { Accumulate, Compare, Input, Update, Drain, Sleep, TickLines };
    enum FrameLine { Blend, Render, Sync, Swap, FrameLines };

    /// Empty where the lines go by too fast to follow, and before there are any records.
    std::optional<TickLine> tickLine{};
    std::optional<FrameLine> frameLine{};
    /// Of the last second, from 0 to 1. Only lines that were timed have one.
    std::array<std::optional<double>, TickLines> tickShares{};
    std::array<std::optional<double>, FrameLines> frameShares{};
    /// The accumulator, in tick intervals. It drains when `Drain` is lit, and not before.
    double level = 0;

    /// `owed` is the accumulator as it really is, in tick intervals.
    static LoopPlace of(const Trace& trace, WallTime now, double owed, bool isRunning);
};

} // namespace tickwork

#pragma once

#include "columns.h"
#include "interpretation.h"

namespace tickwork {

/// How a program's own frame times compare with its clock, over the rows that have both.
struct ClockComparison {
    /// `isFixed` is what `Columns::hasFixedTime` gives.
    ClockComparison(const Columns& columns, const Interpretation& meaning, bool isFixed);

    /// Neither holds if there is no clock, or one that tells nothing.
    bool agrees;
    bool differs;
    /// They are the game's own step, which is fixed or has a ceiling.
    bool timesAreHeldDown;
    /// The mean, by the clock.
    double frameMs;
};

} // namespace tickwork

#pragma once

#include "rawlog.h"

namespace tickwork {

/// Works out what a log's numbers mean: frame times or timestamps, in which unit, and whether rows are frames or
/// samples. Afterwards each row's `time` is a frame time in milliseconds, and its `clock` is in milliseconds too. What
/// had to be assumed becomes a warning. Throws an UnclearLog if the unit cannot be told.
void settleUnits(RawLog& raw, std::optional<TimeUnit> chosenUnit);

} // namespace tickwork

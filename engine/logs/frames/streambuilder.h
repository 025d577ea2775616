#pragma once

#include "rawlog.h"

namespace tickwork {

/// Makes a stream's frames from its rows, whose units are settled. Returns how many rows had no usable frame time.
std::size_t buildFrames(RawStream& stream, const RawLog& raw);

/// Its checks.

/// Compares frame times with the log's own clock, both in milliseconds. A frame that cannot have taken as long as its
/// row says loses its time. That, and any time that no row accounts for, becomes one of the stream's warnings.
void checkAgainstClock(RawStream& stream, const RawLog& raw);

/// Notes in the trace if the rows' times are rounded or smoothed. A frame that took no time by such a clock gets its
/// share.
void allowForCoarseTimes(RawStream& stream, const RawLog& raw);

/// Notes in the trace if its samples give no average.
void checkForWildSamples(Log::Stream& stream);

/// Adds a warning for whatever in a stream's finished frames could make its figures mislead.
void warnOfOddFrames(RawStream& stream, const RawLog& raw, std::size_t skippedRows);

} // namespace tickwork

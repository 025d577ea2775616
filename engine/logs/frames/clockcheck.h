#pragma once

#include "log.h"

namespace tickwork {

/// Compares frame times with the log's own clock, both in milliseconds. A frame that cannot have taken as long as its
/// row says loses its time. That, and any time that no row accounts for, becomes one of the stream's warnings.
void checkAgainstClock(LogStream& stream, const Log& log);

} // namespace tickwork

#pragma once

#include "log.h"

namespace tickwork {

/// Adds a warning for whatever in a stream's finished frames could make its figures mislead.
void warnOfOddFrames(LogStream& stream, const Log& log, std::size_t skippedRows);

} // namespace tickwork

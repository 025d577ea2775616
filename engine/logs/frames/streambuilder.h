#pragma once

#include "log.h"

namespace tickwork {

/// Makes a stream's frames from its rows, whose units are settled. Returns how many rows had no usable frame time.
std::size_t buildFrames(LogStream& stream, const Log& log);

} // namespace tickwork

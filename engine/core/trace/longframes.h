#pragma once

#include "findings.h"

namespace tickwork {

/// The findings that are about single long frames: hitches, long frames on a beat, and gaps on screen. `usual` is the
/// median of the judged frames.
std::vector<Finding> findLongFrames(const Trace& trace, Nanos usual);

} // namespace tickwork

#pragma once

#include "findings.h"

namespace tickwork {

/// A *slow stretch* is a second or more in which frames take half as long again as in the run's quicker parts. There
/// is a finding for each, and the one that cost most frames comes first.
std::vector<Finding> slowStretchesOf(const Trace& trace);

} // namespace tickwork

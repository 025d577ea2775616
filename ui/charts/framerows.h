#pragma once

#include "framefigures.h"
#include "readout.h"

namespace tickwork {

/// A run's percentiles and lows, for a Readout.
std::vector<Readout::Row> frameRows(const FrameFigures& figures);

} // namespace tickwork

#pragma once

#include "framefigures.h"
#include "readout.h"

namespace tickwork {

struct FigureRow : Readout::Row {
    /// The value as a number, for comparing runs. Empty if it is not known.
    std::optional<double> number{};
};

/// A run's percentiles and lows. Of samples, only the average is known.
std::vector<FigureRow> frameRows(const FrameFigures& figures, bool areSamples = false);

} // namespace tickwork

#pragma once

#include "framefigures.h"
#include "readout.h"

namespace tickwork {

struct FigureRow : Readout::Row {
    /// The value as a number, for comparing runs. Empty if it is not known.
    std::optional<double> number{};
    enum class Better { Neither, Higher, Lower };
    Better better = Better::Neither;
};

/// A run's percentiles and lows. Of samples, only the average is known. Of the three kinds of 1% low, the one by
/// mean is given, unless all are asked for.
std::vector<FigureRow> frameRows(const FrameFigures& figures, bool areSamples = false, bool withAllLows = false);

} // namespace tickwork

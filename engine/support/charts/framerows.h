#pragma once

#include "framefigures.h"

#include <QCoreApplication>

namespace tickwork {

/// A named figure, as a table shows it.
struct FigureRow {
    Q_DECLARE_TR_FUNCTIONS(FigureRow)

public:
    QString label;
    QString value{};
    QString help{};
    bool isHeading = false;
    QString otherValue{}; ///< Small print, which only Tiles shows.
    bool isHeld = false;  ///< No longer measured, and so drawn faintly.
    /// The value as a number, for comparing runs. Empty if it is not known.
    std::optional<double> number{};
    enum class Better { Neither, Higher, Lower };
    Better better = Better::Neither;
};

/// A run's percentiles and lows. Of the three kinds of 1% low, the one by
/// mean is given, unless all are asked for.
std::vector<FigureRow> frameRows(const FrameFigures& figures, bool hasOnlyAverage = false, bool withAllLows = false);

} // namespace tickwork

#pragma once

#include "axis.h"
#include "valuecurve.h"

#include <QRectF>

class QPainter;
class QWidget;

namespace tickwork {

/// What a plot of watched values shows: lanes, one above the other, on one axis of ticks.
struct PlotContent {
    struct Line {
        QString label;
        QString unit{};
        /// Over the whole of both runs, so that the lanes stay as they are while the user zooms and pans.
        Extremes overall{};
        std::size_t color = 0;
        ValueCurve curve{};
        /// Of the run that it is compared with.
        ValueCurve earlier{};
        /// The values of both at the pointer's tick, or else at the present one.
        QString reading{};
    };
    using Lane = std::vector<Line>;

    /// Lines share a lane, and so a scale, if they have the same unit and none would look flat on it.
    static std::vector<Lane> intoLanes(std::vector<Line> lines);
    /// Returns the rectangle that the lanes lie in. In lanepainter.cpp.
    QRectF draw(QPainter& painter, const QWidget& widget) const;

    Range ticks;
    std::function<Nanos(std::int64_t)> timeOf{};
    std::vector<Lane> lanes{};
    /// Marked by a line across the lanes.
    std::optional<std::int64_t> present{};
    std::optional<std::int64_t> pointer{};
    std::optional<std::int64_t> parting{};
    /// The two ends of the top row.
    QString heading{};
    QString note{};
    /// A second row, about the earlier run; empty if there is none.
    QString comparison{};
    /// Of a scan, from 0 to 1.
    std::optional<double> progress{};
    QString whenEmpty{};
};

} // namespace tickwork

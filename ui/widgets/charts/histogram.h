#pragma once

#include "chart.h"
#include "framefigures.h"

namespace tickwork {

/// How frame times are spread, with the budget and the percentiles.
class Histogram : public Chart {
    Q_OBJECT

public:
    Histogram();

    /// Counts the frames once, so that drawing does not depend on their number.
    void setFrames(std::span<const Frame> frames, const FrameFigures& figures, std::optional<Nanos> budget);

protected:
    void draw(QPainter& painter) override;
    QString toolTipAt(QPointF place) const override;

private:
    std::array<double, 60> m_percentages{};
    double m_longestMs = 1;
    QRectF m_area;
    std::vector<std::pair<QString, Nanos>> m_lines;
};

} // namespace tickwork

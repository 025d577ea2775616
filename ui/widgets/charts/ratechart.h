#pragma once

#include "chart.h"
#include "timetypes.h"

#include <deque>

namespace tickwork {

/// The last half minute of measured UPS and FPS.
class RateChart : public Chart {
    Q_OBJECT

public:
    RateChart();

    void add(WallTime time, double ups, double fps);

protected:
    void draw(QPainter& painter) override;
    QString toolTipAt(QPointF place) const override;

private:
    struct Sample {
        WallTime time;
        double ups;
        double fps;
    };
    std::deque<Sample> m_samples;
    QRectF m_area;
};

} // namespace tickwork

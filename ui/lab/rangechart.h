#pragma once

#include "serieschart.h"

class QRubberBand;

namespace tickwork {

/// A chart in which a drag selects a range of x.
class RangeChart : public SeriesChart {
    Q_OBJECT

public:
    RangeChart(const QString& name, int lines, std::function<Content()> source);

Q_SIGNALS:
    void selected(tickwork::Range range);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    QRubberBand* m_band;
    int m_startX = 0;
};

} // namespace tickwork

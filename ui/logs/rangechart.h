#pragma once

#include "serieschart.h"

class QRubberBand;

namespace tickwork {

/// A chart in which a drag selects a range of x, and the wheel and keys zoom and pan. The range may go past the data.
class RangeChart : public SeriesChart {
    Q_OBJECT

public:
    RangeChart(const QString& name, int lines, std::function<ChartContent()> source);

Q_SIGNALS:
    void selected(tickwork::Range range);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void zoom(double factor, double about);

    QRubberBand* m_band;
    int m_startX = 0;
};

} // namespace tickwork

#pragma once

#include "chart.h"
#include "plot.h"

namespace tickwork {

/// Draws a ChartContent.
class SeriesChart : public Chart {
    Q_OBJECT

public:
    /// `source` is asked at each drawing.
    SeriesChart(const QString& name, int lines, std::function<ChartContent()> source);

    const ChartContent& content() const { return m_content; }
    /// At most two points a pixel column, in one piece for each stretch between gaps.
    static std::vector<QPolygonF> outline(const Series& series, const Plot& plot);

protected:
    void draw(QPainter& painter) override;
    QString toolTipAt(QPointF place) const override;
    double valueAtX(double x) const;
    const QRectF& area() const { return m_area; }

private:
    void drawLayer(QPainter& painter, const Plot& plot, const Series& series, const QPen& pen) const;

    std::function<ChartContent()> m_source;
    ChartContent m_content;
    QRectF m_area;
};

} // namespace tickwork

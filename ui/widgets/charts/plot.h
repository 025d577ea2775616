#pragma once

#include "axis.h"
#include "inks.h"

#include <QPainter>

namespace tickwork {

/// The frame of a chart: labelled axes, a grid, a legend, and the mapping from values to pixels.
class Plot {
public:
    /// Draws the frame inside the widget, less `reserved`. A `y` with no title gets no scale.
    Plot(QPainter& painter, const QWidget& widget, const ChartAxis& x, const ChartAxis& y, QMargins reserved = {});

    const QRectF& area() const { return m_area; }
    const Inks& inks() const { return m_inks; }
    /// Held near the area, so that a far-off value cannot overflow the painter.
    double xOf(double value) const;
    double yOf(double value) const;
    double valueAtX(double x) const { return m_x.low + (x - m_area.left()) / m_area.width() * m_x.length(); }

    /// Legend entries fill the top row from the right. `sample` paints into a small box.
    void addLegend(const QString& text, const std::function<void(const QRectF&)>& sample);
    void addLegend(const QString& text, const QPen& pen);
    /// Takes the room that the legend has left.
    void addNote(const QString& text);
    /// A line across the chart.
    void drawLevel(double value, const QPen& pen);
    void drawMessage(const QString& text);
    /// A downward triangle whose tip is at `tip`.
    void drawMarker(QPointF tip, const QColor& color);

private:
    void drawXAxis(const ChartAxis& axis);
    void drawYAxis(const ChartAxis& axis);

    QPainter& m_painter;
    Inks m_inks;
    Range m_x;
    Range m_y;
    double m_lineHeight;
    bool m_titleHasOwnRow;
    QRectF m_area;
    double m_legendLeft = 0;
    double m_legendRight = 0;
};

} // namespace tickwork

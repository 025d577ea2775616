#include "plot.h"

#include <QWidget>

#include <cmath>

namespace tickwork {

Plot::Plot(QPainter& painter, const QWidget& widget, const ChartAxis& x, const ChartAxis& y, QMargins reserved)
    : m_painter(painter), m_inks(widget.palette()), m_x(x.range.drawable()), m_y(y.range.drawable())
{
    QFont small = widget.font();
    small.setPointSizeF(QFontInfo(small).pointSizeF() * 0.9);
    painter.setFont(small);
    const QFontMetricsF metrics(small);
    m_lineHeight = std::ceil(metrics.height());

    const double top = m_lineHeight + 4;
    // In a narrow chart, the title would leave no room for the marks beside it.
    m_titleHasOwnRow = metrics.horizontalAdvance(x.title) * 4 > widget.width();
    const double height =
        std::max(widget.height() - top - m_lineHeight * (m_titleHasOwnRow ? 2 : 1) - 4 - reserved.bottom(), 1.0);
    double left = reserved.left();
    if (!y.title.isEmpty()) {
        left = metrics.horizontalAdvance("000");
        for (const ChartAxis::Mark& mark : y.marks(height / (m_lineHeight * 1.4)))
            left = std::max(left, metrics.horizontalAdvance(mark.label));
    }
    left = std::ceil(left) + 8;
    m_area = QRectF(left, top, std::max(widget.width() - left - 8, 1.0), height);
    m_legendLeft = 12 + metrics.horizontalAdvance(y.title);
    m_legendRight = m_area.right();

    painter.fillRect(m_area, m_inks.paper);
    drawXAxis(x);
    if (!y.title.isEmpty())
        drawYAxis(y);
}

void Plot::drawXAxis(const ChartAxis& axis)
{
    const QRectF row(m_area.left(), m_area.bottom() + 2, m_area.width(), m_lineHeight);
    const double titleLeft =
        m_titleHasOwnRow ? row.right() + 8 : row.right() - m_painter.fontMetrics().horizontalAdvance(axis.title) - 8;
    for (const auto& [value, label] : axis.marks(m_area.width() / (m_lineHeight * 3.5))) {
        const double x = std::round(xOf(value));
        const double halfWidth = m_painter.fontMetrics().horizontalAdvance(label) / 2.0;
        m_painter.fillRect(QRectF(std::min(x, m_area.right() - 1), m_area.top(), 1, m_area.height()), m_inks.grid);
        m_painter.setPen(m_inks.faint);
        if (x + halfWidth < titleLeft)
            m_painter.drawText(QRectF(x - 60, row.top(), 120, row.height()), Qt::AlignHCenter, label);
    }
    m_painter.setPen(m_inks.text);
    m_painter.drawText(row.translated(0, m_titleHasOwnRow ? m_lineHeight : 0), Qt::AlignRight, axis.title);
}

void Plot::drawYAxis(const ChartAxis& axis)
{
    for (const auto& [value, label] : axis.marks(m_area.height() / (m_lineHeight * 1.4))) {
        const double y = std::round(yOf(value));
        m_painter.fillRect(QRectF(m_area.left(), y, m_area.width(), 1), m_inks.grid);
        m_painter.setPen(m_inks.faint);
        m_painter.drawText(QRectF(0, y - m_lineHeight / 2, m_area.left() - 4, m_lineHeight), Qt::AlignRight, label);
    }
    m_painter.setPen(m_inks.text);
    m_painter.drawText(QRectF(4, 0, m_area.right(), m_lineHeight), Qt::AlignLeft | Qt::TextSingleLine, axis.title);
}

double Plot::xOf(double value) const
{
    return m_area.left() + std::clamp((value - m_x.low) / m_x.length(), -1.0, 2.0) * m_area.width();
}

double Plot::yOf(double value) const
{
    return m_area.bottom() - std::clamp((value - m_y.low) / m_y.length(), 0.0, 1.0) * m_area.height();
}

void Plot::addLegend(const QString& text, const std::function<void(const QRectF&)>& sample)
{
    constexpr double sampleWidth = 14;
    const QString shown = m_painter.fontMetrics().elidedText(text, Qt::ElideMiddle, 220);
    const double textLeft = m_legendRight - m_painter.fontMetrics().horizontalAdvance(shown);
    if (textLeft - sampleWidth - 4 < m_legendLeft)
        return;
    m_painter.setPen(m_inks.text);
    m_painter.drawText(QRectF(textLeft, 0, 240, m_lineHeight), Qt::AlignLeft | Qt::TextSingleLine, shown);
    sample(QRectF(textLeft - sampleWidth - 4, 3, sampleWidth, m_lineHeight - 6));
    m_legendRight = textLeft - sampleWidth - 14;
}

void Plot::addLegend(const QString& text, const QPen& pen)
{
    addLegend(text, [&](const QRectF& box) {
        m_painter.setPen(pen);
        m_painter.drawLine(QPointF(box.left(), box.center().y()), QPointF(box.right(), box.center().y()));
    });
}

void Plot::addNote(const QString& text)
{
    const QRectF room(m_legendLeft + 12, 0, m_legendRight - m_legendLeft - 12, m_lineHeight);
    m_painter.setPen(m_inks.faint);
    m_painter.drawText(room, Qt::AlignRight,
                       m_painter.fontMetrics().elidedText(text, Qt::ElideRight, qRound(room.width())));
}

void Plot::drawLevel(double value, const QPen& pen)
{
    if (value < m_y.low || value > m_y.high)
        return;
    const double y = std::round(yOf(value));
    m_painter.setPen(pen);
    m_painter.drawLine(QPointF(m_area.left(), y), QPointF(m_area.right() - 1, y));
}

void Plot::drawMessage(const QString& text)
{
    m_painter.setPen(m_inks.faint);
    m_painter.drawText(m_area, Qt::AlignCenter | Qt::TextWordWrap, text);
}

void Plot::drawMarker(QPointF tip, const QColor& color)
{
    const std::array corners{tip, tip + QPointF(-4, -7), tip + QPointF(4, -7)};
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(color);
    m_painter.drawConvexPolygon(corners.data(), 3);
    m_painter.setBrush(Qt::NoBrush);
}

} // namespace tickwork

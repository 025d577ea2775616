#include "rangechart.h"

#include <QMouseEvent>
#include <QRubberBand>

namespace tickwork {

RangeChart::RangeChart(const QString& name, int lines, std::function<Content()> source)
    : SeriesChart(name, lines, std::move(source)), m_band(new QRubberBand(QRubberBand::Rectangle, this))
{
    setCursor(Qt::CrossCursor);
}

void RangeChart::mousePressEvent(QMouseEvent* event)
{
    m_startX = event->pos().x();
}

void RangeChart::mouseMoveEvent(QMouseEvent* event)
{
    m_band->setGeometry(QRect::span({m_startX, qRound(area().top())}, {event->pos().x(), qRound(area().bottom())}));
    m_band->show();
}

void RangeChart::mouseReleaseEvent(QMouseEvent* event)
{
    m_band->hide();
    const int x = event->pos().x();
    const Range range{valueAtX(std::min(m_startX, x)), valueAtX(std::max(m_startX, x))};
    if (event->button() == Qt::LeftButton && std::abs(x - m_startX) > 3 && range.length() > 0)
        Q_EMIT selected(range);
}

} // namespace tickwork

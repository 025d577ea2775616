#include "rangechart.h"

#include <QMouseEvent>
#include <QRubberBand>

#include <numeric>

namespace tickwork {

RangeChart::RangeChart(const QString& name, int lines, std::function<ChartContent()> source)
    : SeriesChart(name, lines, std::move(source)), m_band(new QRubberBand(QRubberBand::Rectangle, this))
{
    setCursor(Qt::CrossCursor);
    setFocusPolicy(Qt::StrongFocus);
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

void RangeChart::zoom(double factor, double about)
{
    const Range& shown = content().x.range;
    Q_EMIT selected({about + (shown.low - about) * factor, about + (shown.high - about) * factor});
}

void RangeChart::wheelEvent(QWheelEvent* event)
{
    zoom(std::pow(0.8, event->angleDelta().y() / 120.0), valueAtX(event->position().x()));
}

void RangeChart::keyPressEvent(QKeyEvent* event)
{
    const Range shown = content().x.range;
    const int key = event->key();
    if (key == Qt::Key_Left || key == Qt::Key_Right) {
        const double shift = shown.length() / (key == Qt::Key_Left ? -5 : 5);
        Q_EMIT selected({shown.low + shift, shown.high + shift});
    } else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus) {
        zoom(key == Qt::Key_Minus ? 2 : 0.5, std::midpoint(shown.low, shown.high));
    } else {
        SeriesChart::keyPressEvent(event);
    }
}

} // namespace tickwork

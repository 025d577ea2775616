#include "slowdemo.h"

#include "inks.h"
#include "timer.h"

#include <QPainter>

namespace tickwork {

SlowDemo::SlowDemo(const QString& name, Nanos playing, Nanos resting)
    : Chart(name, 12), m_playing(playing), m_resting(resting)
{
    m_timer.callOnTimeout(this, &Instrument::redraw);
}

double SlowDemo::progress() const
{
    return ratio((Timer::now() - m_shownAt) % (m_playing + m_resting), m_playing);
}

QRectF SlowDemo::half(int which) const
{
    const double pitch = width() / 2.0 - 4;
    return {8 + which * pitch, 6, pitch - 8, height() - 14.0};
}

QRectF SlowDemo::drawPanel(QPainter& painter, const QRectF& box, const QString& title) const
{
    const Inks inks(palette());
    painter.setPen(inks.text);
    painter.drawText(box, Qt::TextSingleLine, title);
    const QRectF paper = box.adjusted(0, fontMetrics().height() + 4, 0, 0);
    painter.fillRect(paper, inks.paper);
    return paper;
}

void SlowDemo::showEvent(QShowEvent* /*event*/)
{
    m_shownAt = Timer::now();
    m_timer.start(33);
}

void SlowDemo::hideEvent(QHideEvent* /*event*/)
{
    m_timer.stop();
}

} // namespace tickwork

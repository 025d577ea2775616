#include "ratechart.h"

#include "plot.h"
#include "wording.h"

namespace tickwork {

namespace {
constexpr Nanos rateHistory = 30s;
constexpr Nanos rateSampleGap = 250ms;
} // namespace

RateChart::RateChart() : Chart(tr("History of UPS and FPS"), 8) {}

void RateChart::add(WallTime time, double ups, double fps)
{
    if (!m_samples.empty()) {
        const Sample& last = m_samples.back();
        // A paused game leaves the chart still, so that nothing needs repainting.
        if (time - last.time < rateSampleGap || ups + fps + last.ups + last.fps == 0)
            return;
        // The rates stayed at 0 through the pause, and did not climb across it.
        if (last.ups + last.fps == 0)
            m_samples.push_back({time - rateSampleGap, 0, 0});
    }
    m_samples.push_back({time, ups, fps});
    while (time - m_samples.front().time > rateHistory)
        m_samples.pop_front();
}

void RateChart::draw(QPainter& painter)
{
    double highest = 1;
    for (const Sample& sample : m_samples)
        highest = std::max({highest, sample.ups, sample.fps});
    Plot plot(painter, *this, {{-toSeconds(rateHistory), 0}, tr("time, s")},
              {{0, ChartAxis::roundUp(highest * 1.1)}, tr("per second")});
    m_area = plot.area();

    const auto drawLine = [&](double Sample::*rate, const QString& name, const QPen& pen) {
        QPolygonF line;
        for (const Sample& sample : m_samples)
            line << QPointF(plot.xOf(toSeconds(sample.time - m_samples.back().time)), plot.yOf(sample.*rate));
        painter.setPen(pen);
        painter.drawPolyline(line);
        plot.addLegend(name, pen);
    };
    drawLine(&Sample::fps, tr("FPS"), QPen(plot.inks().first, 1));
    drawLine(&Sample::ups, tr("UPS"), QPen(plot.inks().second, 1, Qt::DashLine));
}

QString RateChart::toolTipAt(QPointF place) const
{
    if (m_samples.empty() || !m_area.contains(place))
        return {};
    const WallTime time = m_samples.back().time - scaled(rateHistory, (m_area.right() - place.x()) / m_area.width());
    const auto sample =
        std::find_if(m_samples.begin(), m_samples.end(), [time](const Sample& each) { return each.time >= time; });
    if (sample == m_samples.end() || sample->time - time > 1s)
        return {};
    return tr("%1 UPS and %2 FPS").arg(Wording::number(sample->ups), Wording::number(sample->fps));
}

} // namespace tickwork

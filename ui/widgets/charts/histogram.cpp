#include "histogram.h"

#include "plot.h"
#include "wording.h"

namespace tickwork {

Histogram::Histogram() : Chart(tr("Histogram of frame times"), 10) {}

void Histogram::setFrames(std::span<const Frame> frames, const FrameFigures& figures, std::optional<Nanos> budget)
{
    m_percentages = {};
    m_lines.clear();
    // The last bar takes all that is longer, so that one hitch cannot squeeze the rest into the first.
    m_longestMs = ChartAxis::roundUp(toMs(std::max(figures.p99, budget.value_or(0ns))) * 1.3);
    const auto bars = static_cast<double>(m_percentages.size());
    for (const Frame& frame : frames) {
        const double bar = std::min(toMs(frame.interval) / m_longestMs * bars, bars - 1);
        m_percentages[static_cast<std::size_t>(bar)] += 100 / static_cast<double>(frames.size());
    }
    if (frames.empty())
        return;
    m_lines = {{tr("p50"), figures.p50}, {tr("p99"), figures.p99}};
    if (budget)
        m_lines.emplace_back(tr("budget"), *budget);
}

void Histogram::draw(QPainter& painter)
{
    const double tallest = *std::max_element(m_percentages.begin(), m_percentages.end());
    Plot plot(painter, *this, {{0, m_longestMs}, tr("frame time, ms")},
              {{0, ChartAxis::roundUp(tallest)}, tr("frames, %")});
    if (m_lines.empty())
        plot.drawMessage(tr("No exact frame times are known for this range."));
    const QRectF& area = plot.area();
    const double barWidth = area.width() / static_cast<double>(m_percentages.size());
    double left = area.left();
    for (const double percentage : m_percentages) {
        const double height = percentage > 0 ? std::max(area.bottom() - plot.yOf(percentage), 2.0) : 0;
        painter.fillRect(QRectF(left, area.bottom() - height, barWidth, height), plot.inks().first);
        left += barWidth;
    }
    if (m_percentages.back() > 0) {
        const QColor& alarm = plot.inks().alarm;
        plot.drawMarker({left - barWidth / 2, plot.yOf(m_percentages.back()) - 3}, alarm);
        plot.addLegend(tr("or longer"), [&](const QRectF& box) {
            plot.drawMarker({box.center().x(), box.bottom()}, alarm);
        });
    }
    m_area = area;
    const std::array pens{QPen(plot.inks().third, 1, Qt::DotLine), QPen(plot.inks().second, 1, Qt::DashDotLine),
                          QPen(plot.inks().text, 1, Qt::DashLine)};
    for (std::size_t i = m_lines.size(); i-- > 0;) {
        const double x = plot.xOf(toMs(m_lines[i].second));
        painter.setPen(pens.at(i));
        painter.drawLine(QPointF(x, area.top()), QPointF(x, area.bottom()));
        plot.addLegend(m_lines[i].first, pens.at(i));
    }
}

QString Histogram::toolTipAt(QPointF place) const
{
    if (!m_area.contains(place))
        return {};
    const auto bars = static_cast<double>(m_percentages.size());
    const double bar = std::min(std::floor((place.x() - m_area.left()) / m_area.width() * bars), bars - 1);
    const QString share = Wording::percent(m_percentages.at(static_cast<std::size_t>(bar)) / 100);
    const QString from = Wording::ms(fromMs(m_longestMs * bar / bars));
    QStringList lines{bar == bars - 1 ? tr("%1 of frames took %2 or longer").arg(share, from)
                                      : tr("%1 of frames took from %2 to %3")
                                            .arg(share, from, Wording::ms(fromMs(m_longestMs * (bar + 1) / bars)))};
    for (const auto& [label, time] : m_lines)
        lines << label + ": " + Wording::ms(time);
    return lines.join('\n');
}

} // namespace tickwork

#include "histogram.h"

#include "plot.h"

namespace tickwork {

Histogram::Histogram() : Chart(tr("Histogram of frame times"), 8) {}

void Histogram::setFrames(std::span<const Frame> frames, const FrameFigures& figures, std::optional<Nanos> budget)
{
    m_percentages = {};
    m_lines.clear();
    // The last bar takes all that is longer, so that one hitch cannot squeeze the rest into the first.
    m_longestMs = Plot::roundUp(toMs(std::max(figures.p99, budget.value_or(0ns))) * 1.3);
    const auto bars = static_cast<double>(m_percentages.size());
    for (const Frame& frame : frames) {
        const double bar = std::min(toMs(frame.interval) / m_longestMs * bars, bars - 1);
        m_percentages[static_cast<std::size_t>(bar)] += 100 / static_cast<double>(frames.size());
    }
    if (budget)
        m_lines.emplace_back(tr("budget"), *budget);
    if (!frames.empty())
        m_lines.insert(m_lines.end(), {{tr("p50"), figures.p50}, {tr("p99"), figures.p99}});
}

void Histogram::draw(QPainter& painter)
{
    const double tallest = *std::max_element(m_percentages.begin(), m_percentages.end());
    Plot plot(painter, *this, {{0, m_longestMs}, tr("frame time, ms")}, {{0, Plot::roundUp(tallest)}, tr("frames, %")});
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
    double top = area.top();
    for (const auto& [label, time] : m_lines) {
        const double x = plot.xOf(toMs(time));
        painter.setPen(QPen(plot.inks().text, 1, Qt::DashLine));
        painter.drawLine(QPointF(x, top), QPointF(x, area.bottom()));
        const double labelWidth = painter.fontMetrics().horizontalAdvance(label) + 6;
        top += painter.fontMetrics().ascent();
        painter.drawText(QPointF(x + labelWidth < area.right() ? x + 5 : x - labelWidth, top), label);
    }
}

} // namespace tickwork

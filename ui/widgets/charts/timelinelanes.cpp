#include "timelinelanes.h"

namespace tickwork {

QRectF TimelineLanes::laneBox(const QRectF& area, Lane lane)
{
    constexpr std::array edges{0.0, 0.15, 0.47, 0.66, 1.0};
    return {area.left(), area.top() + area.height() * edges.at(lane), area.width(),
            area.height() * (edges.at(lane + 1) - edges.at(lane))};
}

TimelineLanes::TimelineLanes(QPainter& painter, Plot& plot, const Trace& trace, WallTime origin)
    : m_painter(painter), m_plot(plot), m_inks(plot.inks()), m_trace(trace), m_origin(origin)
{
}

QRectF TimelineLanes::bar(Lane lane, WallTime start, WallTime end) const
{
    const QRectF box = laneBox(m_plot.area(), lane).adjusted(0, 3, 0, -2);
    return {xOf(start), box.top(), std::max(xOf(end) - xOf(start), 2.0), box.height()};
}

template <typename Record, typename Draw>
void TimelineLanes::forEachVisible(const std::vector<Record>& records, Draw draw) const
{
    const auto timeAt = [&](double x) { return m_origin + fromMs(m_plot.valueAtX(x)); };
    for (std::size_t i = indexAt(records, timeAt(m_plot.area().left())); i < records.size();) {
        draw(i);
        const double x = xOf(timeOf(records[i]));
        if (x > m_plot.area().right())
            break;
        i = std::max(indexAt(records, timeAt(x + 1)), i + 1);
    }
}

void TimelineLanes::draw(std::optional<std::size_t> selectedFrame)
{
    drawLegend();
    const std::array names{tr("Input"), tr("Ticks"), tr("Spans"), tr("Frames")};
    m_painter.setPen(m_inks.text);
    for (const Lane lane : {Inputs, Ticks, Spans, Frames}) {
        const QRectF box = laneBox(m_plot.area(), lane);
        m_painter.fillRect(QRectF(box.topLeft(), QSizeF(box.width(), 1)), m_inks.grid);
        m_painter.drawText(QRectF(4, box.center().y() - 20, box.left(), 40), Qt::AlignVCenter, names.at(lane));
    }
    m_painter.setClipRect(m_plot.area());
    forEachVisible(m_trace.inputs, [&](std::size_t i) {
        m_plot.drawMarker({xOf(m_trace.inputs[i].received), laneBox(m_plot.area(), Inputs).bottom() - 1}, m_inks.third);
    });
    drawTicks();
    drawSpans();
    drawFrames();
    if (selectedFrame)
        drawSelection(*selectedFrame);
    m_painter.setClipping(false);
}

void TimelineLanes::drawLegend()
{
    const auto block = [this](const QBrush& brush) {
        return [this, brush](const QRectF& box) { m_painter.fillRect(box, brush); };
    };
    m_plot.addLegend(tr("starved"), [this](const QRectF& box) { drawCross(box.center()); });
    m_plot.addLegend(tr("lost"), block({m_inks.alarm, Qt::BDiagPattern}));
    if (!m_trace.details.empty() && m_trace.details.back().shownTimes != ShownTimes::Swap)
        m_plot.addLegend(tr("on screen"), [this](const QRectF& box) {
            m_painter.fillRect(QRectF(box.center().x(), box.top(), 2, box.height()), m_inks.third);
        });
    m_plot.addLegend(tr("swap"), block({m_inks.first, Qt::Dense5Pattern}));
    m_plot.addLegend(tr("paint"), block(m_inks.first));
    m_plot.addLegend(tr("tick"), block(m_inks.second));
    m_plot.addLegend(tr("due, waiting"), [this](const QRectF& box) {
        m_painter.fillRect(QRectF(box.topLeft(), QSizeF(1, box.height())), m_inks.text);
        m_painter.fillRect(QRectF(box.left(), box.center().y(), box.width(), 1), m_inks.text);
    });
}

void TimelineLanes::drawCross(QPointF centre)
{
    m_painter.setPen(QPen(m_inks.alarm, 2));
    m_painter.drawLine(centre + QPointF(-4, -4), centre + QPointF(4, 4));
    m_painter.drawLine(centre + QPointF(-4, 4), centre + QPointF(4, -4));
}

void TimelineLanes::drawWait(Lane lane, WallTime due, WallTime start)
{
    const double top = laneBox(m_plot.area(), lane).top();
    m_painter.fillRect(QRectF(xOf(due), top, 1, 6), m_inks.text);
    m_painter.fillRect(QRectF(xOf(due), top + 2, xOf(start) - xOf(due), 1), m_inks.text);
}

void TimelineLanes::drawTicks()
{
    forEachVisible(m_trace.ticks, [&](std::size_t i) {
        const TickRecord& tick = m_trace.ticks[i];
        if (tick.lost > 0ns) {
            const QRectF lost = bar(Ticks, tick.start - tick.lost, tick.start);
            m_painter.fillRect(lost.adjusted(std::min(lost.width() - 6, 0.0), 0, 0, 0),
                               {m_inks.alarm, Qt::BDiagPattern});
        }
        const QRectF work = bar(Ticks, tick.start, tick.end);
        m_painter.fillRect(work.adjusted(0, 0, work.width() > 4 ? -1 : 0, 0), m_inks.second);
        drawWait(Ticks, tick.due, tick.start);
        const QString number = QString::number(tick.tick);
        if (work.width() > m_painter.fontMetrics().horizontalAdvance(number) + 4) {
            m_painter.setPen(m_inks.paper);
            m_painter.drawText(work, Qt::AlignCenter, number);
        }
    });
}

void TimelineLanes::drawSpans()
{
    // An outer span ends after those inside it, and must be painted before them.
    std::vector<const SpanRecord*> spans;
    forEachVisible(m_trace.spans, [&](std::size_t i) {
        for (std::size_t outer = i; outer < m_trace.spans.size() &&
                                    (outer == i || m_trace.spans[outer].depth < m_trace.spans[outer - 1].depth);
             ++outer)
            spans.push_back(&m_trace.spans[outer]);
    });
    std::stable_sort(spans.begin(), spans.end(),
                     [](const SpanRecord* a, const SpanRecord* b) { return a->depth < b->depth; });
    for (const SpanRecord* span : spans) {
        const int depth = std::min(span->depth, 3);
        const QRectF box = bar(Spans, span->start, span->end).adjusted(0, depth * 2 - 2, 0, 1);
        m_painter.fillRect(box, m_inks.tint(m_inks.second, 0.35F + 0.15F * static_cast<float>(depth)));
        if (box.width() > 30) {
            m_painter.setPen(m_inks.text);
            m_painter.drawText(box.adjusted(2, 0, 0, 0), Qt::AlignVCenter | Qt::TextSingleLine,
                               QString::fromStdString(m_trace.names.at(span->name)));
        }
    }
}

void TimelineLanes::drawFrames()
{
    if (m_trace.details.empty())
        return;
    forEachVisible(m_trace.frames, [&](std::size_t i) {
        const FrameDetail& detail = m_trace.details[i];
        const QRectF swap = bar(Frames, detail.painted, m_trace.frames[i].swap);
        m_painter.fillRect(swap.adjusted(0, 0, -1, 0), {m_inks.first, Qt::Dense5Pattern});
        m_painter.fillRect(bar(Frames, detail.start, detail.painted), m_inks.first);
        drawWait(Frames, detail.planned, detail.start);
        if (detail.shown)
            m_painter.fillRect(bar(Frames, *detail.shown, *detail.shown).adjusted(0, -2, 0, 2), m_inks.third);
        if (detail.starved)
            drawCross({swap.center().x(), swap.center().y()});
    });
}

void TimelineLanes::drawSelection(std::size_t frame)
{
    const FrameDetail& detail = m_trace.details[frame];
    const QRectF box = bar(Frames, detail.start, m_trace.frames[frame].swap);
    m_painter.setPen(QPen(m_inks.text, 2));
    m_painter.drawRect(box);
    m_painter.setRenderHint(QPainter::Antialiasing);
    for (std::size_t i = std::min(indexAt(m_trace.ticks, detail.painted) + 1, m_trace.ticks.size()); i-- > 0;) {
        const TickRecord& tick = m_trace.ticks[i];
        if (tick.tick == detail.toTick || tick.tick == detail.fromTick) {
            const QRectF source = bar(Ticks, tick.start, tick.end);
            m_painter.drawRect(source);
            m_painter.drawLine(QPointF(source.center().x(), source.bottom()), box.topLeft());
        }
        if (tick.tick <= detail.fromTick)
            break;
    }
    m_painter.setRenderHint(QPainter::Antialiasing, false);
}

} // namespace tickwork

#include "timeline.h"

#include "explanations.h"
#include "framefigures.h"
#include "timelinelanes.h"
#include "wording.h"

#include <QKeyEvent>

namespace tickwork {

namespace {
constexpr Nanos shortestView = 100us;
constexpr Nanos longestView = 60s;
} // namespace

Timeline::Timeline(std::function<Source()> source)
    : Chart(tr("Timeline of ticks and frames"), 11), m_source(std::move(source))
{
    setFocusPolicy(Qt::StrongFocus);
}

std::optional<std::size_t> Timeline::selectedFrame() const
{
    const Trace& trace = m_source().trace;
    const std::size_t index = m_selectedSwap ? indexAt(trace.frames, *m_selectedSwap) : trace.frames.size();
    return index < trace.details.size() ? std::optional(index) : std::nullopt;
}

QString Timeline::selectionText() const
{
    const Trace& trace = m_source().trace;
    if (const auto frame = selectedFrame())
        return Explanations::frame(trace, *frame);
    if (m_foundNoHitch)
        return tr("The history has no hitch and no starved frame.");
    return tr("Click a frame, or press Left and Right, to see its ticks and why it was late.\n"
              "Ctrl+H finds a hitch. The wheel or + and - zoom; dragging or Shift+arrows pan.");
}

void Timeline::draw(QPainter& painter)
{
    const Source source = m_source();
    const int textHeight = 2 * fontMetrics().height() + 3;
    painter.drawText(QRect(4, height() - textHeight, width() - 8, textHeight), Qt::AlignLeft, selectionText());
    Plot plot(painter, *this, {{-toMs(rightEdge() + m_length), -toMs(rightEdge())}, tr("time, ms")}, {},
              {fontMetrics().horizontalAdvance(TimelineLanes::tr("Frames")), 0, 0, textHeight});
    m_area = plot.area();
    TimelineLanes(painter, plot, source.trace, source.latest).draw(selectedFrame());
}

WallTime Timeline::timeAt(double x) const
{
    return m_source().latest - rightEdge() - scaled(m_length, (m_area.right() - x) / std::max(m_area.width(), 1.0));
}

QString Timeline::toolTipAt(QPointF place) const
{
    const Trace& trace = m_source().trace;
    const WallTime from = timeAt(place.x() - 4);
    const WallTime to = timeAt(place.x() + 4);
    const auto isIn = [&](TimelineLanes::Lane lane) { return TimelineLanes::laneBox(m_area, lane).contains(place); };
    if (const auto inputs = recordsIn(trace.inputs, from, to); isIn(TimelineLanes::Inputs) && !inputs.empty()) {
        const InputRecord& input = inputs.front();
        return tr("Input for tick %1. Latency: %2")
            .arg(QString::number(input.tick),
                 Wording::ms(input.shown ? std::optional(*input.shown - input.received) : std::nullopt));
    }
    if (const auto ticks = recordsIn(trace.ticks, from);
        isIn(TimelineLanes::Ticks) && !ticks.empty() && ticks.front().due <= to)
        return Explanations::tick(ticks.front());
    if (const auto spans = recordsIn(trace.spans, from);
        isIn(TimelineLanes::Spans) && !spans.empty() && spans.front().start <= to)
        return QString::fromStdString(trace.names.at(spans.front().name)) + ": " +
               Wording::ms(spans.front().end - spans.front().start);
    if (const std::size_t frame = indexAt(trace.frames, from);
        isIn(TimelineLanes::Frames) && frame < trace.details.size())
        return Explanations::frame(trace, frame);
    return {};
}

void Timeline::follow()
{
    m_back = 0ns;
    m_selectedSwap.reset();
    m_foundNoHitch = false;
    redraw();
}

void Timeline::selectFrameAt(WallTime time)
{
    Q_EMIT inspecting();
    const Source source = m_source();
    if (source.trace.frames.empty())
        return;
    const WallTime swap =
        source.trace.frames[std::min(indexAt(source.trace.frames, time), source.trace.frames.size() - 1)].swap;
    m_selectedSwap = swap;
    if (source.latest - swap < rightEdge() || source.latest - swap > rightEdge() + m_length)
        m_back = std::max(source.latest - swap - m_length / 2, 0ns);
    redraw();
}

void Timeline::showLast(Nanos length)
{
    m_length = length;
    m_back = 0ns;
    redraw();
}

void Timeline::selectEarlierHitch()
{
    Q_EMIT inspecting();
    const Trace& trace = m_source().trace;
    std::vector<std::size_t> hitches = findHitches(trace.frames);
    for (std::size_t i = 1; i < trace.details.size(); ++i) {
        if (trace.details[i].starved && !trace.details[i - 1].starved)
            hitches.push_back(i);
    }
    if (hitches.empty()) {
        m_selectedSwap.reset();
        m_foundNoHitch = true;
        redraw();
        return;
    }
    std::sort(hitches.begin(), hitches.end());
    // From the oldest, it goes round to the newest.
    const auto next = std::lower_bound(hitches.begin(), hitches.end(), selectedFrame().value_or(trace.frames.size()));
    const Frame& frame = trace.frames[next == hitches.begin() ? hitches.back() : *std::prev(next)];
    m_length = std::clamp<Nanos>(3 * frame.interval, std::max<Nanos>(m_length, 1s), longestView);
    m_back = std::max(m_source().latest - frame.swap - m_length / 2, 0ns);
    selectFrameAt(frame.swap);
}

void Timeline::pan(Nanos later)
{
    Q_EMIT inspecting();
    m_back = std::clamp(m_back - later, 0ns, 2 * longestView);
    redraw();
}

void Timeline::zoom(double factor, double aboutShare)
{
    const Nanos before = std::exchange(m_length, std::clamp(scaled(m_length, factor), shortestView, longestView));
    if (m_back > 0ns || m_selectedSwap)
        m_back = std::max(m_back + scaled(before - m_length, 1 - aboutShare), 0ns);
    redraw();
}

void Timeline::wheelEvent(QWheelEvent* event)
{
    zoom(std::pow(0.8, event->angleDelta().y() / 120.0),
         std::clamp((event->position().x() - m_area.left()) / std::max(m_area.width(), 1.0), 0.0, 1.0));
}

void Timeline::mousePressEvent(QMouseEvent* event)
{
    m_dragX = event->position().x();
    m_dragged = false;
}

void Timeline::mouseMoveEvent(QMouseEvent* event)
{
    const double x = event->position().x();
    m_dragged = m_dragged || std::abs(x - m_dragX) > 3;
    if (m_dragged)
        pan(timeAt(std::exchange(m_dragX, x)) - timeAt(x));
}

void Timeline::mouseReleaseEvent(QMouseEvent* event)
{
    if (!m_dragged && event->button() == Qt::LeftButton)
        selectFrameAt(timeAt(event->position().x()));
}

void Timeline::keyPressEvent(QKeyEvent* event)
{
    const int direction = event->key() == Qt::Key_Right ? 1 : event->key() == Qt::Key_Left ? -1 : 0;
    const Source source = m_source();
    const std::optional<std::size_t> frame = selectedFrame();
    const double about =
        frame ? 1 - ratio(source.latest - source.trace.frames[*frame].swap - rightEdge(), m_length) : 0.5;
    if (direction != 0 && event->modifiers().testFlag(Qt::ShiftModifier))
        pan(direction * m_length / 5);
    else if (direction != 0 && frame)
        selectFrameAt(direction > 0 ? source.trace.frames[*frame].swap + 1ns
                                    : source.trace.frames[std::max<std::size_t>(*frame, 1) - 1].swap);
    else if (direction != 0)
        selectFrameAt(source.latest - m_back);
    else if (event->key() == Qt::Key_Plus || event->key() == Qt::Key_Equal)
        zoom(0.5, about);
    else if (event->key() == Qt::Key_Minus)
        zoom(2, about);
    else
        Chart::keyPressEvent(event);
}

} // namespace tickwork

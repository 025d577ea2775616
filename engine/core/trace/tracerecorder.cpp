#include "tracerecorder.h"

#include "refreshgrid.h"

#include <utility>

namespace tickwork {

namespace {
/// Old records go a quarter at a time, so that the cost of moving the rest is seldom paid.
constexpr std::size_t recordCapacity = TraceRecorder::historyRecords * 5 / 4;
/// An input that no frame showed within this time had no view to show it.
constexpr Nanos longestLatency = 10s;
} // namespace

FrameDetail describeFrame(const Playhead::Choice& choice, std::span<const Stamp> stamps, const GameClock& clock)
{
    const Stamp& to = stamps[choice.to];
    FrameDetail detail{.fromTick = stamps[choice.from].tick,
                       .toTick = to.tick,
                       .blend = choice.blend,
                       .starved = choice.starved,
                       .drawn = choice.drawn,
                       .toTime = to.time};
    if (clock.followsWall()) {
        const GameTime newestReal = stamps[stamps.size() - (stamps.back().isPrediction ? 2 : 1)].time;
        detail.speed = clock.speed;
        detail.drawnDue = clock.when(choice.drawn);
        detail.blendDelay = std::max(clock.when(newestReal) - detail.drawnDue, 0ns);
    }
    return detail;
}

TraceRecorder::TraceRecorder()
{
    const auto reserve = [](auto&... columns) { (columns.reserve(recordCapacity), ...); };
    reserve(m_trace.frames, m_trace.details, m_trace.animationErrors, m_trace.ticks, m_trace.inputs, m_trace.spans);
}

/// `parallel` names the columns that are as long as this one, and must lose the same old rows.
template <typename Record, typename... Parallel>
void TraceRecorder::append(std::vector<Record> Trace::*column, const Record& record, Parallel... parallel)
{
    std::vector<Record>& records = m_trace.*column;
    if (records.size() == recordCapacity ||
        (!records.empty() && timeOf(record) - timeOf(records.front()) > historyTime * 5 / 4)) {
        const std::size_t surplus = records.size() - std::min(records.size(), historyRecords);
        const auto old = static_cast<std::ptrdiff_t>(std::max(indexAt(records, timeOf(record) - historyTime), surplus));
        const auto dropOld = [old](auto& rows) { rows.erase(rows.begin(), rows.begin() + old); };
        dropOld(records);
        (dropOld(m_trace.*parallel), ...);
    }
    records.push_back(record);
    if (m_copy && !std::is_same_v<Record, InputRecord>)
        (m_copy->*column).push_back(record);
}

void TraceRecorder::noteFirstTick(WallTime start)
{
    if (!m_firstTick)
        m_firstTick = start;
}

void TraceRecorder::addTick(const TickRecord& tick)
{
    noteFirstTick(tick.start);
    const TickRecord* previous = m_trace.ticks.empty() ? nullptr : &m_trace.ticks.back();
    if (previous && previous->sequence + 1 == tick.sequence && tick.period && m_summary->isWarmAt(previous->start))
        m_summary->tickIntervalError.add(tick.start - previous->start - *tick.period);
    m_summary->ticks.add(tick.start, tick.sequence - m_summary->ticks.count);
    append(&Trace::ticks, tick);
}

void TraceRecorder::addLoopRecords(const Trace& batch)
{
    m_trace.names.insert(m_trace.names.end(), batch.names.begin(), batch.names.end());
    for (const TickRecord& tick : batch.ticks)
        addTick(tick);
    for (const SpanRecord& span : batch.spans)
        append(&Trace::spans, span);
    for (const InputRecord& input : batch.inputs)
        append(&Trace::inputs, input);
    m_unresolvedInputs = std::min(m_unresolvedInputs + batch.inputs.size(), m_trace.inputs.size());
    resolveInputs();
}

/// False if no frame has shown the input's tick yet.
bool TraceRecorder::resolve(InputRecord& input) const
{
    const std::vector<FrameDetail>& details = m_trace.details;
    const auto next = std::partition_point(details.begin(), details.end(),
                                           [&](const FrameDetail& each) { return each.start < input.tickEnd; });
    const auto frame = std::find_if(next, details.end(), [&](const FrameDetail& each) {
        return each.toTime >= input.tickTime && onScreen({}, each);
    });
    if (frame == details.end())
        return false;
    // An input that waited out a pause, or a hidden window, says nothing about latency.
    const auto index = static_cast<std::size_t>(frame - details.begin());
    for (auto i = static_cast<std::size_t>(next - details.begin()); i <= index; ++i) {
        if (followsGap(m_trace.frames, i) && input.received < m_trace.frames[i].swap - m_trace.frames[i].interval)
            return true;
    }
    input.shown = onScreen(m_trace.frames[index].swap, *frame);
    // The wait for the next frame to start is the display's doing. Any frames after that are the blend's.
    input.parts = {input.tickStart - input.received, input.tickEnd - input.tickStart, frame->start - next->start,
                   frame->painted - frame->start, (next->start - input.tickEnd) + (*input.shown - frame->painted)};
    return true;
}

void TraceRecorder::resolveInputs()
{
    for (; m_unresolvedInputs > 0; --m_unresolvedInputs) {
        InputRecord& input = m_trace.inputs[m_trace.inputs.size() - m_unresolvedInputs];
        if (!resolve(input) && m_summary->ticks.last - input.received < longestLatency)
            return;
        if (input.shown && m_summary->isWarmAt(input.received))
            m_summary->inputLatency.add(*input.shown - input.received);
        if (m_copy)
            m_copy->inputs.push_back(input);
    }
}

void TraceRecorder::addSwap(WallTime swap)
{
    if (m_firstTick && swap >= *m_firstTick)
        ++m_summary->swaps;
}

void TraceRecorder::breakFrames()
{
    m_previousSwap.reset();
    m_previousShown.reset();
}

/// Compares a frame that reached the screen with the last one that did. Returns its animation error.
std::optional<Nanos> TraceRecorder::judgeOnScreen(WallTime shown, FrameDetail& detail)
{
    const auto previous = std::exchange(m_previousShown, std::pair(shown, detail));
    if (!previous || previous->second.shownTimes != detail.shownTimes)
        return std::nullopt;
    const auto& [previousShown, before] = *previous;
    const Nanos interval = shown - previousShown;
    if (detail.shown)
        detail.shownInterval = interval;
    const bool isWarm = m_firstTick && previousShown - *m_firstTick >= RunSummary::warmUp;
    if (isWarm && detail.budget && before.budget)
        m_summary->frameIntervalError.add(interval - *detail.budget);
    if (!detail.speed || detail.speed != before.speed)
        return std::nullopt;
    const Nanos error = detail.drawn - before.drawn - scaled(interval, *detail.speed);
    if (!isWarm)
        return error;
    m_summary->animationError.add(error);
    m_summary->delay.add(shown - detail.drawnDue);
    m_summary->repeatedFrames += detail.drawn == before.drawn ? 1 : 0;
    if (m_trace.refresh)
        m_summary->missedRefreshes =
            m_summary->missedRefreshes.value_or(0) +
            std::max<std::int64_t>(RefreshGrid::refreshesIn(interval, *m_trace.refresh) - 1, 0);
    return error;
}

void TraceRecorder::addFrame(WallTime swap, FrameDetail detail)
{
    const std::optional<WallTime> shown = onScreen(swap, detail);
    const std::optional<Nanos> error = shown ? judgeOnScreen(*shown, detail) : std::nullopt;
    const std::optional<WallTime> previous = std::exchange(m_previousSwap, swap);
    if (!m_firstTick || swap < *m_firstTick)
        return;
    m_summary->frames.add(swap);
    m_summary->starvedFrames += detail.starved ? 1 : 0;
    if (!previous)
        return;

    append(&Trace::frames, Frame{swap, swap - *previous}, &Trace::details, &Trace::animationErrors);
    for (Trace* trace : {&m_trace, m_copy}) {
        if (trace) {
            trace->details.push_back(detail);
            trace->animationErrors.push_back(error);
        }
    }
}

} // namespace tickwork

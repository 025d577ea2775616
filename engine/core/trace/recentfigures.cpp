#include "recentfigures.h"

#include "framefigures.h"
#include "runsummary.h"

#include <numeric>

namespace tickwork {

namespace {

class Mean {
public:
    void add(Nanos value)
    {
        m_sum += value;
        ++m_count;
    }
    std::optional<Nanos> value() const { return m_count > 0 ? std::optional(m_sum / m_count) : std::nullopt; }

private:
    Nanos m_sum{};
    std::int64_t m_count = 0;
};

template <typename Record>
WallTime windowStart(const std::vector<Record>& records, WallTime now, WallTime resumedAt, std::optional<Nanos> period)
{
    const WallTime start = std::max(resumedAt, now - std::max<Nanos>(1s, period.value_or(0s) * 5 / 2));
    return records.empty() ? start : std::max(start, timeOf(records.front()));
}

/// One event alone, just now, is not yet a rate.
double recentRate(const Tally& tally, WallTime from, WallTime now)
{
    return tally.rate(tally.count > 1 ? from : std::min(from, now - 1s), now);
}

void addTickFigures(RecentFigures& figures, const Trace& trace, WallTime now, WallTime resumedAt)
{
    const WallTime from =
        windowStart(trace.ticks, now, resumedAt, trace.ticks.empty() ? std::nullopt : trace.ticks.back().period);
    const auto ticks = recordsIn(trace.ticks, from);
    if (ticks.empty())
        return;
    const Tally tally{ticks.back().sequence - ticks.front().sequence + 1, ticks.front().start, ticks.back().start};
    figures.ups = recentRate(tally, from, now);
    if (tally.count > 1)
        figures.tickInterval = (tally.last - tally.first) / (tally.count - 1);
    Mean work;
    for (const TickRecord& tick : ticks) {
        work.add(tick.end - tick.start);
        figures.lost += tick.lost;
    }
    figures.tickWork = work.value();
}

void addFrameFigures(RecentFigures& figures, const Trace& trace, WallTime now, WallTime resumedAt)
{
    if (trace.details.empty())
        return;
    WallTime from = windowStart(trace.frames, now, resumedAt, trace.details.back().budget);
    // Frames also stop on purpose while the view is hidden. Only those since the last such gap count.
    for (std::size_t i = indexAt(trace.frames, from); i < trace.frames.size(); ++i) {
        if (followsGap(trace.frames, i))
            from = trace.frames[i].swap;
    }
    Tally tally;
    Mean work;
    Mean interval;
    Mean composing;
    Mean delay;
    Mean blendDelay;
    double squares = 0;
    double compared = 0;
    for (std::size_t i = indexAt(trace.frames, from); i < trace.frames.size(); ++i) {
        const FrameDetail& detail = trace.details[i];
        tally.add(trace.frames[i].swap);
        work.add(detail.painted - detail.start);
        interval.add(trace.frames[i].interval);
        if (detail.swapIsComposing)
            composing.add(trace.frames[i].swap - detail.swapCalled);
        if (!isStartingUp(trace, i))
            figures.longestFrame = std::max(figures.longestFrame, trace.frames[i].interval);
        figures.frameBudget = detail.budget;
        if (const std::optional<Nanos> behind = behindTheClock(trace.frames[i].swap, detail)) {
            delay.add(*behind);
            blendDelay.add(detail.blendDelay);
        }
        if (const std::optional<Nanos>& error = trace.animationErrors[i]) {
            ++compared;
            squares += toMs(*error) * toMs(*error);
            figures.starvedShare += detail.starved ? 1 : 0;
            figures.repeatedShare += i > 0 && detail.drawn == trace.details[i - 1].drawn ? 1 : 0;
        }
    }
    figures.fps = recentRate(tally, from, now);
    figures.frameWork = work.value();
    figures.frameInterval = interval.value();
    figures.composing = composing.value();
    figures.delay = delay.value();
    figures.blendDelay = blendDelay.value();
    if (compared > 0) {
        figures.animationError = fromMs(std::sqrt(squares / compared));
        figures.starvedShare /= compared;
        figures.repeatedShare /= compared;
    }
}

std::optional<RecentFigures::Stall> lastStall(const Trace& trace, WallTime now, WallTime resumedAt)
{
    // A tick that is late by less holds up the picture no longer than a frame or two, which the blend makes up for.
    constexpr Nanos shortestHold = 50ms;
    const std::size_t first = indexAt(trace.frames, std::max(resumedAt, now - RecentFigures::Stall::memory));
    const std::size_t lead = std::min(first, stutterWindow);
    const std::vector<std::size_t> hitches = findHitches(std::span(trace.frames).subspan(first - lead));
    std::optional<RecentFigures::Stall> stall;
    Nanos held{};
    for (std::size_t i = first; i < trace.details.size(); ++i) {
        const Frame& frame = trace.frames[i];
        held = trace.details[i].starved ? held + frame.interval : 0ns;
        const bool isHitch = std::binary_search(hitches.begin(), hitches.end(), i - first + lead);
        if ((isHitch || held >= shortestHold) && !isStartingUp(trace, i))
            stall = {std::max(held, frame.interval), now - frame.swap};
    }
    return stall;
}

} // namespace

bool isStartingUp(const Trace& trace, std::size_t frame)
{
    const Frame& each = trace.frames[frame];
    return each.swap - each.interval - trace.frames.front().swap < RunSummary::warmUp;
}

std::optional<LatencyParts> meanLatency(const Trace& trace, WallTime from)
{
    LatencyParts parts{};
    std::int64_t count = 0;
    for (const InputRecord& input : recordsIn(trace.inputs, from)) {
        count += input.shown ? 1 : 0;
        std::transform(parts.begin(), parts.end(), input.parts.begin(), parts.begin(), std::plus());
    }
    if (count == 0)
        return std::nullopt;
    for (Nanos& part : parts)
        part /= count;
    return parts;
}

RecentFigures recentFigures(const Trace& trace, WallTime now, WallTime resumedAt)
{
    RecentFigures figures{.end = now};
    addTickFigures(figures, trace, now, resumedAt);
    addFrameFigures(figures, trace, now, resumedAt);
    figures.stall = lastStall(trace, now, resumedAt);
    // Inputs are sparse, so theirs is a longer window.
    if (const std::optional<LatencyParts> parts = meanLatency(trace, now - 5s))
        figures.inputLatency = std::accumulate(parts->begin(), parts->end(), 0ns);
    return figures;
}

} // namespace tickwork

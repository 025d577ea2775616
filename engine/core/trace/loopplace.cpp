#include "loopplace.h"

namespace tickwork {

namespace {

constexpr Nanos shortestFollowedPeriod = 400ms;
constexpr Nanos longestDwell = 250ms;
/// The period of a loop that is paused.
constexpr Nanos never = 1h;

/// How many lines have been gone through since `end`; empty if passes come too often for that.
std::optional<std::int64_t> linesSince(WallTime end, WallTime now, Nanos period)
{
    if (period < shortestFollowedPeriod)
        return std::nullopt;
    return std::max(now - end, 0ns) / std::min(period / 8, longestDwell);
}

void placeTicks(LoopPlace& place, const Trace& trace, WallTime now, bool isRunning)
{
    const TickRecord& last = trace.ticks.back();
    const auto recent = recordsIn(trace.ticks, now - 1s);
    const Nanos period = recent.size() > 3 ? Nanos(1s) / std::ssize(recent) : last.period.value_or(never);
    if (const auto lines = linesSince(last.end, now, isRunning ? period : never)) {
        place.tickLine = static_cast<LoopPlace::TickLine>(std::min<std::int64_t>(*lines, LoopPlace::Sleep));
        // A tick that is due and has left no record is still at work.
        if (isRunning && place.level >= 1)
            place.tickLine = LoopPlace::Update;
        else if (place.tickLine < LoopPlace::Drain)
            place.level += 1;
    } else if (recent.size() > 1) {
        Nanos work{};
        for (const TickRecord& tick : recent.subspan(1))
            work += tick.end - tick.start;
        place.tickShares[LoopPlace::Update] = ratio(work, last.end - recent.front().end);
        place.tickShares[LoopPlace::Sleep] = 1 - *place.tickShares[LoopPlace::Update];
    }
}

void placeFrames(LoopPlace& place, const Trace& trace, WallTime now, bool isRunning)
{
    const Frame& last = trace.frames.back();
    if (const auto lines = linesSince(last.swap, now, isRunning ? last.interval : never)) {
        place.frameLine = *lines < LoopPlace::FrameLines ? static_cast<LoopPlace::FrameLine>(*lines) : LoopPlace::Sync;
        return;
    }
    Nanos all{};
    Nanos painting{};
    Nanos swapping{};
    for (std::size_t i = indexAt(trace.frames, now - 1s); i < trace.frames.size(); ++i) {
        all += trace.frames[i].interval;
        painting += trace.details[i].painted - trace.details[i].start;
        swapping += trace.frames[i].swap - trace.details[i].swapCalled;
    }
    if (all > 0ns) {
        place.frameShares[LoopPlace::Render] = ratio(painting, all);
        place.frameShares[LoopPlace::Swap] = ratio(swapping, all);
        place.frameShares[LoopPlace::Sync] = ratio(std::max(all - painting - swapping, 0ns), all);
    }
}

} // namespace

LoopPlace LoopPlace::of(const Trace& trace, WallTime now, double owed, bool isRunning)
{
    LoopPlace place{.level = std::max(owed, 0.0)};
    if (!trace.ticks.empty())
        placeTicks(place, trace, now, isRunning);
    if (!trace.details.empty())
        placeFrames(place, trace, now, isRunning);
    return place;
}

} // namespace tickwork

#include "framereader.h"

#include "timer.h"
#include "tracerecorder.h"

namespace tickwork {

FrameReader::FrameReader(std::shared_ptr<FrameSource> source) : m_source(std::move(source))
{
    const std::lock_guard lock(m_source->m_mutex);
    m_claim = m_source->m_claims.emplace(m_source->m_claims.end());
}

FrameReader::~FrameReader()
{
    const std::lock_guard lock(m_source->m_mutex);
    m_source->m_claims.erase(m_claim);
}

TickAligner::Plan FrameReader::align(const FrameTime& frame)
{
    FrameSource& source = *m_source;
    std::unique_lock lock(source.m_mutex);
    if (source.m_count == 0)
        return {};
    const auto newest = [&] { return source.m_stamps[source.m_count - 1].time; };
    const TickAligner::Plan plan = m_aligner.plan(
        frame, {source.m_clock, source.m_spacing.interval, source.m_spacing.gap, m_playhead.margin(), newest()});
    source.m_cue.shift += plan.clockShift;
    source.m_clock.setShift(source.m_cue.shift);
    // The Playhead's margin covers a tick that is late by a smaller shift.
    constexpr Nanos mostUnannouncedShift = 300us;
    if (!plan.callsTick && plan.clockShift <= mostUnannouncedShift)
        return plan;

    const WallTime now = Timer::now();
    if (plan.callsTick) {
        source.m_cue.needed = *plan.moment;
        source.m_cue.calledAt = now;
    }
    m_claim->waiter = &m_waiter;
    lock.unlock();
    source.m_wakeLoop();
    lock.lock();
    for (bool hasTime = plan.callsTick; hasTime && plan.moment > newest(); lock.lock()) {
        lock.unlock();
        hasTime = !m_waiter.waitUntil(now + frame.patience, TickWait::Sleep);
    }
    m_claim->waiter = nullptr;
    return plan;
}

std::optional<FrameReader::Picture> FrameReader::read(FrameTime frame, bool interpolate, bool usePrediction)
{
    FrameSource& source = *m_source;
    std::unique_lock lock(source.m_mutex);
    if (source.m_count == 0)
        return std::nullopt;
    const std::span<const Stamp> stamps(source.m_stamps.data(),
                                        source.m_count - (!usePrediction && source.endsInPrediction() ? 1 : 0));
    const Nanos gap = usePrediction ? source.m_spacing.gap : source.m_spacing.realGap;
    if (frame.moment)
        *frame.moment -= gap - source.m_spacing.gap;
    const Playhead::Choice choice = m_playhead.choose(frame, source.m_clock, gap, stamps, interpolate);
    const FrameSource::Claim claim{source.m_history[choice.from], source.m_history[choice.to],
                                   m_playhead.reach(source.m_clock, gap)};
    *m_claim = claim;
    const FrameDetail detail = describeFrame(choice, stamps, source.m_clock);
    const bool isNewest = choice.drawn == stamps.back().time;
    lock.unlock();

    if (claim.from != claim.to)
        return Picture{
            {m_blender.blend(*claim.from, *claim.to, choice.blend), claim.from, choice.blend}, detail, isNewest};
    m_blender.clear();
    return Picture{{*claim.to}, detail, isNewest};
}

void FrameReader::release()
{
    const std::lock_guard lock(m_source->m_mutex);
    m_claim->from = m_claim->to = nullptr;
}

} // namespace tickwork

#include "framesource.h"

namespace tickwork {

bool FrameSource::isInUse(const Scene& scene) const
{
    return std::count(m_history.data(), m_history.data() + m_count, &scene) > 0 ||
           std::any_of(m_claims.begin(), m_claims.end(),
                       [&](const Claim& claim) { return claim.from == &scene || claim.to == &scene; });
}

Scene& FrameSource::beginWrite(WallTime now)
{
    m_unused.clear();
    {
        const std::lock_guard lock(m_mutex);
        GameTime keepFrom = m_clock.at(now);
        for (const Claim& claim : m_claims)
            keepFrom = std::min(keepFrom, m_clock.at(now) - claim.reach);
        while (m_count == longestHistory || (m_count > 2 && m_stamps[1].time <= keepFrom)) {
            std::shift_left(m_history.begin(), m_history.end(), 1);
            std::shift_left(m_stamps.begin(), m_stamps.end(), 1);
            --m_count;
        }
        for (Scene& scene : m_slots) {
            if (!isInUse(scene))
                m_unused.push_back(&scene);
        }
    }
    // A slot that is not needed again must not keep meshes alive.
    for (Scene* scene : m_unused) {
        if (!scene->batches().empty())
            scene->clear();
    }
    return m_unused.empty() ? m_slots.emplace_back() : *m_unused.front();
}

void FrameSource::publish(const Scene& scene, const Stamp& stamp, bool cut)
{
    const std::lock_guard lock(m_mutex);
    if (endsInPrediction())
        --m_count;
    if (cut)
        m_count = 0;
    m_history[m_count] = &scene;
    m_stamps[m_count++] = stamp;
    ++m_revision;
    for (Claim& claim : m_claims) {
        if (claim.waiter)
            claim.waiter->wake();
    }
}

void FrameSource::dropPrediction()
{
    const std::lock_guard lock(m_mutex);
    if (endsInPrediction()) {
        --m_count;
        ++m_revision;
    }
}

void FrameSource::setClock(const GameClock& clock, const Spacing& spacing)
{
    const std::lock_guard lock(m_mutex);
    m_revision += clock.running != m_clock.running || clock.isCoasting != m_clock.isCoasting ? 1 : 0;
    m_clock = clock;
    m_clock.setShift(m_cue.shift);
    m_spacing = spacing;
}

TickCue FrameSource::cue() const
{
    const std::lock_guard lock(m_mutex);
    return m_cue;
}

FrameSource::State FrameSource::state() const
{
    const std::lock_guard lock(m_mutex);
    return {m_clock.running, m_clock.isCoasting, m_revision};
}

void FrameSource::noteShown()
{
    if (!m_wasShown.exchange(true))
        m_firstShown();
}

} // namespace tickwork

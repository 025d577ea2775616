#include "virtualframes.h"

namespace tickwork {

VirtualFrames::VirtualFrames(const std::shared_ptr<Recording>& recording, Stretch stretch, Rate fps)
    : m_replay(recording), m_stretch(stretch), m_fps(fps)
{
    m_replay.deliverMessages();
}

void VirtualFrames::step()
{
    m_replay.step();
    m_replay.deliverMessages();
}

bool VirtualFrames::windOn()
{
    if (tick() >= m_stretch.from)
        return false;
    step();
    return true;
}

const Scene* VirtualFrames::next()
{
    if (m_count++ == 0) {
        m_start = m_session.time();
        m_session.render(m_after);
        return &m_after;
    }
    // Both kinds of time are rounded down to nanoseconds, so a frame that is this near to a tick is on it.
    constexpr Nanos slack = 1us;
    const Nanos time = m_start + m_fps.timeOf(m_count - 1);
    const std::int64_t before = tick();
    while (m_session.time() < time - slack && tick() < m_stretch.to) {
        if (m_session.time() + m_replay.nextRate().interval() > time + slack / 2) {
            m_session.render(m_before);
            m_beforeTime = m_session.time();
        }
        step();
    }
    const bool isBetween = m_session.time() > time + slack;
    if (tick() == m_stretch.to && !isBetween)
        return nullptr;
    if (tick() != before)
        m_session.render(m_after);
    if (!isBetween)
        return &m_after;
    return &m_blender.blend(m_before, m_after,
                            static_cast<float>(ratio(time - m_beforeTime, m_session.time() - m_beforeTime)));
}

} // namespace tickwork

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
    m_replay.compare();
    m_replay.deliverMessages();
}

BlendedScene VirtualFrames::blendUpTo(std::size_t later, SceneBlender& blender)
{
    const Scene& from = m_scenes.at(later - 1);
    const Scene& to = m_scenes.at(later);
    return m_blend ? BlendedScene{blender.blend(from, to, *m_blend), &from, *m_blend} : BlendedScene{to};
}

bool VirtualFrames::windOn()
{
    if (tick() >= m_stretch.from)
        return false;
    step();
    return true;
}

bool VirtualFrames::next()
{
    if (m_count++ == 0) {
        m_start = m_session.time();
        for (Scene& scene : m_scenes)
            m_session.render(scene);
        return true;
    }
    // Both kinds of time are rounded down to nanoseconds, so a frame that is this near to a tick is on it.
    constexpr Nanos slack = 1us;
    const Nanos time = m_start + m_fps.timeOf(m_count - 1);
    while (m_session.time() < time - slack && tick() < m_stretch.to) {
        m_lastStepStart = m_session.time();
        step();
        // At a high UPS, most ticks are too far from any frame to be shown.
        if (m_session.time() + 3 * m_replay.nextRate().interval() > time) {
            std::rotate(m_scenes.begin(), m_scenes.begin() + 1, m_scenes.end());
            m_session.render(m_scenes[2]);
        }
    }
    m_blend.reset();
    if (m_session.time() > time + slack)
        m_blend = static_cast<float>(ratio(time - m_lastStepStart, m_session.time() - m_lastStepStart));
    return m_blend || tick() < m_stretch.to;
}

} // namespace tickwork

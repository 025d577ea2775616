#include "playhead.h"

namespace tickwork {

namespace {
constexpr Nanos latenessSpan = 250ms;
constexpr Nanos marginSafety = 1ms;
/// The margin does not chase changes smaller than this downwards, since every change shows as uneven motion.
constexpr Nanos marginSlack = 500us;
/// Frames that are in step with the ticks fall a hair before them, and must show the objects that those bring.
constexpr Nanos asGoodAsThere = 2us;
} // namespace

void Playhead::observe(std::span<const Stamp> stamps, WallTime now)
{
    for (const Stamp& stamp : stamps) {
        if (stamp.time <= m_observedThrough)
            continue;
        m_observedThrough = stamp.time;
        if (m_worstLateness.size() == 0 || now - m_spanStart >= latenessSpan) {
            m_worstLateness.add(stamp.lateness);
            m_spanStart = now;
        } else if (stamp.lateness > m_worstLateness.newest()) {
            m_worstLateness.newest() = stamp.lateness;
        } else {
            continue;
        }
        m_usualLateness = m_worstLateness.fromTop(std::min<std::size_t>(m_worstLateness.size() / 3, 2));
    }
}

void Playhead::steerMargin(const FrameTime& frame)
{
    const Nanos wanted = m_usualLateness + marginSafety;
    const Nanos elapsed = std::max(frame.time - m_lastFrame.value_or(frame.time), 0ns);
    const Nanos excess = m_margin - wanted - marginSlack;
    if (!m_lastFrame)
        m_margin = wanted;
    else if (wanted > m_margin)
        m_margin = std::min(wanted, m_margin + elapsed / 2);
    else if (excess > 0ns)
        m_margin -= std::min(excess, scaled(elapsed, std::clamp(ratio(excess, 1s), 0.001, 0.2)));
    m_lastFrame = frame.time;
    m_lead = frame.lead;
}

Playhead::Choice Playhead::choose(const FrameTime& frame, const GameClock& clock, Nanos gap,
                                  std::span<const Stamp> stamps, bool interpolate)
{
    const Nanos elapsed = std::max(frame.time - m_lastFrame.value_or(frame.time), 0ns);
    const bool coasts = interpolate && frame.mayCoast && clock.isCoasting && m_lastFrame && std::isfinite(clock.speed);
    observe(stamps, frame.time);
    steerMargin(frame);

    const GameTime newest = stamps.back().time;
    GameTime wanted = newest;
    if (interpolate && clock.followsWall())
        wanted = frame.moment.value_or(clock.at(frame.time - m_lead - m_margin) - gap);
    if (coasts) {
        // In slow motion it goes faster than the game did, so that it ends within about a second.
        const Nanos lastGap = newest - stamps[stamps.size() > 1 ? stamps.size() - 2 : 0].time;
        wanted = std::min(m_drawn + scaled(elapsed, std::max(clock.speed, toSeconds(lastGap))), newest);
    }
    m_drawn = std::min(std::max({wanted, m_drawn, stamps.front().time}), newest);

    Choice choice{.drawn = m_drawn, .starved = wanted > newest};
    while (stamps[choice.to].time < m_drawn)
        ++choice.to;
    choice.from = choice.to;
    if (stamps[choice.to].time > m_drawn + asGoodAsThere) {
        const GameTime before = stamps[--choice.from].time;
        choice.blend = static_cast<float>(ratio(m_drawn - before, stamps[choice.to].time - before));
    }
    return choice;
}

} // namespace tickwork

#include "machine.h"

#include <utility>

namespace tickwork {

namespace {
/// Free frames with no cap would otherwise never let time pass.
constexpr Nanos shortestFrame = 100us;
} // namespace

Machine::Machine(const Scenario& scenario, TraceRecorder& recorder)
    : m_scenario(scenario), m_recorder(recorder), m_tickCosts(scenario.seed), m_frameCosts(~scenario.seed)
{
}

bool Machine::isOver(WallTime now) const
{
    return m_end && now >= *m_end;
}

WallTime Machine::runTick(WallTime due, WallTime start, Nanos lost, std::optional<Nanos> period)
{
    if (!m_end)
        m_end = start + m_scenario.duration;
    const Nanos cost = randomCost(settings().tickCost, m_tickCosts);
    ++m_ticks;
    m_tickWork += cost;
    m_lost += lost;
    m_recorder.addTick({m_ticks, m_ticks, due, start, start + cost, lost, period});
    return start + cost;
}

WallTime Machine::paint(WallTime start)
{
    Nanos cost = randomCost(settings().frameCost, m_frameCosts);
    if (const auto& times = m_scenario.frameTimes; times && !times->empty())
        cost += (*times)[m_frames++ % times->size()];
    if (start >= WallTime{2s} && !std::exchange(m_hasHitched, true))
        cost += m_scenario.hitch;
    return start + cost;
}

WallTime Machine::swap(WallTime ready)
{
    if (!settings().vsync)
        return m_lastSwap = std::max(ready, m_lastSwap + shortestFrame);
    const Rate& refresh = m_scenario.refresh;
    m_refreshes =
        std::max(m_refreshes + 1, static_cast<std::int64_t>(toSeconds(ready.time_since_epoch()) * refresh.hertz()));
    while (WallTime{refresh.timeOf(m_refreshes)} < ready)
        ++m_refreshes;
    return WallTime{refresh.timeOf(m_refreshes)};
}

} // namespace tickwork

#include "machine.h"

#include <utility>

namespace tickwork {

namespace {
/// Free frames with no cap would otherwise never let time pass.
constexpr Nanos shortestFrame = 100us;
/// Often enough for a steady mean, and at no rate that ticks or frames could lock on to.
constexpr Cost keyGaps{5ms, 45ms};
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

Machine::Swap Machine::swap(WallTime ready)
{
    const Rate& refresh = m_scenario.refresh;
    WallTime shown = std::max(ready, m_shown.front() + (settings().vsync ? refresh.interval() : shortestFrame));
    if (settings().vsync && !m_scenario.variableRefresh) {
        m_refreshes =
            std::max(m_refreshes + 1, static_cast<std::int64_t>(toSeconds(ready.time_since_epoch()) * refresh.hertz()));
        while (WallTime{refresh.timeOf(m_refreshes)} < ready)
            ++m_refreshes;
        shown = WallTime{refresh.timeOf(m_refreshes)};
    }
    std::shift_right(m_shown.begin(), m_shown.end(), 1);
    m_shown.front() = shown;
    return {std::max(ready, m_shown.at(settings().vsync ? static_cast<std::size_t>(m_scenario.queue) : 0)), shown};
}

void Machine::addFrame(WallTime shown, const FrameDetail& detail)
{
    m_recorder.addFrame(shown, detail);
    m_recorder.addLoopRecords(m_keys);
    m_keys.inputs.clear();
}

void Machine::giveKeys(WallTime until, InputRecord tick)
{
    for (; m_nextKey <= until; m_nextKey += randomCost(keyGaps, m_keyGaps)) {
        tick.received = m_nextKey;
        m_keys.inputs.push_back(tick);
    }
}

} // namespace tickwork

#include "stepper.h"

#include <algorithm>

namespace tickwork {

Stepper::Stepper(const LoopSettings& settings)
    : m_rate(settings.ups), m_maxLag(settings.maxLag), m_clock{.speed = settings.speed}
{
}

void Stepper::reschedule(WallTime now)
{
    m_clock.gameAnchor = m_clock.at(now);
    m_clock.wallAnchor = now;
    m_changedAt = now;
    m_onSchedule = false;
}

void Stepper::setRate(Rate rate, WallTime now)
{
    if (rate == m_rate)
        return;
    reschedule(now);
    m_rate = rate;
    m_rateAnchor = m_simulated;
    m_rateAnchorTick = m_ticks;
}

void Stepper::setSpeed(double speed, WallTime now)
{
    if (speed == m_clock.speed)
        return;
    reschedule(now);
    m_clock.speed = speed;
}

void Stepper::setRunning(bool running, WallTime now)
{
    m_clock.isCoasting = false;
    if (running == m_clock.running)
        return;
    reschedule(now);
    m_clock.running = running;
    m_stepsRequested = 0;
}

void Stepper::pause(WallTime now)
{
    if (!m_clock.running)
        return;
    setRunning(false, now);
    m_clock.isCoasting = std::isfinite(m_clock.speed);
    m_pausedAt = m_clock.gameAnchor;
}

void Stepper::resume(WallTime now, Nanos drawnBehind)
{
    GameTime from = m_simulated + drawnBehind;
    // After a short pause the frames have not got there yet.
    if (m_clock.isCoasting && std::isfinite(m_clock.speed))
        from = std::min(from, m_pausedAt + scaled(now - m_changedAt, m_clock.speed));
    // A loop that was behind still owes its ticks.
    if (!m_clock.running && m_clock.gameAnchor - m_simulated <= std::max(drawnBehind, m_rate.interval()))
        m_clock.gameAnchor = from;
    setRunning(true, now);
}

void Stepper::requestStep(bool coast)
{
    m_clock.isCoasting = m_clock.isCoasting && coast;
    if (!m_clock.running)
        ++m_stepsRequested;
}

void Stepper::follow(const TickCue& cue, WallTime now)
{
    if (cue.shift > m_clock.shift && m_clock.followsWall())
        m_shiftedAt = std::min(std::max(m_clock.when(timeAfter(1)), m_shiftedAt), now);
    m_clock.setShift(cue.shift);
    m_cue = cue;
}

Stepper::Action Stepper::next(WallTime now)
{
    Run run{.number = m_ticks + 1, .due = now, .time = timeAfter(1)};
    if (!m_clock.followsWall())
        return m_clock.running || m_stepsRequested > 0 ? Action{run} : Idle{};

    run.due = std::max({m_clock.when(run.time), m_changedAt, m_shiftedAt});
    if (m_simulated < m_cue.needed && m_cue.calledAt > m_changedAt)
        run.due = std::min(run.due, m_cue.calledAt);
    if (now < run.due)
        return Wait{run.due};

    if (m_maxLag && now - run.due > *m_maxLag) {
        run.due = now - *m_maxLag;
        run.dropped = std::max(m_clock.at(run.due) - run.time, 0ns);
        m_clock.gameAnchor -= run.dropped;
        m_lost += run.dropped;
    }
    if (m_onSchedule)
        run.period = scaled(m_rate.interval(), 1 / m_clock.speed);
    m_onSchedule = run.due > m_changedAt;
    return run;
}

void Stepper::tickFinished()
{
    const GameTime time = timeAfter(1);
    // A tick that frames coast to is the one that was coming anyway. Any other step is extra, and leaves what was owed.
    if (m_clock.isCoasting)
        m_clock.gameAnchor = std::max(m_clock.gameAnchor, time);
    else if (!m_clock.followsWall())
        m_clock.gameAnchor += time - m_simulated;
    m_stepsRequested = std::max(m_stepsRequested - 1, 0);
    m_simulated = time;
    ++m_ticks;
}

Ledger Stepper::ledger(WallTime now) const
{
    const GameTime due = std::max(m_clock.at(now), m_simulated);
    return {.simulated = m_simulated.time_since_epoch(),
            .owed = due - m_simulated,
            .lost = m_lost,
            .running = due.time_since_epoch() + m_lost,
            .aligned = m_clock.shift};
}

std::int64_t Stepper::snapshotStride() const
{
    constexpr double mostSnapshotsPerSecond = 400;
    if (!m_clock.followsWall())
        return 1;
    return static_cast<std::int64_t>(std::ceil(m_rate.hertz() * m_clock.speed / mostSnapshotsPerSecond));
}

} // namespace tickwork

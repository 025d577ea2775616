#include "predictor.h"

#include <utility>

namespace tickwork {

void Predictor::configure(const LoopSettings& settings, PredictionState copies)
{
    if (!settings.prediction)
        m_obstacle = PredictionState::Off;
    else if (copies != PredictionState::On)
        m_obstacle = copies;
    else if (settings.speed == LoopSettings::maxSpeed)
        m_obstacle = PredictionState::AtMaxSpeed;
    else
        m_obstacle.reset();
}

std::optional<WallTime> Predictor::nextStart(WallTime now, WallTime tickDue) const
{
    if (m_obstacle || !m_isOutdated)
        return std::nullopt;
    // Frames have nothing to blend towards until the first one after a snapshot is there.
    if (m_ticksAhead == 0 && isOn())
        return now;
    // No other may hold up the real tick, which will show the input anyway.
    const WallTime start = std::max(m_gate.notBefore(), now);
    return start + (m_ticksAhead > 0 ? m_gate.cost() : 0ns) < tickDue ? std::optional(start) : std::nullopt;
}

std::optional<Nanos> Predictor::ran(const Attempt& attempt, const Stepper& stepper)
{
    m_isOutdated = false;
    m_gate.ran(attempt.start, attempt.end, scaled(stepper.snapshotGap(), 1 / stepper.clock().speed), attempt.threw);
    if (!isOn() || attempt.threw)
        return std::nullopt;
    // Frames could blend as soon as the first one was there, so a later one is no later than that.
    if (std::exchange(m_ticksAhead, attempt.ticks) == 0)
        m_lateness = attempt.end - std::max(m_lastDue, stepper.clock().wallAnchor);
    return m_lateness;
}

void Predictor::tickFinished(WallTime due)
{
    m_lastDue = due;
    m_ticksAhead = std::max<std::int64_t>(m_ticksAhead - 1, 0);
}

void Predictor::predictionGone()
{
    m_ticksAhead = 0;
    m_isOutdated = true;
}

} // namespace tickwork

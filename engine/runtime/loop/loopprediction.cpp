// Prediction: after each real snapshot, and again whenever input changes, the next one is made early from a copy of the
// game. Frames blend towards it, and so need not stay a tick behind. With no new input it is exact.
#include "cost.h"
#include "gameloop.h"
#include "timer.h"

namespace tickwork {

PredictionState GameLoop::predictionState() const
{
    if (!m_settings.prediction)
        return PredictionState::Off;
    if (!m_start.recording->game()->copy)
        return PredictionState::CannotCopy;
    return m_settings.speed == LoopSettings::maxSpeed ? PredictionState::AtMaxSpeed : m_gate.state();
}

Nanos GameLoop::drawnBehind() const
{
    return predictionState() == PredictionState::On ? 0ns : m_stepper.snapshotGap();
}

/// Empty if none is wanted before the next real tick.
std::optional<WallTime> GameLoop::nextPrediction(WallTime tickDue) const
{
    if (predictionState() != m_gate.state() || !m_isPredictionStale || m_play->ticksLeft() <= 0)
        return std::nullopt;
    // Frames have nothing to blend towards until the first one after a snapshot is there.
    if (m_predictedTicks == 0 && m_gate.state() == PredictionState::On)
        return WallTime{};
    // No other may hold up the real tick, which will show the input anyway.
    const WallTime start = std::max(m_gate.notBefore(), Timer::now());
    return start + (m_predictedTicks > 0 ? m_gate.cost() : 0ns) < tickDue ? std::optional(m_gate.notBefore())
                                                                          : std::nullopt;
}

void GameLoop::predict()
{
    const WallTime start = Timer::now();
    const std::int64_t ticks =
        std::clamp<std::int64_t>(m_stepper.snapshotStride() - m_unpublishedTicks, 1, m_play->ticksLeft());
    Scene& scene = m_start.frames->beginWrite(start);
    bool threw = false;
    m_probe.setMuted(true);
    try {
        m_play->predict(ticks, m_input.waiting(), m_stepper.rate(), scene);
    } catch (const std::runtime_error&) {
        // If the real tick throws too, that will stop the game. With other input it may not.
        threw = true;
        m_probe.enterCall(nullptr);
    }
    m_probe.setMuted(false);
    Timer::work(ticks * randomCost(m_settings.tickCost, m_predictionCosts),
                [this] { return m_link.isStopRequested(); });

    const WallTime end = Timer::now();
    m_isPredictionStale = false;
    m_gate.ran(start, end, scaled(m_stepper.snapshotGap(), 1 / m_settings.speed), threw);
    if (m_gate.state() != PredictionState::On) {
        dropPrediction();
    } else if (!threw) {
        const GameTime time = m_stepper.timeAfter(ticks);
        // Frames could blend as soon as the first one was there.
        if (m_predictedTicks == 0)
            m_predictionLateness = end - std::max(m_lastDue, m_stepper.clock().wallAnchor);
        m_start.frames->publish(scene, {time, m_play->tick() + ticks, m_predictionLateness, true}, false);
        m_predictedTicks = ticks;
        if (!m_play->isReplaying())
            noteInputs(m_input.waiting(), {{}, m_play->tick() + 1, time, start, end});
    }
    publishStatus();
}

void GameLoop::dropPrediction()
{
    m_start.frames->dropPrediction();
    m_predictedTicks = 0;
}

} // namespace tickwork

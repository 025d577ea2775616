#pragma once

#include "predictiongate.h"
#include "stepper.h"

namespace tickwork {

/// Decides when to predict, and whether the result is shown. It is told the time and never sleeps, so the loop thread
/// and the simulator drive the same one.
///
/// After each real snapshot, and again whenever input changes, the next snapshot is made early from a copy of the game.
/// Frames blend towards it, and so need not stay a tick behind. With no new input it is exact.
class Predictor {
public:
    /// `copies` is On if the game's copies may be used, and otherwise says why not.
    void configure(const LoopSettings& settings, PredictionState copies);

    PredictionState state() const { return m_obstacle.value_or(m_gate.state()); }
    bool isOn() const { return state() == PredictionState::On; }
    /// How far behind the clock frames must stay, in game time, to have two snapshots to blend.
    Nanos drawnBehind(const Stepper& stepper) const { return isOn() ? 0ns : stepper.snapshotGap(); }
    /// A prediction is drawn as soon as it is made, so keeping ticks in step would add nothing.
    std::optional<Nanos> intervalToAlign(const LoopSettings& settings, const Stepper& stepper) const
    {
        return settings.alignTicks && !isOn() ? std::optional(stepper.rate().interval()) : std::nullopt;
    }
    /// How many ticks ahead of the game the prediction on show is; 0 if there is none.
    std::int64_t ticksAhead() const { return m_ticksAhead; }

    /// When to start the next prediction. Empty if none is wanted before the real tick that is due at `tickDue`.
    std::optional<WallTime> nextStart(WallTime now, WallTime tickDue) const;

    struct Attempt {
        WallTime start;
        WallTime end;
        std::int64_t ticks;
        bool threw = false;
    };
    /// If the prediction is to be shown, returns the lateness for its stamp.
    std::optional<Nanos> ran(const Attempt& attempt, const Stepper& stepper);

    /// Something has happened that may change the next tick.
    void inputChanged() { m_isOutdated = true; }
    /// The game or its settings have changed, so predictions that were given up deserve a trial.
    void reconsider() { m_gate.reconsider(); }
    void tickFinished(WallTime due);
    /// The prediction on show has been dropped, or a real snapshot has taken its place.
    void predictionGone();

private:
    /// Why there are no predictions at all, whatever they would cost.
    std::optional<PredictionState> m_obstacle = PredictionState::Off;
    PredictionGate m_gate;
    std::int64_t m_ticksAhead = 0;
    bool m_isOutdated = true;
    WallTime m_lastDue{};
    Nanos m_lateness{};
};

} // namespace tickwork

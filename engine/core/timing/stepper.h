#pragma once

#include "gameclock.h"

#include <tickwork/loopsettings.h>

#include <optional>
#include <variant>

namespace tickwork {

/// Where the running time went, in game time.
struct Ledger {
    Nanos simulated{};
    Nanos owed{};
    Nanos lost{};
    Nanos running{};
    /// The part of `running` that comes from keeping in step with the display. It may be negative.
    Nanos aligned{};
};

/// Decides when ticks run. It is told the time and never sleeps, so tests and the simulator can drive it.
/// It starts paused.
class Stepper {
public:
    struct Run {
        std::int64_t number = 0; ///< From 1, without gaps.
        WallTime due{};
        GameTime time{}; ///< Simulated once this tick has run.
        Nanos dropped{}; ///< Lost just before it.
        /// The wall time that should lie between this tick and the last; empty if no schedule joins them.
        std::optional<Nanos> period{};
    };
    struct Wait {
        WallTime until;
    };
    struct Idle {};
    using Action = std::variant<Run, Wait, Idle>;

    Stepper() : Stepper(LoopSettings{}) {}
    explicit Stepper(const LoopSettings& settings);

    /// None of these may come between a `Run` and its `tickFinished`.
    void setRate(Rate rate, WallTime now);
    void setSpeed(double speed, WallTime now);
    void setMaxLag(std::optional<Nanos> maxLag) { m_maxLag = maxLag; }
    void setRunning(bool running, WallTime now);
    /// Stops the clock so that frames coast to the newest tick.
    void pause(WallTime now);
    /// Starts the clock where frames that came to rest on the newest tick can go on without a jump or a wait. They draw
    /// `drawnBehind` behind the clock. This may add up to that much to the running time.
    void resume(WallTime now, Nanos drawnBehind);
    /// One more tick while paused. Frames jump to it, unless they may `coast`.
    void requestStep(bool coast = false);
    void cancelSteps() { m_stepsRequested = 0; }
    void follow(const TickCue& cue, WallTime now);

    Action next(WallTime now);
    void tickFinished();

    Rate rate() const { return m_rate; }
    const GameClock& clock() const { return m_clock; }
    std::int64_t ticks() const { return m_ticks; }
    GameTime simulated() const { return m_simulated; }
    /// The game time once this many more ticks have run.
    GameTime timeAfter(std::int64_t ticks) const
    {
        return m_rateAnchor + m_rate.timeOf(m_ticks + ticks - m_rateAnchorTick);
    }
    Ledger ledger(WallTime now) const;

    /// Ticks from one snapshot to the next: no display needs one every millisecond.
    std::int64_t snapshotStride() const;
    Nanos snapshotGap() const { return m_rate.timeOf(snapshotStride()); }

private:
    void reschedule(WallTime now);

    Rate m_rate;
    std::optional<Nanos> m_maxLag;
    GameClock m_clock;
    GameTime m_rateAnchor{};
    std::int64_t m_rateAnchorTick = 0;
    std::int64_t m_ticks = 0;
    GameTime m_simulated{};
    Nanos m_lost{};
    /// Time owed from before a change of schedule falls due at that change, and is not late until then.
    WallTime m_changedAt{};
    /// A tick that a shift has brought forward is not late before that shift.
    WallTime m_shiftedAt{};
    TickCue m_cue;
    GameTime m_pausedAt{};
    bool m_onSchedule = false;
    int m_stepsRequested = 0;
};

} // namespace tickwork

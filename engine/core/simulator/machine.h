#pragma once

#include "cost.h"
#include "simulator.h"

namespace tickwork {

/// What every simulated loop runs on: the costs, the display, and the record of what happened. Wall time starts at 0.
class Machine {
public:
    Machine(const Scenario& scenario, TraceRecorder& recorder);

    const Scenario& scenario() const { return m_scenario; }
    const LoopSettings& settings() const { return m_scenario.settings; }
    bool isOver(WallTime now) const;

    /// Runs and records a tick. Returns when it ends.
    WallTime runTick(WallTime due, WallTime start, Nanos lost, std::optional<Nanos> period);
    /// When a frame that starts now is ready to swap.
    WallTime paint(WallTime start);
    struct Swap {
        WallTime returned;
        WallTime shown;
    };
    /// For a frame that is ready.
    Swap swap(WallTime ready);
    /// A simulated trace gives each frame the time at which it is on screen.
    void addFrame(WallTime shown, const FrameDetail& detail);

    /// Keys are pressed at random moments. This is the next one that no tick has had.
    WallTime nextKey() const { return m_nextKey; }
    /// Gives a tick all the keys up to `until`.
    void giveKeys(WallTime until, InputRecord tick);

    std::int64_t ticks() const { return m_ticks; }
    Nanos tickWork() const { return m_tickWork; }
    Nanos lost() const { return m_lost; }

private:
    const Scenario& m_scenario;
    TraceRecorder& m_recorder;
    /// Apart, so that every loop meets the same costs in the same order.
    Random m_tickCosts;
    Random m_frameCosts;
    std::optional<WallTime> m_end;
    std::int64_t m_ticks = 0;
    std::size_t m_frames = 0;
    std::int64_t m_refreshes = 0;
    /// When the last few frames are on screen, newest first.
    std::array<WallTime, Scenario::longestQueue + 1> m_shown{};
    Random m_keyGaps;
    WallTime m_nextKey{};
    Trace m_keys;
    Nanos m_tickWork{};
    Nanos m_lost{};
    bool m_hasHitched = false;
};

/// The three loops that tick and paint on one thread.
void runSingleThreaded(LoopKind kind, Machine& machine);
/// The product's own Stepper, Playhead and FrameScheduler.
void runTickwork(Machine& machine);

} // namespace tickwork

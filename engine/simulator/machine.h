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
    /// When the swap of a frame that is ready returns.
    WallTime swap(WallTime ready);
    void addFrame(WallTime swap, const FrameDetail& detail) { m_recorder.addFrame(swap, detail); }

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
    WallTime m_lastSwap{};
    Nanos m_tickWork{};
    Nanos m_lost{};
    bool m_hasHitched = false;
};

/// The three loops that tick and paint on one thread.
void runSingleThreaded(LoopKind kind, Machine& machine);
/// The product's own Stepper, Playhead and FrameScheduler.
void runTickwork(Machine& machine);

} // namespace tickwork

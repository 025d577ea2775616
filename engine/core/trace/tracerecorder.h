#pragma once

#include "playhead.h"
#include "runsummary.h"
#include "trace.h"

#include <memory>

namespace tickwork {

/// What a frame showed, from the Playhead's choice. The caller adds the frame's own times.
FrameDetail describeFrame(const Playhead::Choice& choice, std::span<const Stamp> stamps, const GameClock& clock);

/// Builds the trace and the summary of one of our own runs, live or simulated. It applies the definitions of interval
/// error, animation error, delay and input latency, so that they stand in one place.
class TraceRecorder {
public:
    /// History covers at least this long, unless that takes more than `historyRecords` of one kind.
    static constexpr Nanos historyTime = 60s;
    static constexpr std::size_t historyRecords = 120'000;

    TraceRecorder();

    void setRefresh(std::optional<Nanos> refresh) { m_trace.refresh = refresh; }
    /// The time of the run's first tick, if frames can be added before that tick's record is.
    void noteFirstTick(WallTime start);
    void addTick(const TickRecord& tick);
    /// The loop thread's records: ticks, inputs, spans and new names.
    void addLoopRecords(const Trace& batch);
    void addFrame(WallTime swap, FrameDetail detail);
    void addSwap(WallTime swap);
    /// The next frame does not follow on from the last: frames stopped on purpose.
    void breakFrames();

    /// Also collects each finished record in `copy`, whose owner empties it. Null stops that.
    void copyTo(Trace* copy) { m_copy = copy; }

    const Trace& trace() const { return m_trace; }
    const RunSummary& summary() const { return *m_summary; }

private:
    std::optional<Nanos> judgeOnScreen(WallTime shown, FrameDetail& detail);
    bool resolve(InputRecord& input) const;
    void resolveInputs();
    template <typename Record, typename... Parallel>
    void append(std::vector<Record> Trace::*column, const Record& record, Parallel... parallel);

    Trace m_trace;
    Trace* m_copy = nullptr;
    std::unique_ptr<RunSummary> m_summary = std::make_unique<RunSummary>();
    std::optional<WallTime> m_firstTick;
    std::optional<WallTime> m_previousSwap;
    std::optional<std::pair<WallTime, FrameDetail>> m_previousShown;
    std::size_t m_unresolvedInputs = 0;
};

} // namespace tickwork

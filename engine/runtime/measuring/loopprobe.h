#pragma once

#include "gamesession.h"
#include "guarded.h"
#include "nameindex.h"
#include "predictiongate.h"
#include "stepper.h"
#include "trace.h"

#include <atomic>

namespace tickwork {

/// How far a run has come, by the clock.
struct RunProgress {
    struct Moment {
        WallTime wall;
        Nanos cpu;

        static Moment now();
    };

    Stepper stepper;
    PredictionState prediction = PredictionState::Off;
    bool hasStarted = false; ///< The game's `init` has returned.
    bool readsEnter = false; ///< The game has asked about that key, so the window must leave it alone.
    std::optional<Moment> firstTick;
    std::optional<Moment> end;
    /// When the clock last began to run, and for how long it has stood still since the first tick.
    WallTime resumedAt{};
    Nanos paused{};
    /// Of the last scene, once the run has ended without a failure.
    std::optional<std::uint64_t> sceneHash;
};

/// Measures one run from inside the loop thread: its ticks, inputs and spans wait here until the GUI
/// thread collects them. It has fixed room, and counts what does not fit.
class LoopProbe : public SpanSink {
public:
    static constexpr std::size_t mostNames = 256;

    /// These are for the loop thread.
    void prepare();
    void setProgress(const RunProgress& progress) { m_progress.exchange(progress); }
    void addTick(const TickRecord& tick);
    void addInput(const InputRecord& input);
    void setNewestScene(const Scene& scene);
    /// Ticks that a seek or a check runs are not part of the trace.
    void setMuted(bool muted) { m_muted = muted; }
    void beginSpan(std::string_view name) override;
    void endSpan() override;
    void enterCall(const char* call) override;

    /// These are for any thread. `batch` is replaced by the records since the last call, with only the new names.
    void takeRecords(Trace& batch);
    RunProgress progress() const { return m_progress.copy(); }
    /// What the newest scene watches.
    std::vector<WatchedValue> watched() const { return m_watched.copy(); }
    std::int64_t recordsDropped() const { return m_dropped; }
    /// The game's call that is under way, or null; and a count that changes with each call, so that a hang can be seen.
    const char* currentCall() const { return m_currentCall; }
    std::uint64_t callCount() const { return m_callCount; }

private:
    template <typename Record>
    void add(std::vector<Record> Trace::*column, const Record& record);
    std::optional<std::uint32_t> nameIndex(std::string_view name);

    Guarded<RunProgress> m_progress;
    Guarded<Trace> m_records;
    Guarded<std::vector<WatchedValue>> m_watched;
    std::atomic<std::int64_t> m_dropped = 0;
    std::atomic<const char*> m_currentCall = nullptr;
    std::atomic<std::uint64_t> m_callCount = 0;

    NameIndex m_names{mostNames};
    std::vector<std::pair<std::optional<std::uint32_t>, WallTime>> m_openSpans;
    bool m_muted = false;
};

} // namespace tickwork

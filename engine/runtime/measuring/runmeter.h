#pragma once

#include "loopprobe.h"
#include "recentfigures.h"
#include "swapqueue.h"
#include "tracerecorder.h"

#include <tickwork/loopstats.h>

#include <QJsonObject>

namespace tickwork {

enum class ViewKind { Widget, Direct, Host };
/// As options, reports and saved settings spell it.
QString nameOf(ViewKind kind);

/// The GUI thread's side of measurement: it joins the loop's records and a view's frames into one trace.
class RunMeter {
public:
    /// All that it has of one run.
    struct Measurement {
        std::shared_ptr<LoopProbe> probe{};
        std::unique_ptr<TraceRecorder> recorder = std::make_unique<TraceRecorder>();
        std::optional<RunProgress> abandoned{};
        std::int64_t swapsDropped = 0;
        Nanos hidden{};
    };

    /// Starts a new run's trace, or goes on with an earlier one's. Returns the one before.
    Measurement exchangeRun(Measurement run);
    /// Ends the measurement of a run whose game hangs, and so cannot end it itself.
    void abandonRun();

    /// Views take turns: frames are counted from the first that is still attached.
    void attachView(const QObject* view, ViewKind kind);
    void detachView(const QObject* view);
    bool hasView() const { return !m_views.empty(); }
    /// Where this view reports the present run's frames; null unless it is the one that is counted.
    std::shared_ptr<SwapQueue> logFor(const QObject* view) const;

    /// Brings the trace up to now. The engine also does it, ten times a second.
    void collect();
    /// As of the last `collect`.
    TraceRecorder& recorder() { return *m_run.recorder; }
    const Trace& trace() const { return m_run.recorder->trace(); }
    const VsyncStatus& vsync() const { return m_vsync; }
    RunProgress progress() const { return m_run.abandoned.value_or(m_run.probe->progress()); }
    /// What the newest scene watches.
    std::vector<WatchedValue> watched() const { return m_run.probe->watched(); }
    /// Records that came while the GUI thread was blocked for too long to keep them.
    std::int64_t recordsDropped() const { return m_run.probe->recordsDropped() + m_run.swapsDropped; }

    LoopStats stats(const RecentFigures& recent) const;
    /// These two collect first.
    RecentFigures recent();
    QJsonObject report(const QString& game, const LoopSettings& settings);

private:
    bool areTicksInStep() const;
    void addSwaps(const RunProgress& progress);

    Measurement m_run;
    std::shared_ptr<SwapQueue> m_log;
    Trace m_records;
    SwapQueue::Batch m_swaps;
    std::vector<std::pair<const QObject*, ViewKind>> m_views;
    VsyncStatus m_vsync;
};

} // namespace tickwork

#pragma once

#include "looplink.h"
#include "recentfigures.h"
#include "tracerecorder.h"
#include "vsyncstatus.h"

#include <tickwork/loopstats.h>

#include <QJsonObject>

namespace tickwork {

/// The GUI thread's side of measurement: it joins the loop's records and a view's frames into one trace.
class RunMeter {
public:
    RunMeter();

    /// Starts an empty trace.
    void beginRun(std::shared_ptr<LoopLink> link);
    /// Frames count only while the loop thread runs.
    void setLoopRunning(bool running) { m_loopRunning = running; }

    /// Views take turns: frames are counted from the first that is still attached.
    void attachView(const QObject* view);
    void detachView(const QObject* view);
    bool hasView() const { return !m_views.empty(); }
    void addFrame(const QObject* view, WallTime swap, const FrameDetail& detail, bool followsOn);
    void addSwap(const QObject* view, const VsyncStatus& vsync);
    /// Empty with no view.
    const std::optional<VsyncStatus>& vsync() const { return m_vsync; }

    /// Brings the trace up to now. The engine also does it, ten times a second.
    void collect();
    TraceRecorder& recorder() { return *m_recorder; }
    const Trace& trace() const { return m_recorder->trace(); }
    LoopStats stats(const RecentFigures& recent) const;
    QJsonObject report(const QString& game, bool vsyncRequested);

private:
    bool isCounted(const QObject* view) const;

    std::shared_ptr<LoopLink> m_link;
    bool m_loopRunning = false;
    std::unique_ptr<TraceRecorder> m_recorder;
    Trace m_batch;
    std::vector<const QObject*> m_views;
    std::optional<VsyncStatus> m_vsync;
};

} // namespace tickwork

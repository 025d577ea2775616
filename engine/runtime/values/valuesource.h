#pragma once

#include "valuefiller.h"
#include "workerthread.h"

namespace tickwork {

/// One run's log, and the way to get what that does not hold: a *scan*, which plays the run's recording from its start
/// in a second game, on a thread of its own. It lives on the GUI thread.
class ValueSource {
public:
    using Snapshot = std::function<RecordingSnapshot()>;

    /// `recordedLength` counts the ticks that a scan may get before the log has heard of them. `snapshot` is empty if
    /// there is no recording.
    ValueSource(std::shared_ptr<ValueLog> log, std::int64_t recordedLength, Snapshot snapshot);
    ValueSource(const ValueSource&) = delete;
    ValueSource& operator=(const ValueSource&) = delete;
    ~ValueSource() { cancelScan(); }

    ValueLog& log() const { return *m_log; }
    const std::shared_ptr<ValueLog>& sharedLog() const { return m_log; }
    std::int64_t length() const { return std::max(m_recordedLength, m_log->lastTick()); }
    /// As the log's, which it returns. If the run `keepsLength`, the later ticks were wrong, and will come again.
    std::shared_ptr<ValueLog> cutAfter(std::int64_t tick, bool keepsLength);

    /// Whether a scan could get this tick.
    bool canReach(std::int64_t tick) const { return m_snapshot && tick <= m_reachable; }
    RecordingSnapshot snapshot() const { return m_snapshot(); }
    /// If the summary lacks some of the run, the scan goes on to the end. Should its game crash, the present run's
    /// replay gets the mark only if this `isPresent`.
    void scan(RecordingSnapshot recording, const ValueLog::Selection& wanted, bool isPresent);
    /// From 0 to 1; empty if no scan is under way.
    std::optional<double> progress() const;
    /// True once, when a scan has ended.
    bool finishScan();
    /// Whether the last scan for these labels had all of these ticks, so that another would bring nothing.
    bool wasScanned(const ValueLog::Selection& wanted) const;
    void forgetScan(const std::vector<std::string>& labels) { m_scanned.erase(labels); }
    /// Waits for the second game to end, unless that hangs.
    void cancelScan();
    /// What went wrong in a scan; otherwise empty.
    const QString& problem() const { return m_problem; }

private:
    struct Shared {
        ValueLog::Selection wanted;
        std::atomic<bool> isCancelled = false;
        std::atomic<double> done = 0;
        Guarded<std::optional<ValueFiller::Outcome>> outcome;
    };

    std::shared_ptr<ValueLog> m_log;
    std::int64_t m_recordedLength;
    Snapshot m_snapshot;
    std::int64_t m_reachable = std::numeric_limits<std::int64_t>::max();
    QString m_problem;
    std::map<std::vector<std::string>, TickRange> m_scanned;
    std::shared_ptr<Shared> m_scan;
    std::optional<WorkerThread> m_thread;
};

} // namespace tickwork

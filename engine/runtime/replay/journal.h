#pragma once

#include "keptruns.h"
#include "recording.h"
#include "waiter.h"
#include "workerthread.h"

#include <QFile>

#include <atomic>

namespace tickwork {

/// Does a recording's disk work, on a thread of its own: it spools a long one, and keeps its files up to date.
class Journal {
    Q_DECLARE_TR_FUNCTIONS(Journal)

public:
    /// `asked` is the file that the user asked for, which may be open already. It may be null. `runs` gets each run
    /// that a take-over abandons and, with `keepsAll`, also the one that goes on.
    Journal(std::shared_ptr<Recording> recording, std::unique_ptr<QFile> asked, std::optional<KeptRuns> runs,
            bool keepsAll);
    ~Journal();

    /// Completes the files. Nothing is written after this.
    void finish();
    /// Why recording stopped, once each.
    std::vector<QString> takeProblems();
    /// The lengths of the abandoned runs that it has saved, once each.
    std::vector<std::int64_t> takeLongerRuns() { return m_longerRuns.exchange({}); }
    /// The present run's file among the last runs; empty until it has one.
    QString keptPath() const { return m_keptPath.copy(); }
    /// The file that was asked for lacks some of the run.
    bool fileFailed() const { return m_fileFailed; }

private:
    struct Output {
        std::unique_ptr<QFile> file;
        std::int64_t written = 0;
    };

    void run();
    /// Up to `size`, and then `ending`.
    void write(Output& output, std::int64_t size, const std::string& ending);
    void writeAsked(bool last);
    void writeKept(bool last);
    void writeKeptUpTo(std::int64_t size, const std::string& ending);
    std::string ending(bool last) const;
    void spool();

    std::shared_ptr<Recording> m_recording;
    /// A run that has added nothing to this is not worth keeping.
    std::int64_t m_firstSize = m_recording->bytes().size();
    /// Unlike a rerun, or what the last build left.
    bool m_isStartInAFile = m_recording->wasRead();
    Output m_asked;
    /// Empty once it has failed.
    std::optional<KeptRuns> m_runs;
    bool m_keepsAll;
    Output m_kept;
    Guarded<QString> m_keptPath;
    Guarded<std::vector<std::int64_t>> m_longerRuns;
    std::atomic<bool> m_fileFailed = false;
    Guarded<std::vector<QString>> m_problems;
    Waiter m_waiter;
    WorkerThread m_thread;
};

} // namespace tickwork

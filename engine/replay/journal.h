#pragma once

#include "recording.h"
#include "waiter.h"
#include "workerthread.h"

#include <QFile>

#include <atomic>

namespace tickwork {

/// Does a recording's disk work, on a thread of its own: it spools a long one, and keeps a replay file up to date.
class Journal {
    Q_DECLARE_TR_FUNCTIONS(Journal)

public:
    /// With an empty path it only spools.
    Journal(std::shared_ptr<Recording> recording, QString path);
    ~Journal();

    /// Completes the file. Nothing is written after this.
    void finish();
    /// Why recording stopped, once each.
    std::vector<QString> takeProblems();
    bool fileFailed() const { return m_fileFailed; }

private:
    void run();
    void writeFile(QFile& file, bool last);
    void spool();

    std::shared_ptr<Recording> m_recording;
    QString m_path;
    std::int64_t m_written = 0;
    bool m_spoolFailed = false;
    std::atomic<bool> m_fileFailed = false;
    Guarded<std::vector<QString>> m_problems;
    Waiter m_waiter;
    WorkerThread m_thread;
};

} // namespace tickwork

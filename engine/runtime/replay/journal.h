#pragma once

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
    /// `asked` is the file that the user asked for, which may be open already. `kept` is the path of the run's place
    /// among the last runs. Either may be empty.
    Journal(std::shared_ptr<Recording> recording, std::unique_ptr<QFile> asked, const QString& kept);
    ~Journal();

    /// Completes the files. Nothing is written after this.
    void finish();
    /// Why recording stopped, once each.
    std::vector<QString> takeProblems();
    /// The file that was asked for lacks some of the run.
    bool fileFailed() const { return m_fileFailed; }

private:
    struct Output {
        std::unique_ptr<QFile> file;
        std::int64_t written = 0;
    };

    void run();
    void write(Output& output, bool last);
    void writeAsked(bool last);
    void writeKept(bool last);
    void spool();

    std::shared_ptr<Recording> m_recording;
    /// A run that has added nothing to this is not worth keeping.
    const std::int64_t m_firstSize = m_recording->bytes().size();
    Output m_asked;
    Output m_kept;
    std::atomic<bool> m_fileFailed = false;
    Guarded<std::vector<QString>> m_problems;
    Waiter m_waiter;
    WorkerThread m_thread;
};

} // namespace tickwork

#pragma once

#include "journal.h"
#include "keptruns.h"

namespace tickwork {

/// Holds an engine's present recording and its journal, from one run to the next.
class RecordingKeeper {
public:
    ~RecordingKeeper();

    /// The next recording is also written here. Those after it go to new files beside it, numbered from 2.
    /// Throws a UserError if the file cannot be opened, or another run has it.
    void setPath(const QString& path);
    /// Where the present recording is written, or empty.
    const QString& path() const { return m_presentPath; }
    /// From now on a crash saves the run there and, with `keepsAll`, every run is saved there as it goes. `crashCopy`
    /// is one more path for a crash's run, or empty.
    void keepIn(const KeptRuns& runs, bool keepsAll, const QString& crashCopy = {});
    /// Newest first, without the present one.
    QFileInfoList lastRuns() const;

    /// Completes the file of the one before. Null keeps none.
    void keep(std::shared_ptr<Recording> recording);

    const std::shared_ptr<Recording>& recording() const { return m_recording; }
    std::vector<QString> takeProblems();
    bool anyFileFailed() const { return m_fileFailed; }

private:
    QString nextPath();
    void prepareForCrash();

    QString m_path;
    QString m_presentPath;
    /// The first file, claimed before its run starts.
    std::unique_ptr<QFile> m_firstFile;
    std::optional<KeptRuns> m_runs;
    bool m_keepsAll = false;
    QString m_keptPath;
    QString m_crashCopy;
    int m_fileNumber = 0;
    std::shared_ptr<Recording> m_recording;
    std::optional<Journal> m_journal;
    std::vector<QString> m_problems;
    bool m_fileFailed = false;
};

} // namespace tickwork

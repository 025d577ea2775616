#pragma once

#include "journal.h"

namespace tickwork {

/// Holds an engine's present recording and its journal, from one run to the next.
class RecordingKeeper {
public:
    /// The next recording is also written here. Those after it go to new files beside it, numbered from 2.
    void setPath(const QString& path) { m_path = path; }
    /// Completes the file of the one before. Null keeps none.
    void keep(std::shared_ptr<Recording> recording);

    const std::shared_ptr<Recording>& recording() const { return m_recording; }
    std::vector<QString> takeProblems();
    bool anyFileFailed() const { return m_fileFailed; }

private:
    QString nextPath();

    QString m_path;
    int m_fileNumber = 0;
    std::shared_ptr<Recording> m_recording;
    std::optional<Journal> m_journal;
    std::vector<QString> m_problems;
    bool m_fileFailed = false;
};

} // namespace tickwork

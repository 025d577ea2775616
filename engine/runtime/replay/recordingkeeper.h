#pragma once

#include "crashreport.h"
#include "journal.h"
#include "numberedpaths.h"

namespace tickwork {

/// Holds an engine's present recording and its journal, from one run to the next.
class RecordingKeeper {
public:
    ~RecordingKeeper();

    /// The next recording is also written here. Those after it go to new files beside it, numbered from 2.
    /// Throws a UserError if the file cannot be opened, or another run has it.
    void setPath(const QString& path);
    /// Where the present recording is written, or empty.
    const QString& path() const { return m_present.path; }
    /// From now on a crash or a take-over saves the run there and, with `keepsAll`, every run is saved as it goes.
    void keepIn(const KeptRuns& runs, bool keepsAll);
    /// They apply from the next recording, or from `prepareForCrash`.
    CrashReport::Extras& crashExtras() { return m_crashExtras; }
    void prepareForCrash();
    /// Newest first, without the present one.
    std::vector<KeptRuns::Entry> lastRuns() const;
    /// Puts a small recording that was made elsewhere among the last runs, if all runs are kept.
    void keepCopyOf(Recording& recording);

    /// Completes the file of the one before. Null keeps none.
    void keep(std::shared_ptr<Recording> recording);
    /// Makes room for other recordings without ending the present one, whose files stay open.
    void setAside();
    /// Completes the present one, and goes on with that.
    void bringBack();

    const std::shared_ptr<Recording>& recording() const { return m_present.recording; }
    std::vector<QString> takeProblems();
    /// As for a Journal.
    std::vector<std::int64_t> takeLongerRuns();
    bool anyFileFailed() const { return m_fileFailed; }

private:
    struct Kept {
        std::shared_ptr<Recording> recording;
        QString path;
        std::unique_ptr<Journal> journal;
    };

    NumberedPaths m_paths;
    /// The first file, claimed before its run starts.
    std::unique_ptr<QFile> m_firstFile;
    std::optional<KeptRuns> m_runs;
    bool m_keepsAll = false;
    CrashReport::Extras m_crashExtras;
    Kept m_present;
    Kept m_setAside;
    std::vector<QString> m_problems;
    bool m_fileFailed = false;
};

} // namespace tickwork

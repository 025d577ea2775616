#pragma once

#include "events.h"
#include "guarded.h"

#include <QCoreApplication>

namespace tickwork {

/// The files that a run's ticks have loaded, for any thread. The first few are kept in memory. The rest are read again
/// when a rewind needs them, so that opening model after model does not fill the memory.
class RecordedFiles {
    Q_DECLARE_TR_FUNCTIONS(RecordedFiles)

public:
    /// By their size on the disk. A loaded model is several times that.
    static constexpr std::int64_t mostKeptBytes = 16 << 20;

    /// A file that is not at its own path is looked for here.
    void setOtherFolder(const QString& folder)
    {
        m_state.with([&](auto& state) { state.otherFolder = folder; });
    }
    QString otherFolder()
    {
        return m_state.with([](const auto& state) { return state.otherFolder; });
    }
    /// With its contents, or only its path and hash.
    void note(std::int64_t tick, const std::shared_ptr<const LoadedFile>& file);
    void dropAfter(std::int64_t tick);

    /// These throw a UserError if a file is missing or has changed. This one checks all that later ticks load.
    void checkAfter(std::int64_t tick);
    /// The contents for a file that a replay names. Its `load` runs on another thread, which this waits for.
    std::shared_ptr<const LoadedFile> resolve(const Parameter& parameter, const LoadedFile& recorded);

private:
    struct Load {
        std::int64_t tick;
        LoadedFile name;
    };
    struct State {
        QString otherFolder;
        std::vector<Load> loads;
        std::vector<std::weak_ptr<const LoadedFile>> known;
        std::vector<std::shared_ptr<const LoadedFile>> kept;
        std::int64_t keptBytes = 0;
    };

    void remember(const std::shared_ptr<const LoadedFile>& file);
    std::shared_ptr<const LoadedFile> findInMemory(const LoadedFile& recorded);
    QString findOnDisk(const LoadedFile& recorded);

    Guarded<State> m_state;
};

} // namespace tickwork

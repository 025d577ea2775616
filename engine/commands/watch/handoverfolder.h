#pragma once

#include "replayfile.h"
#include "runplan.h"

#include <QDir>

namespace tickwork {

/// The folder through which `--watch` passes a run from one build to the next. The supervisor asks the running build to
/// leave; that saves its run and its state here, and ends; and the next build arrives where it left.
class HandoverFolder {
public:
    /// Names the folder to a build.
    static constexpr const char* variable = "TICKWORK_HANDOVER";
    /// Empty files, by which the processes tell each other how far they are.
    enum class Flag { Arrived, AskedToLeave, Left };

    struct State {
        /// Without its recording. No tick means the end of the run.
        Bookmark place{.isPaused = true, .takesOver = true};
        bool isFromFile = false;
        LoopSettings settings{};
        QString recordPath{};
        QString valuesPath{};
        /// Only the window itself reads this.
        QJsonObject window{};
    };

    explicit HandoverFolder(const QString& folder) : m_folder(folder) {}
    /// Empty unless a supervisor started this process.
    static std::optional<HandoverFolder> ofThisProcess();

    bool has(Flag flag) const { return QFileInfo::exists(pathOf(flag)); }
    void raise(Flag flag) const;
    void lowerFlags() const;

    /// These throw a UserError.
    void save(const State& state) const;
    /// No later build could make those values again.
    void save(Recording& recording, const ValueLog& values) const;
    std::optional<State> state() const;
    /// Null if none was left. That of a crash counts too.
    std::shared_ptr<Recording> run(const std::vector<GameInfo>& games) const;
    /// Null if none were left for that run.
    std::shared_ptr<ValueLog> values() const;
    QString crashPath() const { return m_folder.filePath("crash.twreplay"); }

private:
    QString pathOf(Flag flag) const { return m_folder.filePath(QString::number(static_cast<int>(flag)) + ".flag"); }
    QString runPath() const { return m_folder.filePath("run.twreplay"); }
    QString valuesPath() const { return m_folder.filePath("values"); }

    QDir m_folder;
};

} // namespace tickwork

#pragma once

#include <QFileInfo>

namespace tickwork {

/// The folder that holds a program's last runs, and those that crashed.
class KeptRuns {
public:
    /// Of each of the two kinds.
    static constexpr int mostRuns = 10;
    static constexpr std::int64_t mostBytes = 256 << 20;
    static constexpr std::int64_t largestRun = 64 << 20;

    enum class Kind { Run, Crash };

    explicit KeptRuns(QString folder) : m_folder(std::move(folder)) {}
    static KeptRuns ofProgram(const QString& program);

    QString newPath(Kind kind, const std::string& game) const;
    /// Both kinds, newest first.
    QFileInfoList files() const;
    /// Makes the folder, and removes the oldest files until another run fits.
    void makeRoom() const;
    /// Likewise for another crash, but a folder that is not there stays so.
    void makeRoomForCrash() const;

private:
    QFileInfoList filesOf(const QStringList& patterns) const;
    void prune(const QString& pattern) const;

    QString m_folder;
};

} // namespace tickwork

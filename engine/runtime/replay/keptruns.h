#pragma once

#include <QFileInfo>

namespace tickwork {

/// The folder that holds a program's last runs, and those that crashed. Any thread may use it.
///
/// Each kind has these limits to itself. The newest runs stay. An older one goes when as many newer ones are at least
/// as long, so quick restarts do not push a long run out.
class KeptRuns {
public:
    static constexpr std::size_t newestRuns = 10;
    static constexpr std::size_t mostRuns = 30;
    static constexpr std::int64_t mostBytes = 256 << 20;
    static constexpr std::int64_t largestRun = 64 << 20;

    enum class Kind { Run, Crash };
    struct Entry {
        QFileInfo file;
        std::int64_t ticks;
    };

    explicit KeptRuns(QString folder) : m_folder(std::move(folder)) {}
    static KeptRuns ofProgram(const QString& program);

    QString newPath(Kind kind, const std::string& game) const;
    /// Both kinds, newest first.
    std::vector<Entry> entries() const;
    /// Makes the folder, and removes files until another run fits.
    void makeRoom() const;
    /// Likewise for another crash, but a folder that is not there stays so.
    void makeRoomForCrash() const;

private:
    std::vector<Entry> entriesOf(const QStringList& patterns) const;
    void prune(const QString& pattern) const;

    QString m_folder;
};

} // namespace tickwork

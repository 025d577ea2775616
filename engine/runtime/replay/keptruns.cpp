#include "keptruns.h"

#include "replayfile.h"
#include "system.h"

#include <QDateTime>
#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

#include <set>

namespace tickwork {

KeptRuns KeptRuns::ofProgram(const QString& program)
{
    return KeptRuns(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/Tickwork/" + program);
}

QString KeptRuns::newPath(Kind kind, const std::string& game) const
{
    static const QRegularExpression unsafe("[^A-Za-z0-9_]");
    static std::atomic<int> number = 0;
    return QStringLiteral("%1/%2-%3-%4-%5-%6%7")
        .arg(m_folder, kind == Kind::Crash ? "crash" : "run",
             QString::fromStdString(game).left(40).replace(unsafe, "_"),
             QDateTime::currentDateTime().toString("yyyyMMdd-HHmmss"),
             QString::number(QCoreApplication::applicationPid()), QString::number(++number), ReplayFile::ending);
}

std::vector<KeptRuns::Entry> KeptRuns::entriesOf(const QStringList& patterns) const
{
    std::vector<Entry> entries;
    for (const QFileInfo& each : QDir(m_folder).entryInfoList(patterns, QDir::Files, QDir::Time)) {
        QFile file(each.filePath());
        entries.push_back({each, file.open(QIODevice::ReadOnly) ? ReplayFormat::skimLength(file) : 0});
    }
    return entries;
}

std::vector<KeptRuns::Entry> KeptRuns::entries() const
{
    return entriesOf({"run-*.twreplay", "crash-*.twreplay"});
}

void KeptRuns::prune(const QString& pattern) const
{
    const std::vector<Entry> entries = entriesOf({pattern});
    // Each run that may go, with how many newer ones are as long. The sizes count too, since a second at the highest
    // speed has more ticks than an hour of play.
    std::vector<std::pair<std::size_t, const Entry*>> older;
    for (std::size_t i = newestRuns; i < entries.size(); ++i) {
        const auto isAsLong = [&run = entries[i]](const Entry& newer) {
            return newer.ticks >= run.ticks && newer.file.size() >= run.file.size() / 2;
        };
        older.emplace_back(std::ranges::count_if(std::span(entries).first(i), isAsLong), &entries[i]);
    }
    std::sort(older.begin(), older.end(), [](const auto& a, const auto& b) {
        return a.first != b.first ? a.first > b.first : a.second->ticks < b.second->ticks;
    });
    std::set<const Entry*> unwanted;
    for (const auto& [longer, entry] : older) {
        if (longer >= newestRuns || entries.size() - unwanted.size() >= mostRuns)
            unwanted.insert(entry);
    }

    std::int64_t bytes = largestRun;
    for (const Entry& entry : entries) {
        // The newest stays whatever its size, as a crash's may be large.
        if (!unwanted.contains(&entry) && (bytes + entry.file.size() <= mostBytes || &entry == entries.data()))
            bytes += entry.file.size();
        // A run that is still going on has claimed its file, however long it has been paused.
        else if (QFile old(entry.file.filePath()); !old.open(QIODevice::ReadOnly) || os::claimFile(old))
            old.remove();
    }
}

void KeptRuns::makeRoom() const
{
    QDir().mkpath(m_folder);
    prune("run-*.twreplay");
}

void KeptRuns::makeRoomForCrash() const
{
    prune("crash-*.twreplay");
}

} // namespace tickwork

#include "keptruns.h"

#include "replayfile.h"
#include "system.h"

#include <QDateTime>
#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

namespace tickwork {

KeptRuns KeptRuns::ofProgram(const QString& program)
{
    return KeptRuns(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/Tickwork/" + program);
}

QString KeptRuns::newPath(Kind kind, const std::string& game) const
{
    static const QRegularExpression unsafe("[^A-Za-z0-9_]");
    static int number = 0;
    return QStringLiteral("%1/%2-%3-%4-%5-%6%7")
        .arg(m_folder, kind == Kind::Crash ? "crash" : "run",
             QString::fromStdString(game).left(40).replace(unsafe, "_"),
             QDateTime::currentDateTime().toString("yyyyMMdd-HHmmss"),
             QString::number(QCoreApplication::applicationPid()), QString::number(++number), ReplayFile::ending);
}

QFileInfoList KeptRuns::filesOf(const QStringList& patterns) const
{
    return QDir(m_folder).entryInfoList(patterns, QDir::Files, QDir::Time);
}

QFileInfoList KeptRuns::files() const
{
    return filesOf({"run-*.twreplay", "crash-*.twreplay"});
}

void KeptRuns::prune(const QString& pattern) const
{
    int count = 1;
    std::int64_t bytes = largestRun;
    for (const QFileInfo& file : filesOf({pattern})) {
        bytes += file.size();
        // The newest stays whatever its size, as a crash's may be large.
        if (++count <= mostRuns && (bytes <= mostBytes || count <= 2))
            continue;
        // A run that is still going on has claimed its file, however long it has been paused.
        if (QFile old(file.filePath()); !old.open(QIODevice::ReadOnly) || os::claimFile(old))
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

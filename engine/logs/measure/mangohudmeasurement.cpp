#include "mangohudmeasurement.h"

#include "files.h"
#include "usererror.h"

#include <QRegularExpression>
#include <QStandardPaths>
#include <QUuid>

#include <cstdio>

namespace tickwork {

using namespace std::chrono_literals;

namespace {

/// MangoHud names a log PROGRAM_DATE_TIME.csv, and writes PROGRAM_DATE_TIME_summary.csv once it is complete.
QFileInfoList logsIn(const QDir& folder)
{
    QFileInfoList logs = folder.entryInfoList({"*.csv"}, QDir::Files | QDir::Hidden, QDir::Name);
    logs.removeIf([](const QFileInfo& file) { return file.fileName().endsWith("_summary.csv"); });
    return logs;
}

bool isComplete(const QFileInfo& log)
{
    return QFile::exists(log.filePath().chopped(4) + "_summary.csv");
}

QString programOf(const QFileInfo& log)
{
    return log.fileName().section('_', 0, -3);
}

/// MangoHud's options are one string, in which these signs end a value.
QString workFolderStart()
{
    const bool isUsable = !QDir::tempPath().contains(QRegularExpression("[,:=\\\\]"));
    return (isUsable ? QDir::tempPath() : "/tmp") + "/tickwork-measure";
}

/// A launcher and its game each write logs. These are of the one that wrote most.
QFileInfoList piecesOfMainProgram(const QDir& folder)
{
    QFileInfoList logs = logsIn(folder);
    std::map<QString, qint64> sizes;
    for (const QFileInfo& log : logs)
        sizes[programOf(log)] += log.size();
    const auto most =
        std::max_element(sizes.begin(), sizes.end(), [](auto& a, auto& b) { return a.second < b.second; });
    logs.removeIf([&](const QFileInfo& log) { return programOf(log) != most->first; });
    return logs;
}

/// A log that was started while the program drew opens with a frame that MangoHud's own work made long. The last column
/// is the clock, in nanoseconds. It goes on from `clock`, so that what is missing between the pieces shows.
void copyPiece(const QString& path, QIODevice& output, qint64& clock, bool withHeader, bool withoutFirstFrame)
{
    QFile piece(path);
    if (!piece.open(QIODevice::ReadOnly))
        Files::failToRead(path, piece.errorString());
    qint64 start = clock;
    bool skipsNext = false;
    // Pieces that end in the same second share a file, each under a header. The last line may be cut short.
    for (QByteArray line = piece.readLine(); line.endsWith('\n'); line = piece.readLine()) {
        const qsizetype last = line.lastIndexOf(',') + 1;
        if (withHeader)
            output.write(line);
        if (line.startsWith("fps,")) {
            withHeader = false;
            start = clock;
            skipsNext = withoutFirstFrame;
        } else if (!withHeader && line.front() >= '0' && line.front() <= '9' && !std::exchange(skipsNext, false)) {
            clock = start + line.sliced(last).trimmed().toLongLong();
            output.write(start == 0 ? line : line.first(last) + QByteArray::number(clock) + '\n');
        }
    }
}

} // namespace

MangoHudMeasurement::MangoHudMeasurement(const QStringList& command, QString outputPath, std::optional<int> duration)
    : m_outputPath(std::move(outputPath)), m_duration(duration),
      m_control("tickwork-" + QUuid::createUuid().toByteArray(QUuid::Id128)),
      m_process(workFolderStart(), QFileInfo(m_outputPath + ".unfinished.csv").absoluteFilePath())
{
    const QString mangoHud = QStandardPaths::findExecutable("mangohud");
    if (mangoHud.isEmpty())
        throw UserError(
            tr("Measuring needs MangoHud, which runs on Linux. On Debian or Ubuntu: sudo apt install mangohud"));
    checkCommand(command, m_outputPath);

    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    // Some versions log nothing if their display is off. After each start of the log, frames are missed until the next
    // sampling of the sensors.
    environment.insert("MANGOHUD_CONFIG", QStringLiteral("output_folder=%1,autostart_log=1,log_interval=0,log_duration="
                                                         "%2,control=%3,fps_only,fps_sampling_period=%4")
                                              .arg(m_process.folder().path(), QString::number(duration.value_or(0)),
                                                   m_control.name(), duration ? "500" : "50"));
    // For programs that look OpenGL's functions up themselves, as SDL and Qt do.
    environment.insert("MANGOHUD_DLSYM", "1");
    environment.insert("MANGOHUD_LOG_LEVEL", environment.value("MANGOHUD_LOG_LEVEL", "off"));
    m_process.setProcessEnvironment(environment);
    m_process.setInputChannelMode(QProcess::ForwardedInputChannel);
    m_process.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    // Standard output is kept for the result. MangoHud prints the name of each summary, which would only puzzle.
    connect(&m_process, &QProcess::readyReadStandardOutput, this, [this] {
        while (m_process.canReadLine()) {
            if (const QByteArray line = m_process.readLine();
                !line.startsWith(QFile::encodeName(m_process.folder().path())))
                std::fwrite(line.constData(), 1, static_cast<std::size_t>(line.size()), stderr);
        }
    });
    connect(&m_process, &QProcess::finished, this, [this] { Q_EMIT finished(saveLog()); });
    connect(&m_poll, &QTimer::timeout, this, &MangoHudMeasurement::poll);
    // The launcher is a script. Some versions heed only the option, and the variable above is for the others.
    QFile launcher(mangoHud);
    const QByteArray script = launcher.open(QIODevice::ReadOnly) ? launcher.read(1 << 16) : QByteArray();
    m_logsInMemory = !script.contains("--version");
    if (!m_process.launch(mangoHud, script.contains("--dlsym") ? QStringList{"--dlsym"} + command : command))
        throw UserError(tr("Cannot run %1: %2").arg(mangoHud, m_process.errorString()));
    m_poll.start(100ms);
}

MangoHudMeasurement::~MangoHudMeasurement()
{
    m_process.disconnect(this);
    if (m_hasSaved)
        return;
    // It first gets the chance to write its log, and to end by itself.
    if (m_logsInMemory)
        m_control.send(":logging=0;");
    m_process.waitForFinished(500);
    m_process.askToEnd();
    m_process.waitForFinished(3000);
    saveLog();
}

void MangoHudMeasurement::poll()
{
    const QFileInfoList logs = logsIn(m_process.folder().path());
    if (m_duration && std::any_of(logs.begin(), logs.end(), isComplete))
        stop();
    if (!m_control.isConnected())
        return;
    if (!m_sinceConnected.isValid())
        m_sinceConnected.start();
    // Pieces grow with the run, so that there are few seams, and at most its last tenth is lost.
    if (const std::chrono::milliseconds now(m_sinceConnected.elapsed());
        now >= m_nextCut && !m_duration && m_logsInMemory) {
        m_nextCut = now + std::max(now / 10, 1100ms);
        cutPiece();
    }
}

void MangoHudMeasurement::cutPiece()
{
    // A log with no summary yet is being written as the frames come, as later versions do.
    const QFileInfoList logs = logsIn(m_process.folder().path());
    if (m_control.isWaitingForFrame() || !std::all_of(logs.begin(), logs.end(), isComplete))
        return;
    // From the first stop on, the display would show a large summary.
    m_control.sendAfterNextFrame(!logs.isEmpty() && !std::exchange(m_hasCut, true) ? ":hud;:logging=0;:logging=1;"
                                                                                   : ":logging=0;:logging=1;");
}

void MangoHudMeasurement::stop()
{
    if (std::exchange(m_isStopping, true))
        return;
    m_poll.stop();
    // Later versions have nothing to gain by it, and stopping an empty log can kill the program under them.
    if (m_logsInMemory)
        m_control.send(":logging=0;");
    QTimer::singleShot(500ms, this, [this] { m_process.askToEnd(); });
    QTimer::singleShot(10s, this, [this] { m_process.killAll(); });
}

QString MangoHudMeasurement::saveLog()
{
    m_hasSaved = true;
    m_poll.stop();
    std::fputs(m_process.readAll().constData(), stderr);
    const QFileInfoList pieces = piecesOfMainProgram(m_process.folder().path());
    if (pieces.isEmpty()) {
        return tr("The program ended with status %1, and MangoHud logged no frames. It must draw with OpenGL "
                  "or Vulkan, and run for %2 seconds or more.")
            .arg(m_process.exitCode())
            .arg(m_duration.value_or(1) + 2);
    }
    try {
        Files::save(m_outputPath, [&](QIODevice& output) {
            qint64 clock = 0;
            for (const QFileInfo& piece : pieces)
                copyPiece(piece.filePath(), output, clock, piece == pieces.front(), m_sinceConnected.isValid());
        });
    } catch (const UserError& error) {
        m_process.keepFolder();
        return tr("%1. MangoHud's own files are kept in %2.").arg(error.message(), m_process.folder().path());
    }
    m_measured = programOf(pieces.front());
    return {};
}

} // namespace tickwork

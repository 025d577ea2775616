#include "presentmonmeasurement.h"

#include "files.h"
#include "usererror.h"

#include <QDeadlineTimer>

#include <cstdio>

namespace tickwork {

using namespace std::chrono_literals;

namespace {

/// A trace session outlives a PresentMon that is killed. With a fixed name, the next one takes it over.
const QStringList ourSession{"--session_name", "Tickwork"};

/// With a duration, a program that has shown no frame by then is given up on.
constexpr std::chrono::minutes longestLoading{2};

/// A download is named like PresentMon-2.3.1-x64.exe. Of several in one folder, the last by name is taken.
QString findPresentMon()
{
    QStringList folders{QCoreApplication::applicationDirPath()};
    folders += qEnvironmentVariable("PATH").split(QDir::listSeparator(), Qt::SkipEmptyParts);
    folders << qEnvironmentVariable("ProgramFiles") + "/Intel/PresentMon/PresentMonConsoleApplication";
    for (const QString& folder : std::as_const(folders)) {
        const QFileInfoList found =
            QDir(folder).entryInfoList({"PresentMon.exe", "PresentMon-*.exe"}, QDir::Files, QDir::Name);
        if (!found.isEmpty())
            return found.back().filePath();
    }
    return {};
}

} // namespace

PresentMonMeasurement::PresentMonMeasurement(const QStringList& command, QString outputPath,
                                             std::optional<int> duration)
    : m_outputPath(std::move(outputPath)), m_growingPath(QFileInfo(m_outputPath + ".unfinished.csv").absoluteFilePath())
{
    const QString presentMon = findPresentMon();
    if (presentMon.isEmpty())
        throw UserError(tr("Measuring needs PresentMon's console application. Get it from %1, and put it beside this "
                           "program or into a folder on the PATH.")
                            .arg("https://github.com/GameTechDev/PresentMon/releases"));
    const QString program = checkCommand(command, m_outputPath);
    if (QFileInfo::exists(m_growingPath))
        throw UserError(tr("%1 is left from an earlier measurement. Move or delete it.").arg(m_growingPath));
    m_measured = QFileInfo(program).fileName();

    // Standard output is kept for the result.
    m_program.setProcessChannelMode(QProcess::MergedChannels);
    m_program.setInputChannelMode(QProcess::ForwardedInputChannel);
    connect(&m_program, &QProcess::readyRead, this, [this] { std::fputs(m_program.readAll().constData(), stderr); });
    if (!m_program.launch(program, command.mid(1)))
        throw UserError(tr("Cannot run %1: %2").arg(program, m_program.errorString()));

    const QStringList arguments{"--process_id", QString::number(m_program.processId()), "--output_file",
                                QDir::toNativeSeparators(m_growingPath), "--stop_existing_session"};
    m_presentMon.setStandardOutputFile(QProcess::nullDevice());
    if (!m_presentMon.launch(presentMon, arguments + ourSession))
        throw UserError(tr("Cannot run %1: %2").arg(presentMon, m_presentMon.errorString()));
    connect(&m_presentMon, &QProcess::finished, this, &PresentMonMeasurement::stop);
    connect(&m_program, &QProcess::finished, this, &PresentMonMeasurement::endLogging);
    for (const QProcess* each : {&m_program, &m_presentMon})
        connect(each, &QProcess::finished, this, &PresentMonMeasurement::finishIfEnded);

    // PresentMon's own --timed would count the game's loading. It makes its file at the first frame.
    m_timer.callOnTimeout(this, [this, duration, loading = QDeadlineTimer(longestLoading)] {
        if (m_isEndingLog || loading.hasExpired()) {
            endLogging();
        } else if (duration && QFileInfo::exists(m_growingPath)) {
            m_timer.stop();
            QTimer::singleShot(std::chrono::seconds(*duration), this, &PresentMonMeasurement::endLogging);
        }
    });
    if (duration)
        m_timer.start(50ms);
}

PresentMonMeasurement::~PresentMonMeasurement()
{
    m_program.disconnect(this);
    m_presentMon.disconnect(this);
    if (m_hasSaved)
        return;
    m_program.askToEnd();
    m_program.waitForFinished(3000);
    m_program.killAll();
    endLogging();
    m_presentMon.waitForFinished(3000);
    m_presentMon.killAll();
    saveLog();
}

void PresentMonMeasurement::stop()
{
    if (std::exchange(m_isStopping, true))
        return;
    m_program.askToEnd();
    QTimer::singleShot(10s, this, [this] { m_program.killAll(); });
}

void PresentMonMeasurement::endLogging()
{
    if (m_presentMon.state() == QProcess::NotRunning)
        return m_timer.stop();
    if (!std::exchange(m_isEndingLog, true))
        QTimer::singleShot(10s, this, [this] { m_presentMon.killAll(); });
    // This fails if the session has not begun yet.
    m_stopper.setStandardErrorFile(QProcess::nullDevice());
    if (m_stopper.state() == QProcess::NotRunning)
        m_stopper.launch(m_presentMon.program(), ourSession + QStringList{"--terminate_existing_session"});
    m_timer.start(500ms);
}

void PresentMonMeasurement::finishIfEnded()
{
    // Only when PresentMon has ended is its file complete.
    if (!m_hasSaved && m_program.state() == QProcess::NotRunning && m_presentMon.state() == QProcess::NotRunning)
        Q_EMIT finished(saveLog());
}

QString PresentMonMeasurement::saveLog()
{
    m_hasSaved = true;
    QFile log(m_growingPath);
    if (!log.open(QIODevice::ReadOnly) || log.readLine().isEmpty() || log.atEnd()) {
        log.remove();
        // It writes UTF-16 into a pipe, but its messages are English. Long warnings come before its error.
        QString said = QString::fromLatin1(m_presentMon.readAllStandardError().replace('\0', "")).simplified();
        said = said.mid(std::max<qsizetype>(said.indexOf("error:"), 0)).left(400);
        return (tr("PresentMon logged no frames of %1. It needs an administrator, or a member of \"Performance Log "
                   "Users\". Name the game itself, and not its launcher.")
                    .arg(m_measured) +
                ' ' + said)
            .trimmed();
    }
    try {
        Files::save(m_outputPath, [&](QIODevice& output) {
            for (log.reset(); !log.atEnd();)
                output.write(log.read(1 << 20));
        });
    } catch (const UserError& error) {
        return tr("%1. The log is kept as %2.").arg(error.message(), m_growingPath);
    }
    log.remove();
    return {};
}

} // namespace tickwork

#include "presentmonmeasurement.h"

#include "files.h"
#include "usererror.h"

#include <QTimer>

#include <cstdio>

namespace tickwork {

using namespace std::chrono_literals;

namespace {

/// A trace session outlives a PresentMon that is killed. With a fixed name, the next one takes it over.
const QStringList ourSession{"--session_name", "Tickwork"};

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

    QStringList arguments{"--process_id",
                          QString::number(m_program.processId()),
                          "--output_file",
                          QDir::toNativeSeparators(m_growingPath),
                          "--stop_existing_session",
                          "--terminate_on_proc_exit"};
    if (duration)
        arguments << "--timed" << QString::number(*duration) << "--terminate_after_timed";
    m_presentMon.setStandardOutputFile(QProcess::nullDevice());
    if (!m_presentMon.launch(presentMon, arguments + ourSession))
        throw UserError(tr("Cannot run %1: %2").arg(presentMon, m_presentMon.errorString()));
    connect(&m_presentMon, &QProcess::finished, this, &PresentMonMeasurement::stop);
    connect(&m_program, &QProcess::finished, this, [this] { Q_EMIT finished(saveLog()); });
}

PresentMonMeasurement::~PresentMonMeasurement()
{
    m_program.disconnect(this);
    if (m_hasSaved)
        return;
    m_program.askToEnd();
    m_program.waitForFinished(3000);
    m_program.killAll();
    saveLog();
}

void PresentMonMeasurement::stop()
{
    if (std::exchange(m_isStopping, true))
        return;
    m_program.askToEnd();
    QTimer::singleShot(10s, this, [this] { m_program.killAll(); });
}

QString PresentMonMeasurement::saveLog()
{
    m_hasSaved = true;
    m_presentMon.disconnect(this);
    // It ends by itself once it has seen the program go, and only then is its file complete.
    if (m_presentMon.state() != QProcess::NotRunning && !m_presentMon.waitForFinished(5000)) {
        QProcess::execute(m_presentMon.program(), ourSession + QStringList{"--terminate_existing_session"});
        m_presentMon.waitForFinished(3000);
    }
    m_presentMon.killAll();

    QFile log(m_growingPath);
    if (!log.open(QIODevice::ReadOnly) || log.readLine().isEmpty() || log.atEnd()) {
        log.remove();
        // It writes UTF-16 into a pipe, but its messages are English.
        const QString said =
            QString::fromLatin1(m_presentMon.readAllStandardError().replace('\0', "")).simplified().left(400);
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

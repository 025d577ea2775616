#include "subprocess.h"

#include "files.h"
#include "janitor.h"
#include "language.h"
#include "system.h"
#include "usererror.h"

namespace tickwork {

Subprocess::Subprocess(const QString& folderStart, const QString& rescuePath)
{
    if (!folderStart.isEmpty() && !m_folder.emplace(folderStart + "-XXXXXX").isValid())
        Files::failToWrite(QFileInfo(folderStart).path(), m_folder->errorString());
    m_janitor = std::make_unique<os::Janitor>(*this, m_folder ? folder().absolutePath() : QString(), rescuePath);
}

Subprocess::~Subprocess()
{
    disconnect();
    killAll();
}

bool Subprocess::launch(const QString& program, const QStringList& arguments)
{
    killAll();
    start(program, arguments);
    m_leader = processId();
    os::noteSession(m_leader);
    return waitForStarted();
}

void Subprocess::launchWorker(const QString& program, const QStringList& arguments)
{
    if (!launch(program, QStringList{"--language", Language::installed()} + arguments))
        throw UserError(tr("Cannot start %1: %2").arg(QDir::toNativeSeparators(program), errorString()));
}

bool Subprocess::receive(std::span<std::byte> bytes, const std::function<void()>& check)
{
    while (!bytes.empty() && (bytesAvailable() > 0 || state() != NotRunning)) {
        check();
        if (bytesAvailable() > 0 || waitForReadyRead(50)) {
            const qint64 count = read(reinterpret_cast<char*>(bytes.data()), std::ssize(bytes));
            bytes = bytes.subspan(static_cast<std::size_t>(std::max<qint64>(count, 0)));
        }
    }
    return bytes.empty();
}

void Subprocess::askToEnd() const
{
    if (m_leader > 0)
        os::askSessionToEnd(m_leader);
}

void Subprocess::killAll()
{
    if (m_leader <= 0)
        return;
    os::killSession(std::exchange(m_leader, 0));
    m_janitor->forgetSession();
    waitForFinished();
}

} // namespace tickwork

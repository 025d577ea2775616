#include "childprocess.h"

#include "files.h"
#include "system.h"

namespace tickwork {

ChildProcess::ChildProcess(const QString& folderStart, const QString& rescuePath) : m_folder(folderStart + "-XXXXXX")
{
    if (!m_folder.isValid())
        Files::failToWrite(QFileInfo(folderStart).path(), m_folder.errorString());
    os::giveOwnSession(*this);
    os::startJanitor(m_janitor, folder().absolutePath(), rescuePath);
}

ChildProcess::~ChildProcess()
{
    disconnect();
    killAll();
    m_janitor.kill();
    m_janitor.waitForFinished();
}

bool ChildProcess::launch(const QString& program, const QStringList& arguments)
{
    killAll();
    start(program, arguments);
    m_leader = processId();
    os::noteSession(m_leader);
    tellJanitor();
    return waitForStarted();
}

void ChildProcess::askToEnd() const
{
    if (m_leader > 0)
        os::askSessionToEnd(m_leader);
}

void ChildProcess::killAll()
{
    if (m_leader <= 0)
        return;
    os::killSession(std::exchange(m_leader, 0));
    tellJanitor();
    waitForFinished();
}

void ChildProcess::tellJanitor()
{
    if (m_janitor.state() == NotRunning || !m_janitor.waitForStarted())
        return;
    m_janitor.write((m_leader > 0 ? QByteArray::number(m_leader) : QByteArray()) + '\n');
    m_janitor.waitForBytesWritten();
}

} // namespace tickwork

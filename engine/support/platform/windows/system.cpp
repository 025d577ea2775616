#include "system.h"

#include <QProcess>
#include <qt_windows.h>

#include <atomic>
#include <csignal>
#include <fcntl.h>
#include <io.h>

namespace tickwork::os {

static std::atomic<bool> interrupted = false;

void sharpenTimers() {}

Nanos cpuTime()
{
    FILETIME created, exited, kernel, user;
    GetProcessTimes(GetCurrentProcess(), &created, &exited, &kernel, &user);
    const auto length = [](FILETIME time) { return (qint64{time.dwHighDateTime} << 32 | time.dwLowDateTime) * 100ns; };
    return length(kernel) + length(user);
}

bool claimFile(const QFile& /*file*/)
{
    return true;
}

void flushToDisk(int file)
{
    _commit(file);
}

void reportWriteErrors() {}

void makeOutputBinary()
{
    _setmode(1, _O_BINARY);
}

void catchInterruptions()
{
    for (const int number : {SIGINT, SIGTERM})
        std::signal(number, [](int) { interrupted = true; });
}

bool isInterrupted()
{
    return interrupted;
}

void limitThisProcess(std::uint64_t /*bytes*/, std::chrono::seconds /*cpuTime*/) {}

void giveOwnSession(QProcess& /*process*/) {}

void askSessionToEnd(qint64 leader)
{
    killSession(leader);
}

void killSession(qint64 leader)
{
    if (const HANDLE process = OpenProcess(PROCESS_TERMINATE, FALSE, static_cast<DWORD>(leader))) {
        TerminateProcess(process, 1);
        CloseHandle(process);
    }
}

void startJanitor(QProcess& /*janitor*/, const QString& /*folder*/, const QString& /*rescuePath*/) {}

int connectToSocket(QByteArrayView /*name*/)
{
    return -1;
}

void sendToSocket(int /*socket*/, QByteArrayView /*bytes*/) {}

void closeSocket(int /*socket*/) {}

} // namespace tickwork::os

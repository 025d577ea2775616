#include "system.h"

#include <QtGlobal>

#include <csignal>
#include <ctime>

#ifdef Q_OS_LINUX
#include <sys/prctl.h>
#endif
#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace tickwork::os {

void sharpenTimers()
{
#ifdef Q_OS_LINUX
    prctl(PR_SET_TIMERSLACK, 1UL);
#endif
}

Nanos cpuTime()
{
#ifdef Q_OS_WIN
    FILETIME created, exited, kernel, user;
    GetProcessTimes(GetCurrentProcess(), &created, &exited, &kernel, &user);
    const auto length = [](FILETIME time) { return (qint64{time.dwHighDateTime} << 32 | time.dwLowDateTime) * 100ns; };
    return length(kernel) + length(user);
#else
    return scaled(1s, static_cast<double>(std::clock()) / CLOCKS_PER_SEC);
#endif
}

void reportWriteErrors()
{
#ifdef Q_OS_UNIX
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
#endif
}

} // namespace tickwork::os

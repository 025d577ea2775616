#include "system.h"

#include <QtGlobal>

#include <csignal>
#include <ctime>

#ifdef Q_OS_LINUX
#include <sys/prctl.h>
#include <sys/syscall.h>
#endif
#ifdef Q_OS_WIN
#include <io.h>
#include <qt_windows.h>
#else
#include <unistd.h>
#endif

namespace tickwork::os {

void sharpenTimers()
{
#ifdef Q_OS_LINUX
    prctl(PR_SET_TIMERSLACK, 1UL);

    // From Linux 6.12, a thread that asks for a short time slice may interrupt others as it wakes, with no privilege
    // and no larger share. Otherwise it waits out their slice, some 3 ms, whenever all cores are busy. Earlier kernels
    // ignore the request. glibc has no wrapper for it.
    struct {
        std::uint32_t size, policy;
        std::uint64_t flags;
        std::int32_t nice;
        std::uint32_t priority;
        std::uint64_t slice, deadline, period;
    } attributes{};
    constexpr std::uint64_t notInherited = 1;
    if (syscall(SYS_sched_getattr, 0, &attributes, sizeof attributes, 0) == 0 && attributes.policy == 0) {
        attributes.slice = Nanos(100us).count();
        // Threads that this one starts should not get the short slice. But the flag would also take a raised priority
        // away from them.
        attributes.flags |= attributes.nice >= 0 ? notInherited : 0;
        syscall(SYS_sched_setattr, 0, &attributes, 0);
    }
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

void flushToDisk(int file)
{
#ifdef Q_OS_WIN
    _commit(file);
#else
    fsync(file);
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

#include "system.h"

#include <QCoreApplication>
#include <QFile>

#include <atomic>
#include <cerrno>
#include <csignal>
#include <ctime>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#ifdef Q_OS_LINUX
#include <malloc.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#elif defined(Q_OS_DARWIN)
#include <mach/mach.h>
#endif

namespace tickwork::os {

namespace {

std::atomic<bool> interrupted = false;

extern "C" void noteInterruption(int /*number*/)
{
    interrupted = true;
}

template <typename Resource>
void setLimit(Resource resource, rlim_t value)
{
    rlimit limits{};
    getrlimit(resource, &limits);
    limits.rlim_cur = std::min(value, limits.rlim_max);
    setrlimit(resource, &limits);
}

} // namespace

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
    return scaled(1s, static_cast<double>(std::clock()) / CLOCKS_PER_SEC);
}

MemoryUse memoryInUse()
{
    std::array<char, 128> text{};
    const int file = open("/proc/self/statm", O_RDONLY | O_CLOEXEC);
    const bool wasRead = read(file, text.data(), text.size() - 1) > 0;
    close(file);
    if (!wasRead)
        return {};
    enum Field { Mapped, Resident, ResidentInFiles, Code, Unused, Writable, FieldCount };
    std::array<std::int64_t, FieldCount> bytes{};
    for (char* next = text.data(); std::int64_t & each : bytes)
        each = std::strtoll(next, &next, 10) * sysconf(_SC_PAGESIZE);
    return {bytes[Resident] - bytes[ResidentInFiles], bytes[Writable]};
}

std::int64_t heapInUse()
{
#ifdef __GLIBC__
    const struct mallinfo2 heap = mallinfo2();
    return static_cast<std::int64_t>(heap.uordblks + heap.hblkhd);
#else
    return 0;
#endif
}

std::optional<std::int64_t> reservationLimit()
{
    rlimit space{};
    rlimit data{};
    getrlimit(RLIMIT_AS, &space);
    getrlimit(RLIMIT_DATA, &data);
    const rlim_t least = std::min(space.rlim_cur, data.rlim_cur);
    return least == RLIM_INFINITY ? std::nullopt : std::optional(static_cast<std::int64_t>(least));
}

std::int64_t physicalMemory()
{
    return std::int64_t{sysconf(_SC_PHYS_PAGES)} * sysconf(_SC_PAGESIZE);
}

bool claimFile(const QFile& file)
{
    return flock(file.handle(), LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

void flushToDisk(int file)
{
    fsync(file);
}

void reportWriteErrors()
{
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
}

void prepareOutput() {}

void showIfUnseen(const QString& /*message*/) {}

void catchInterruptions()
{
    for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
        struct sigaction present {};
        sigaction(number, nullptr, &present);
        // Under nohup a hang-up is ignored, and must stay so.
        if (present.sa_handler == SIG_DFL || (present.sa_handler == SIG_IGN && number != SIGHUP))
            std::signal(number, noteInterruption);
    }
}

bool isInterrupted()
{
    return interrupted;
}

void leaveNoCoreFile()
{
    setLimit(RLIMIT_CORE, 0);
}

void limitThisProcess(std::uint64_t bytes, std::chrono::seconds cpuTime)
{
    leaveNoCoreFile();
    setLimit(RLIMIT_CPU, static_cast<rlim_t>(cpuTime.count()));
#ifdef Q_OS_DARWIN
    // macOS counts all that is mapped, which is hundreds of gigabytes from the start, and refuses a limit below that.
    static const std::uint64_t mappedAtFirst = [] {
        mach_task_basic_info info{};
        mach_msg_type_number_t count = MACH_TASK_BASIC_INFO_COUNT;
        task_info(mach_task_self(), MACH_TASK_BASIC_INFO, reinterpret_cast<task_info_t>(&info), &count);
        return info.virtual_size;
    }();
    bytes += mappedAtFirst;
#endif
    // A sanitizer maps terabytes for its own records. The program may have one though this library has not.
    if (memoryInUse().reserved < std::int64_t{1} << 40)
        setLimit(RLIMIT_DATA, bytes);
}

QString ownProgram()
{
    return QCoreApplication::instance() ? QCoreApplication::applicationFilePath()
                                        : QFile::symLinkTarget("/proc/self/exe");
}

void noteSession(qint64 /*leader*/) {}

void askSessionToEnd(qint64 leader)
{
    kill(-static_cast<pid_t>(leader), SIGTERM);
}

void killSession(qint64 leader)
{
    kill(-static_cast<pid_t>(leader), SIGKILL);
}

void freeOwnFile(const QString& /*program*/) {}

QString runnableCopyOf(const QString& program)
{
    return program;
}

void removeCopiesOf(const QString& /*program*/) {}

int connectToSocket([[maybe_unused]] QByteArrayView name)
{
#ifdef Q_OS_LINUX
    // A path that starts with a zero byte names an abstract socket.
    sockaddr_un address{AF_UNIX, {}};
    std::copy(name.begin(), name.end(), &address.sun_path[1]);
    const auto length =
        static_cast<socklen_t>(offsetof(sockaddr_un, sun_path) + 1 + static_cast<std::size_t>(name.size()));
    const int made = socket(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    if (made < 0 || connect(made, reinterpret_cast<const sockaddr*>(&address), length) == 0)
        return made;
    close(made);
#endif
    return -1;
}

void sendToSocket([[maybe_unused]] int socket, [[maybe_unused]] QByteArrayView bytes)
{
#ifdef Q_OS_LINUX
    send(socket, bytes.data(), static_cast<std::size_t>(bytes.size()), MSG_NOSIGNAL);
#endif
}

void closeSocket(int socket)
{
    close(socket);
}

} // namespace tickwork::os

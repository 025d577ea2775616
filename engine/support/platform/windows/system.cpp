#include "system.h"

#include <QFile>
#include <qt_windows.h>

#include <cstdio>
#include <fcntl.h>
#include <io.h>
#include <psapi.h>

namespace tickwork::os {

namespace {

/// Whether standard error led nowhere when the program started.
bool isUnseen = false;

bool isOpen(DWORD standardHandle)
{
    return GetFileType(GetStdHandle(standardHandle)) != FILE_TYPE_UNKNOWN;
}

} // namespace

void sharpenTimers()
{
    SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_ABOVE_NORMAL);
}

Nanos cpuTime()
{
    FILETIME created, exited, kernel, user;
    GetProcessTimes(GetCurrentProcess(), &created, &exited, &kernel, &user);
    const auto length = [](FILETIME time) { return (qint64{time.dwHighDateTime} << 32 | time.dwLowDateTime) * 100ns; };
    return length(kernel) + length(user);
}

MemoryUse memoryInUse()
{
    PROCESS_MEMORY_COUNTERS counters{};
    K32GetProcessMemoryInfo(GetCurrentProcess(), &counters, sizeof counters);
    const auto committed = static_cast<std::int64_t>(counters.PagefileUsage);
    return {committed, committed};
}

std::int64_t heapInUse()
{
    return 0;
}

std::optional<std::int64_t> reservationLimit()
{
    return std::nullopt;
}

std::int64_t physicalMemory()
{
    MEMORYSTATUSEX status{};
    status.dwLength = sizeof status;
    GlobalMemoryStatusEx(&status);
    return static_cast<std::int64_t>(status.ullTotalPhys);
}

bool claimFile(const QFile& file)
{
    // A lock here also keeps others from reading, so it is on a byte far beyond the end of any file.
    OVERLAPPED place{};
    place.OffsetHigh = 1 << 30;
    return LockFileEx(reinterpret_cast<HANDLE>(_get_osfhandle(file.handle())),
                      LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0, &place) ||
           GetLastError() != ERROR_LOCK_VIOLATION;
}

void flushToDisk(int file)
{
    _commit(file);
}

void reportWriteErrors() {}

void prepareOutput()
{
    // A program with windows starts without a console. Pipes and files that it was given stay as they are.
    AttachConsole(ATTACH_PARENT_PROCESS);
    isUnseen = !isOpen(STD_ERROR_HANDLE);
    for (const auto& [stream, handle] : {std::pair(stdout, STD_OUTPUT_HANDLE), {stderr, STD_ERROR_HANDLE}}) {
        const bool isConnected = _fileno(stream) >= 0 && _get_osfhandle(_fileno(stream)) >= 0;
        if (isConnected || std::freopen(isOpen(handle) ? "CONOUT$" : "NUL", "w", stream))
            _setmode(_fileno(stream), _O_BINARY);
    }
    // The console is the shell's, so it gets its own code page back.
    static const UINT earlierPage = GetConsoleOutputCP();
    if (SetConsoleOutputCP(CP_UTF8))
        std::atexit([] { SetConsoleOutputCP(earlierPage); });
}

void showIfUnseen(const QString& message)
{
    if (isUnseen)
        MessageBoxW(nullptr, message.toStdWString().c_str(), L"Tickwork", MB_ICONERROR);
}

void leaveNoCoreFile()
{
    SetErrorMode(SEM_NOGPFAULTERRORBOX);
    _set_error_mode(_OUT_TO_STDERR);
}

void limitThisProcess(std::uint64_t bytes, std::chrono::seconds cpuTime)
{
    static const HANDLE job = [] {
        const HANDLE made = CreateJobObjectW(nullptr, nullptr);
        AssignProcessToJobObject(made, GetCurrentProcess());
        return made;
    }();
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_PROCESS_MEMORY | JOB_OBJECT_LIMIT_PROCESS_TIME | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    limits.BasicLimitInformation.PerProcessUserTimeLimit.QuadPart = cpuTime / 100ns;
    limits.ProcessMemoryLimit = static_cast<SIZE_T>(bytes);
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    leaveNoCoreFile();
}

int connectToSocket(QByteArrayView /*name*/)
{
    return -1;
}

void sendToSocket(int /*socket*/, QByteArrayView /*bytes*/) {}

void closeSocket(int /*socket*/) {}

} // namespace tickwork::os

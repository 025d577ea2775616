// The part of system.h that starts, interrupts and ends programs.
#include "janitor.h"
#include "system.h"

#include <QCoreApplication>
#include <QDir>
#include <qt_windows.h>

#include <array>
#include <atomic>
#include <map>
#include <mutex>

namespace tickwork::os {

namespace {

/// Windows has no signal that asks a program without windows to end, so each of ours has an event with this name.
std::wstring endEventName(qint64 process)
{
    return L"Local\\tickwork-end-" + std::to_wstring(process);
}

std::atomic<HANDLE> endEvent = nullptr;

BOOL WINAPI noteConsoleEvent(DWORD kind)
{
    SetEvent(endEvent);
    // When the console closes, returning would end the process at once. This gives it five seconds to write its files.
    if (kind != CTRL_C_EVENT && kind != CTRL_BREAK_EVENT)
        Sleep(INFINITE);
    return TRUE;
}

/// Each session is a job, whose programs the system ends when its handle closes, as it does if we are killed.
std::map<qint64, HANDLE> jobs;
std::mutex jobsMutex;

/// What the process that this thread is starting needs, in order to be in its job from its first moment.
struct Launch {
    HANDLE job = nullptr;
    STARTUPINFOEXW startup{};
    alignas(std::max_align_t) std::array<std::byte, 256> attributes{};
};
thread_local Launch launch;

void startInNewJob(QProcess::CreateProcessArguments* arguments)
{
    launch.job = CreateJobObjectW(nullptr, nullptr);
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    // The second flag keeps a program that has crashed from waiting in a dialog.
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    SetInformationJobObject(launch.job, JobObjectExtendedLimitInformation, &limits, sizeof limits);

    // PROC_THREAD_ATTRIBUTE_JOB_LIST, which MinGW's headers lack.
    constexpr DWORD_PTR jobList = 0x2000D;
    SIZE_T size = launch.attributes.size();
    launch.startup = {*arguments->startupInfo,
                      reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(launch.attributes.data())};
    launch.startup.StartupInfo.cb = sizeof launch.startup;
    InitializeProcThreadAttributeList(launch.startup.lpAttributeList, 1, 0, &size);
    UpdateProcThreadAttribute(launch.startup.lpAttributeList, 0, jobList, &launch.job, sizeof launch.job, nullptr,
                              nullptr);
    arguments->startupInfo = &launch.startup.StartupInfo;
    arguments->flags |= CREATE_NEW_PROCESS_GROUP | EXTENDED_STARTUPINFO_PRESENT;
}

BOOL CALLBACK closeIfOfProcess(HWND window, LPARAM process)
{
    DWORD owner = 0;
    GetWindowThreadProcessId(window, &owner);
    if (owner == static_cast<DWORD>(process) && IsWindowVisible(window))
        PostMessageW(window, WM_CLOSE, 0, 0);
    return TRUE;
}

/// A program is named by what comes before the first dot, so a copy keeps its settings and its last runs.
QString copyName(const QString& program, const QString& mark)
{
    return QFileInfo(program).completeBaseName() + ".watched-" + mark + ".exe";
}

QString newCopyPath(const QString& program)
{
    static int count = 0;
    return QFileInfo(program).dir().filePath(
        copyName(program, QString::number(QCoreApplication::applicationPid()) + '-' + QString::number(++count)));
}

} // namespace

void catchInterruptions()
{
    if (endEvent)
        return;
    endEvent = CreateEventW(nullptr, TRUE, FALSE, endEventName(GetCurrentProcessId()).c_str());
    SetConsoleCtrlHandler(noteConsoleEvent, TRUE);
}

bool isInterrupted()
{
    return endEvent && WaitForSingleObject(endEvent, 0) == WAIT_OBJECT_0;
}

QString ownProgram()
{
    std::wstring path(32768, L'\0');
    path.resize(GetModuleFileNameW(nullptr, path.data(), static_cast<DWORD>(path.size())));
    return QDir::fromNativeSeparators(QString::fromStdWString(path));
}

Janitor::Janitor(QProcess& watched, const QString& /*folder*/, const QString& /*rescuePath*/)
{
    watched.setCreateProcessArgumentsModifier(startInNewJob);
}

Janitor::~Janitor() = default;

void Janitor::forgetSession() const {}

void noteSession(qint64 leader)
{
    const HANDLE job = std::exchange(launch.job, nullptr);
    if (!job)
        return;
    DeleteProcThreadAttributeList(launch.startup.lpAttributeList);
    if (leader <= 0) {
        CloseHandle(job);
        return;
    }
    const std::lock_guard lock(jobsMutex);
    jobs[leader] = job;
}

void askSessionToEnd(qint64 leader)
{
    if (const HANDLE event = OpenEventW(EVENT_MODIFY_STATE, FALSE, endEventName(leader).c_str())) {
        SetEvent(event);
        CloseHandle(event);
    } else {
        EnumWindows(closeIfOfProcess, static_cast<LPARAM>(leader));
    }
}

void killSession(qint64 leader)
{
    const std::lock_guard lock(jobsMutex);
    if (const auto job = jobs.extract(leader)) {
        TerminateJobObject(job.mapped(), STATUS_CONTROL_C_EXIT);
        CloseHandle(job.mapped());
    }
}

void freeOwnFile(const QString& program)
{
    removeCopiesOf(program);
    const QString aside = newCopyPath(program);
    if (QFile::rename(program, aside) && !QFile::copy(aside, program))
        QFile::rename(aside, program);
}

QString runnableCopyOf(const QString& program)
{
    removeCopiesOf(program);
    const QString copy = newCopyPath(program);
    return QFile::copy(program, copy) ? copy : program;
}

void removeCopiesOf(const QString& program)
{
    for (const QFileInfo& copy : QFileInfo(program).dir().entryInfoList({copyName(program, "*")}, QDir::Files))
        QFile::remove(copy.filePath());
}

} // namespace tickwork::os

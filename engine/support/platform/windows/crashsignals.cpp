#include "crashsignals.h"

#include "callstack.h"

#include <qt_windows.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <csignal>
#include <cstdlib>
#include <io.h>

namespace tickwork::os {

namespace {

std::atomic<void (*)()> reporter = nullptr;
LPTOP_LEVEL_EXCEPTION_FILTER earlierFilter = nullptr;
void (*earlierAbortHandler)(int) = SIG_DFL;

void reportOnce()
{
    // A second thread that crashes must not end the process while the first is still writing.
    static std::atomic<bool> isReporting = false;
    static std::atomic<bool> hasReported = false;
    if (!isReporting.exchange(true)) {
        reporter.load()();
        hasReported = true;
    }
    for (const ULONGLONG end = GetTickCount64() + 10'000; !hasReported && GetTickCount64() < end;)
        safely::nap();
}

LONG WINAPI handleException(EXCEPTION_POINTERS* exception)
{
    reportOnce();
    return earlierFilter ? earlierFilter(exception) : EXCEPTION_CONTINUE_SEARCH;
}

/// The heap raises this inside a handler of its own, which ends the process. So no unhandled-exception filter hears of
/// it.
LONG WINAPI watchForHeapCorruption(EXCEPTION_POINTERS* exception)
{
    constexpr DWORD heapCorruption = 0xC0000374;
    if (exception->ExceptionRecord->ExceptionCode == heapCorruption)
        reportOnce();
    return EXCEPTION_CONTINUE_SEARCH;
}

extern "C" void handleAbort(int number)
{
    reportOnce();
    if (earlierAbortHandler != SIG_DFL && earlierAbortHandler != SIG_IGN)
        earlierAbortHandler(number);
    // The status of an abort in Microsoft's present C library. The older one's 3 would not count as a crash.
    TerminateProcess(GetCurrentProcess(), STATUS_STACK_BUFFER_OVERRUN);
}

/// A handle fits into 32 bits, and is a multiple of four, so none is mistaken for `standardError`.
HANDLE handleOf(int file)
{
    return file == safely::standardError ? GetStdHandle(STD_ERROR_HANDLE) : LongToHandle(file);
}

} // namespace

void onCrash(void (*report)())
{
    if (reporter.exchange(report))
        return;
    earlierFilter = SetUnhandledExceptionFilter(handleException);
    AddVectoredExceptionHandler(0, watchForHeapCorruption);
    earlierAbortHandler = std::signal(SIGABRT, handleAbort);
    // Otherwise a program with windows waits in a message box before it aborts.
    _set_error_mode(_OUT_TO_STDERR);
}

std::uint64_t callStackHash()
{
    std::array<void*, mostStackFrames> frames{};
    const std::size_t count = CaptureStackBackTrace(0, mostStackFrames, frames.data(), nullptr);
    return hashOfFrames(std::span(frames).first(count), [](void* frame) {
        void* library = nullptr;
        RtlPcToFileHeader(frame, &library);
        return reinterpret_cast<std::uintptr_t>(library);
    });
}

CrashStack::CrashStack()
{
    ULONG bytes = 128 << 10;
    if (reporter)
        SetThreadStackGuarantee(&bytes);
}

CrashStack::~CrashStack() = default;

int safely::openToWrite(const char* path)
{
    static std::array<wchar_t, 32'768> name;
    if (MultiByteToWideChar(CP_UTF8, 0, path, -1, name.data(), static_cast<int>(name.size())) == 0)
        return -1;
    for (std::size_t i = 1; name[i] != 0; ++i) {
        if (name[i] != L'/')
            continue;
        name[i] = 0;
        CreateDirectoryW(name.data(), nullptr);
        name[i] = L'/';
    }
    return HandleToLong(CreateFileW(name.data(), GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE, nullptr,
                                    OPEN_ALWAYS, FILE_ATTRIBUTE_NORMAL, nullptr));
}

bool safely::write(int file, std::string_view bytes)
{
    for (DWORD written = 0; !bytes.empty(); bytes.remove_prefix(written)) {
        const auto length = static_cast<DWORD>(std::min<std::size_t>(bytes.size(), 1 << 20));
        if (!WriteFile(handleOf(file), bytes.data(), length, &written, nullptr) || written == 0)
            return false;
    }
    return true;
}

bool safely::copy(int from, std::int64_t length, int to)
{
    static std::array<char, 1 << 16> buffer;
    for (std::int64_t done = 0; done < length;) {
        OVERLAPPED place{};
        place.Offset = static_cast<DWORD>(done);
        place.OffsetHigh = static_cast<DWORD>(done >> 32);
        const auto wanted = static_cast<DWORD>(std::min<std::int64_t>(std::ssize(buffer), length - done));
        DWORD got = 0;
        if (!ReadFile(reinterpret_cast<HANDLE>(_get_osfhandle(from)), buffer.data(), wanted, &got, &place) ||
            got == 0 || !write(to, {buffer.data(), got}))
            return false;
        done += got;
    }
    return true;
}

bool safely::finish(int file)
{
    return SetEndOfFile(handleOf(file)) && CloseHandle(handleOf(file));
}

void safely::nap()
{
    Sleep(1);
}

} // namespace tickwork::os

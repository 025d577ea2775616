#include "crashsignals.h"

#include "callstack.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <csignal>
#include <dlfcn.h>
#include <execinfo.h>
#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

namespace tickwork::os {

namespace {

std::atomic<void (*)()> reporter = nullptr;

/// What each signal did before we took it.
std::array<struct sigaction, NSIG> earlierActions{};

extern "C" void handleCrash(int number, siginfo_t* cause, void* /*context*/)
{
    // A second thread that crashes must not end the process while the first is still writing.
    static std::atomic<bool> isReporting = false;
    static std::atomic<bool> hasReported = false;
    if (!isReporting.exchange(true)) {
        reporter.load()();
        hasReported = true;
    }
    for (int naps = 0; naps < 10'000 && !hasReported; ++naps)
        safely::nap();
    sigaction(number, &earlierActions[static_cast<std::size_t>(number)], nullptr);
    // A faulty instruction runs again as this returns, so a core, or the program's own handler, gets the real fault
    // with its address. Any other signal has to be sent again.
    const bool comesAgain = cause->si_code > 0 && number != SIGTRAP && number != SIGSYS && number != SIGABRT;
    if (!comesAgain)
        std::raise(number);
}

} // namespace

void onCrash(void (*report)())
{
    if (reporter.exchange(report))
        return;
    struct sigaction action {};
    action.sa_sigaction = handleCrash;
    action.sa_flags = SA_ONSTACK | SA_SIGINFO;
    sigfillset(&action.sa_mask);
    for (const int number : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP, SIGSYS})
        sigaction(number, &action, &earlierActions[static_cast<std::size_t>(number)]);
}

std::uint64_t callStackHash()
{
    std::array<void*, mostStackFrames> frames{};
    const auto count = static_cast<std::size_t>(backtrace(frames.data(), mostStackFrames));
    return hashOfFrames(std::span(frames).first(count), [](void* frame) {
        Dl_info library{};
        dladdr(frame, &library);
        return reinterpret_cast<std::uintptr_t>(library.dli_fbase);
    });
}

CrashStack::CrashStack()
{
    stack_t stack{};
    if (!reporter || sigaltstack(nullptr, &stack) != 0 || (stack.ss_flags & SS_DISABLE) == 0)
        return;
    m_bytes.resize(128 << 10);
    stack = {};
    stack.ss_sp = m_bytes.data();
    stack.ss_size = m_bytes.size();
    sigaltstack(&stack, nullptr);
}

CrashStack::~CrashStack()
{
    stack_t none{};
    none.ss_flags = SS_DISABLE;
    if (!m_bytes.empty())
        sigaltstack(&none, nullptr);
}

int safely::openToWrite(const char* path)
{
    std::array<char, 4096> folder{};
    for (std::size_t i = 0; path[i] != '\0' && i + 1 < folder.size(); ++i) {
        if (path[i] == '/' && i > 0)
            mkdir(folder.data(), 0777);
        folder[i] = path[i];
    }
    return open(path, O_WRONLY | O_CREAT | O_CLOEXEC, 0666);
}

bool safely::write(int file, std::string_view bytes)
{
    while (!bytes.empty()) {
        const ssize_t written = ::write(file, bytes.data(), bytes.size());
        if (written <= 0)
            return false;
        bytes.remove_prefix(static_cast<std::size_t>(written));
    }
    return true;
}

bool safely::copy(int from, std::int64_t length, int to)
{
    static std::array<char, 1 << 16> buffer;
    for (std::int64_t done = 0; done < length;) {
        const ssize_t got =
            pread(from, buffer.data(), std::min(buffer.size(), static_cast<std::size_t>(length - done)), done);
        if (got <= 0 || !write(to, {buffer.data(), static_cast<std::size_t>(got)}))
            return false;
        done += got;
    }
    return true;
}

bool safely::finish(int file)
{
    return ftruncate(file, lseek(file, 0, SEEK_CUR)) == 0 && close(file) == 0;
}

void safely::nap()
{
    poll(nullptr, 0, 1);
}

} // namespace tickwork::os

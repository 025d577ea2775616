#include "crashsignals.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <csignal>
#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

namespace tickwork::os {

namespace {

std::atomic<void (*)()> reporter = nullptr;

extern "C" void handleCrash(int number)
{
    // A second thread that crashes must not end the process while the first is still writing.
    static std::atomic<bool> isReporting = false;
    if (isReporting.exchange(true))
        sleep(10);
    else
        reporter.load()();
    // It arrives as this returns, so a core shows the place of the crash.
    std::signal(number, SIG_DFL);
    std::raise(number);
}

} // namespace

bool hasHandler(int signal)
{
    struct sigaction present {};
    return sigaction(signal, nullptr, &present) == 0 && present.sa_handler != SIG_DFL && present.sa_handler != SIG_IGN;
}

void onCrash(void (*report)())
{
    reporter = report;
    struct sigaction action {};
    action.sa_handler = handleCrash;
    action.sa_flags = SA_ONSTACK;
    sigfillset(&action.sa_mask);
    for (const int number : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP, SIGSYS}) {
        if (!hasHandler(number))
            sigaction(number, &action, nullptr);
    }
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

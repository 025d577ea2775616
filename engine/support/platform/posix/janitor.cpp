#include "janitor.h"

#include <charconv>
#include <fcntl.h>
#include <unistd.h>

namespace tickwork::os {

namespace {

/// Its input has a line for each session's leader, and closes when this program ends, however that happens.
constexpr const char* janitorScript = R"(
    PATH=$PATH:/usr/bin:/bin
    while read -r line; do leader=$line; done
    [ -z "$leader" ] || { kill -TERM "-$leader" && sleep 1 && kill -KILL "-$leader"; }
    [ -z "$2" ] || for log in "$1"/*[0-9].csv "$1"/.*[0-9].csv; do [ ! -f "$log" ] || cat "$log" >>"$2"; done
    [ -z "$1" ] || rm -rf -- "$1")";

/// With 0, the line is empty. It is safe to call between `fork` and `exec`.
void writeLeader(int pipe, pid_t leader)
{
    std::array<char, 24> line{};
    char* end = leader > 0 ? std::to_chars(line.data(), &line.back(), leader).ptr : line.data();
    *end++ = '\n';
    [[maybe_unused]] const ssize_t written = write(pipe, line.data(), static_cast<std::size_t>(end - line.data()));
}

} // namespace

Janitor::Janitor(QProcess& watched, const QString& folder, const QString& rescuePath)
{
    // The child gives its own number, while it still holds the pipe open. So there is no moment at which it runs and
    // the janitor could miss it.
    watched.setChildProcessModifier([this] { writeLeader(m_pipe[1], setsid()); });
    if (pipe(m_pipe.data()) != 0)
        return;
    for (const int end : m_pipe)
        fcntl(end, F_SETFD, FD_CLOEXEC);
    // We keep the other end too, so a janitor that is gone neither stops a writer nor sends it SIGPIPE.
    fcntl(m_pipe[1], F_SETFL, O_NONBLOCK);

    m_process.setChildProcessModifier([this] {
        setsid();
        dup2(m_pipe[0], STDIN_FILENO);
    });
    m_process.setStandardOutputFile(QProcess::nullDevice());
    m_process.setStandardErrorFile(QProcess::nullDevice());
    m_process.start("/bin/sh", {"-c", janitorScript, "tickwork-janitor", folder, rescuePath});
}

Janitor::~Janitor()
{
    m_process.kill();
    m_process.waitForFinished();
    for (const int end : m_pipe)
        close(end);
}

void Janitor::forgetSession() const
{
    writeLeader(m_pipe[1], 0);
}

} // namespace tickwork::os

#include "mangohudcontrol.h"

#include <QProcess>

#include <csignal>

#ifdef Q_OS_LINUX
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>
#endif

namespace tickwork {

MangoHudControl::~MangoHudControl()
{
    disconnect();
}

void MangoHudControl::sendAfterNextFrame(const QByteArray& commands)
{
    // MangoHud greets each new connection from within a frame.
    disconnect();
    if (!isConnected())
        return;
    QObject::connect(&m_greeting.emplace(m_socket, QSocketNotifier::Read), &QSocketNotifier::activated,
                     [this, commands] {
                         m_greeting->setEnabled(false);
                         send(commands);
                     });
}

#ifdef Q_OS_LINUX

bool MangoHudControl::isConnected()
{
    if (m_socket >= 0)
        return true;
    // A path that starts with a zero byte names an abstract socket, which has no file.
    sockaddr_un address{AF_UNIX, {}};
    std::copy(m_name.begin(), m_name.end(), &address.sun_path[1]);
    const auto length =
        static_cast<socklen_t>(offsetof(sockaddr_un, sun_path) + 1 + static_cast<std::size_t>(m_name.size()));
    m_socket = socket(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    if (m_socket >= 0 && connect(m_socket, reinterpret_cast<const sockaddr*>(&address), length) != 0)
        disconnect();
    return m_socket >= 0;
}

void MangoHudControl::send(QByteArrayView commands)
{
    if (m_socket >= 0)
        ::send(m_socket, commands.data(), static_cast<std::size_t>(commands.size()), MSG_NOSIGNAL);
}

void MangoHudControl::disconnect()
{
    m_greeting.reset();
    if (m_socket >= 0)
        close(std::exchange(m_socket, -1));
}

void os::giveOwnSession(QProcess& process)
{
    process.setChildProcessModifier([] { setsid(); });
}

void os::askSessionToEnd(QProcess& process)
{
    if (process.processId() > 0)
        kill(-static_cast<pid_t>(process.processId()), SIGTERM);
}

#else

bool MangoHudControl::isConnected()
{
    return false;
}

void MangoHudControl::send(QByteArrayView /*commands*/) {}

void MangoHudControl::disconnect() {}

void os::giveOwnSession(QProcess& /*process*/) {}

void os::askSessionToEnd(QProcess& process)
{
    process.terminate();
}

#endif

} // namespace tickwork

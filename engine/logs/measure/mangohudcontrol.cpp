#include "mangohudcontrol.h"

#include "system.h"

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

bool MangoHudControl::isConnected()
{
    if (m_socket < 0)
        m_socket = os::connectToSocket(m_name);
    return m_socket >= 0;
}

void MangoHudControl::send(QByteArrayView commands)
{
    if (m_socket >= 0)
        os::sendToSocket(m_socket, commands);
}

void MangoHudControl::disconnect()
{
    m_greeting.reset();
    if (m_socket >= 0)
        os::closeSocket(std::exchange(m_socket, -1));
}

} // namespace tickwork

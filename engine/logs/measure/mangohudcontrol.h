#pragma once

#include <QByteArray>
#include <QSocketNotifier>

#include <optional>

namespace tickwork {

/// A connection to the socket that MangoHud opens in a program, given its option `control=NAME`. Linux only.
class MangoHudControl {
public:
    explicit MangoHudControl(QByteArray name) : m_name(std::move(name)) {}
    MangoHudControl(const MangoHudControl&) = delete;
    MangoHudControl& operator=(const MangoHudControl&) = delete;
    ~MangoHudControl();

    const QByteArray& name() const { return m_name; }
    /// Connects if it has not yet. False for as long as no program listens.
    bool isConnected();
    /// Such as ":logging=0;". The program acts on it in its next frame.
    void send(QByteArrayView commands);
    /// Sends once the program has just drawn a frame. Otherwise commands would pile up during a long frame, and all act
    /// on the very frame that matters most.
    void sendAfterNextFrame(const QByteArray& commands);
    bool isWaitingForFrame() const { return m_greeting && m_greeting->isEnabled(); }

private:
    void disconnect();

    QByteArray m_name;
    int m_socket = -1;
    std::optional<QSocketNotifier> m_greeting;
};

} // namespace tickwork

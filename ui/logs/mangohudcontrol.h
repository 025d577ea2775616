#pragma once

#include <QByteArray>

class QProcess;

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

private:
    void disconnect();

    QByteArray m_name;
    int m_socket = -1;
};

namespace os {
/// Before its start. Ctrl+C in the terminal then does not reach it, so its log can be stopped first.
void giveOwnSession(QProcess& process);
/// Asks a process with its own session to end, along with the programs that it has started.
void askSessionToEnd(QProcess& process);
} // namespace os

} // namespace tickwork

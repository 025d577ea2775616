#pragma once

#include <QProcess>

#include <array>

namespace tickwork::os {

/// A small process that tidies up after another one, if this program is killed. It then ends that one's session;
/// appends the folder's logs to `rescuePath`, unless that is empty; and removes the folder, if any.
/// Windows needs none to end the session, and the folder stays there.
class Janitor {
public:
    /// `watched` gets a session of its own at each start, so Ctrl+C in the terminal does not reach it.
    Janitor(QProcess& watched, const QString& folder, const QString& rescuePath);
    Janitor(const Janitor&) = delete;
    Janitor& operator=(const Janitor&) = delete;
    ~Janitor();

    /// Call it once the session has ended, since the system may give its number to another.
    void forgetSession() const;

private:
    QProcess m_process;
    /// The two ends of its input.
    std::array<int, 2> m_pipe{-1, -1};
};

} // namespace tickwork::os

#pragma once

#include <QObject>

#include <functional>

namespace tickwork {

/// When the X server or the compositor goes away, Qt prints a message and ends the process on the spot. While this
/// lives, `lastWords` is called first, on the GUI thread. It must not use a window.
class DisplayLoss : public QObject {
public:
    explicit DisplayLoss(std::function<void()> lastWords);
    ~DisplayLoss() override;

private:
    static void handle(QtMsgType type, const QMessageLogContext& context, const QString& message);
    [[noreturn]] void end();

    std::function<void()> m_lastWords;
};

} // namespace tickwork

#pragma once

#include <QObject>

#include <atomic>
#include <functional>
#include <memory>

namespace tickwork {

/// When the X server or the compositor goes away, Qt prints a message and ends the process on the spot. While this
/// lives, `lastWords` is called first: on the GUI thread or, if that is stuck, on another. It must not use a window.
class DisplayLoss : public QObject {
public:
    explicit DisplayLoss(std::function<void()> lastWords);
    ~DisplayLoss() override;

private:
    static void handle(QtMsgType type, const QMessageLogContext& context, const QString& message);
    [[noreturn]] void endFromOtherThread();
    [[noreturn]] void end();

    std::function<void()> m_lastWords;
    std::atomic_flag m_isEnding;
    std::shared_ptr<void> m_connectionWatch;
};

} // namespace tickwork

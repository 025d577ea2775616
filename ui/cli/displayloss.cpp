#include "displayloss.h"

#include "commandline.h"
#include "hangup.h"

#include <QRegularExpression>
#include <QThread>

#include <atomic>
#include <cstdio>

namespace tickwork {

namespace {
std::atomic<DisplayLoss*> watcher = nullptr;
QtMessageHandler earlierHandler = nullptr;
} // namespace

DisplayLoss::DisplayLoss(std::function<void()> lastWords) : m_lastWords(std::move(lastWords))
{
    watcher = this;
    earlierHandler = qInstallMessageHandler(handle);
    m_connectionWatch = os::watchXConnection([this] { endFromOtherThread(); });
}

DisplayLoss::~DisplayLoss()
{
    m_connectionWatch.reset();
    qInstallMessageHandler(earlierHandler);
    watcher = nullptr;
}

void DisplayLoss::handle(QtMsgType type, const QMessageLogContext& context, const QString& message)
{
    earlierHandler(type, context, message);
    // That message is the only sign that Qt gives.
    static const QRegularExpression lost("^The (X11|Wayland) connection (broke|experienced a fatal error)");
    DisplayLoss* const self = watcher;
    if (!self || !message.contains(lost))
        return;
    if (QThread::currentThread() == self->thread())
        self->end();
    self->endFromOtherThread();
}

/// The GUI thread gets the first turn. But if another thread was using the connection as it broke, Xlib or libxcb may
/// hold the GUI thread up for good. It then touches nothing, so this thread can stand in for it.
void DisplayLoss::endFromOtherThread()
{
    QMetaObject::invokeMethod(this, &DisplayLoss::end, Qt::QueuedConnection);
    QThread::sleep(3);
    end();
}

void DisplayLoss::end()
{
    // Whoever came first ends the process.
    while (m_isEnding.test_and_set())
        QThread::sleep(1);
    m_lastWords();
    std::fflush(nullptr);
    std::_Exit(Failure);
}

} // namespace tickwork

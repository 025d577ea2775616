#include "displayloss.h"

#include "commandline.h"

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
}

DisplayLoss::~DisplayLoss()
{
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
    // The GUI thread may be stuck behind this one, so the wait has an end.
    QMetaObject::invokeMethod(self, &DisplayLoss::end, Qt::QueuedConnection);
    QThread::sleep(10);
}

void DisplayLoss::end()
{
    if (const std::function<void()> lastWords = std::exchange(m_lastWords, {}))
        lastWords();
    std::fflush(nullptr);
    std::_Exit(Failure);
}

} // namespace tickwork

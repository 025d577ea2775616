#include "windowsync.h"

#include <QGuiApplication>
#include <QOpenGLContext>
#include <QWindow>

namespace tickwork {

WindowSync::WindowSync(QWindow& window) : QObject(&window), m_window(window)
{
    window.installEventFilter(this);
}

WindowSync& WindowSync::of(QWindow& window)
{
    auto* existing = window.findChild<WindowSync*>(QString(), Qt::FindDirectChildrenOnly);
    return existing ? *existing : *new WindowSync(window);
}

void WindowSync::forget(QObject* view)
{
    m_wanting.remove(view);
    m_views.removeOne(view);
}

/// All windows swap on the GUI thread, so two that each waited for the display would halve each other's rate.
bool WindowSync::claimDisplay(bool wanted)
{
    if (!wanted || m_applied == true)
        return wanted;
    const QWindowList windows = QGuiApplication::allWindows();
    return std::none_of(windows.begin(), windows.end(), [](const QWindow* window) {
        const auto* other = window->findChild<WindowSync*>(QString(), Qt::FindDirectChildrenOnly);
        return other && window->isExposed() && other->m_hasControl && other->m_applied == true &&
               !other->m_wanting.isEmpty();
    });
}

Surface::Sync WindowSync::apply(QObject* view, bool wanted)
{
    using Control = VsyncStatus::Control;
    if (!m_views.contains(view))
        m_views << view;
    const os::SwapMethod method = os::swapMethod();
    const int intervalAtStart = m_window.requestedFormat().swapInterval();
    // Where nothing else sets an interval, a driver's own default is 1.
    const bool startedBlocking = method == os::SwapMethod::FixedAtStart ? intervalAtStart != 0 : intervalAtStart > 0;
    if (method == os::SwapMethod::FixedAtStart || (method == os::SwapMethod::FrameCallback && startedBlocking))
        return {Control::FixedAtStart, startedBlocking};
    if (method == os::SwapMethod::FrameCallback)
        return {Control::Live, wanted, wanted};

    if (wanted)
        m_wanting.insert(view);
    else
        m_wanting.remove(view);
    const bool on = claimDisplay(!m_wanting.isEmpty());
    QOpenGLContext* context = QOpenGLContext::currentContext();
    if (context && context->surface() == &m_window) {
        m_hasControl = m_control.set(*context, on ? 1 : 0);
        if (m_hasControl && os::qtResetsInterval(m_window, *context))
            return {Control::FixedAtStart, m_window.format().swapInterval() > 0};
        m_applied = on;
    }
    if (!m_hasControl)
        return {Control::Unavailable, startedBlocking};
    return {wanted && !on ? Control::HeldByAnotherWindow : Control::Live, on};
}

void WindowSync::requestRefresh()
{
    m_refreshRequested = true;
    m_window.requestUpdate();
}

bool WindowSync::eventFilter(QObject* /*watched*/, QEvent* event)
{
    // A new native window starts from the default interval again.
    if (event->type() == QEvent::PlatformSurface) {
        m_applied.reset();
        Q_EMIT nativeWindowChanged();
    }
    if (event->type() != QEvent::UpdateRequest || !std::exchange(m_refreshRequested, false))
        return false;
    Q_EMIT refreshDue();
    return true;
}

} // namespace tickwork

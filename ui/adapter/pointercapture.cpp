#include "pointercapture.h"

#include "windowsystem.h"

#include <QKeyEvent>
#include <QScreen>

namespace tickwork {

/// On Wayland no program can move or grab the pointer. It can only ask the compositor to lock it.
bool PointerCapture::isPossible()
{
    return !os::isOnWayland() || os::waylandCanLockPointer();
}

void PointerCapture::setArea(const ViewArea& area)
{
    letGo();
    watchArea(false);
    m_area = area;
    watchArea(true);
}

void PointerCapture::watchArea(bool watches)
{
    for (QObject* each : {m_area.object(), m_area.keyTarget()}) {
        if (each)
            watches ? each->installEventFilter(this) : each->removeEventFilter(this);
    }
}

void PointerCapture::update(bool isWanted)
{
    m_isWanted = isWanted && isPossible();
    m_awaitsClick = m_awaitsClick && m_isWanted;
    const bool holds = m_isWanted && !m_awaitsClick && m_area.hasFocus() && m_area.isVisible();
    if (!holds || m_area.onScreen() != m_heldIn)
        letGo();
    if (holds && !m_isHeld)
        hold();
}

void PointerCapture::hold()
{
    m_heldIn = m_area.onScreen();
    // A compositor locks the pointer only once it is over the view. Until then it is the player's.
    const auto moved = [this](QPointF by, quint64 timestamp) {
        if (!os::isOnWayland() || !m_area.widget() || m_area.widget()->underMouse())
            m_moved(by, timestamp);
    };
    if (QWindow* window = m_area.nativeWindow())
        m_relative = os::relativePointer(*window, m_heldIn.translated(-window->mapToGlobal(QPoint())), moved);
    // With no mouse plugged in there is nothing to hold, and a touch screen should still work.
    if (!m_relative && os::isOnWayland()) {
        m_isWanted = false;
        return;
    }
    m_isHeld = true;
    // This puts the filter ahead of any that the window has installed since, so that it sees Escape first.
    watchArea(true);
    m_area.hidePointer(!os::isOnWayland());
    m_moved({}, 0);
    if (os::isOnWayland())
        return;
    centre();
    if (!m_relative)
        m_follower.start(10, this);
}

/// Some systems send no events once a quick movement has taken the pointer out of the window.
void PointerCapture::timerEvent(QTimerEvent* /*event*/)
{
    follow(0);
}

void PointerCapture::letGo()
{
    m_follower.stop();
    m_relative.reset();
    if (std::exchange(m_isHeld, false))
        m_area.showPointer();
}

QRect PointerCapture::partOnScreen() const
{
    const QRect part = m_heldIn & m_area.screen()->geometry();
    return part.isEmpty() ? m_area.screen()->geometry() : part;
}

void PointerCapture::centre()
{
    QCursor::setPos(m_area.screen(), partOnScreen().center());
    m_last = QCursor::pos(m_area.screen());
}

/// Even with relative motion the pointer is put back. It then reappears in the view, and Xwayland takes that as the
/// sign to lock it. A confined pointer is left where it is: under Wine, putting it back can add to the movement.
void PointerCapture::follow(quint64 timestamp)
{
    if (m_relative && m_relative->confines())
        return;
    // An event that was waiting has a place from before the pointer was put back.
    const QPoint now = QCursor::pos(m_area.screen());
    if (!m_relative && now != m_last)
        m_moved(now - std::exchange(m_last, now), timestamp);
    const QRect part = partOnScreen();
    if ((now - part.center()).manhattanLength() > std::min(part.width(), part.height()) / 4)
        centre();
}

bool PointerCapture::eventFilter(QObject* /*watched*/, QEvent* event)
{
    const QEvent::Type type = event->type();
    const bool isEscape = type == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape;
    if (!m_isHeld ||
        !(isEscape || type == QEvent::FocusOut || type == QEvent::WindowDeactivate || type == QEvent::Hide))
        return false;
    letGo();
    m_awaitsClick = true;
    return isEscape && !gameClaimsEscape;
}

} // namespace tickwork

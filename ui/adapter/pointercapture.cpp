#include "pointercapture.h"

#include <QGuiApplication>
#include <QKeyEvent>

namespace tickwork {

bool PointerCapture::isPossible()
{
    return !QGuiApplication::platformName().startsWith("wayland");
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

void PointerCapture::update(bool isWanted, bool isLive)
{
    m_awaitsClick = m_awaitsClick && isWanted && isLive;
    if (!isWanted || !isLive || m_awaitsClick || !m_area.hasFocus() || !m_area.isVisible())
        return letGo();
    if (m_isHeld || !isPossible())
        return;
    m_isHeld = true;
    // This puts the filter ahead of any that the window has installed since, so that it sees Escape first.
    watchArea(true);
    m_area.grabPointer();
    m_escapeCheck.start(10, this);
    centre();
}

/// Windows sends no events once a quick movement has taken the pointer out of the window.
void PointerCapture::timerEvent(QTimerEvent* /*event*/)
{
    const QPoint now = QCursor::pos(m_area.screen());
    const QPoint place = now - m_area.toGlobal({});
    QMouseEvent move(QEvent::MouseMove, place, now, Qt::NoButton, Qt::NoButton, Qt::NoModifier);
    if (m_area.object() && !m_area.rect().contains(place))
        QCoreApplication::sendEvent(m_area.object(), &move);
}

void PointerCapture::letGo()
{
    m_escapeCheck.stop();
    if (std::exchange(m_isHeld, false))
        m_area.releasePointer();
}

void PointerCapture::centre()
{
    QCursor::setPos(m_area.screen(), m_area.toGlobal(m_area.rect().center()));
    m_last = QCursor::pos(m_area.screen());
}

/// It asks where the pointer is, since an event that was waiting has a place from before the pointer was put back.
QPoint PointerCapture::takeMovement()
{
    const QPoint now = QCursor::pos(m_area.screen());
    const QPoint moved = now - std::exchange(m_last, now);
    const QRect area = m_area.rect();
    if ((now - m_area.toGlobal(area.center())).manhattanLength() > std::min(area.width(), area.height()) / 4)
        centre();
    return moved;
}

bool PointerCapture::eventFilter(QObject* /*watched*/, QEvent* event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::MouseButtonPress)
        m_awaitsClick = false;
    const bool isEscape = type == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape;
    if (!m_isHeld ||
        !(isEscape || type == QEvent::FocusOut || type == QEvent::WindowDeactivate || type == QEvent::Hide))
        return false;
    letGo();
    m_awaitsClick = true;
    return isEscape && !gameClaimsEscape;
}

} // namespace tickwork

#include "pointercapture.h"

#include <QGuiApplication>
#include <QKeyEvent>

namespace tickwork {

bool PointerCapture::isPossible()
{
    return !QGuiApplication::platformName().startsWith("wayland");
}

void PointerCapture::setWidget(QWidget& widget)
{
    letGo();
    if (m_widget)
        m_widget->removeEventFilter(this);
    m_widget = &widget;
    widget.installEventFilter(this);
}

void PointerCapture::update(bool isWanted, bool isLive)
{
    m_awaitsClick = m_awaitsClick && isWanted && isLive;
    if (!isWanted || !isLive || m_awaitsClick || !m_widget || !m_widget->hasFocus() || !m_widget->isVisible())
        return letGo();
    if (m_isHeld || !isPossible())
        return;
    m_isHeld = true;
    // This puts the filter ahead of any that the window has installed since, so that it sees Escape first.
    m_widget->installEventFilter(this);
    m_widget->grabMouse(Qt::BlankCursor);
    m_escapeCheck.start(10, this);
    centre();
}

/// Windows sends no events once a quick movement has taken the pointer out of the window.
void PointerCapture::timerEvent(QTimerEvent* /*event*/)
{
    if (!m_widget)
        return;
    const QPointF now = QCursor::pos(m_widget->screen());
    QMouseEvent move(QEvent::MouseMove, m_widget->mapFromGlobal(now), now, Qt::NoButton, Qt::NoButton, Qt::NoModifier);
    if (!m_widget->rect().contains(move.position().toPoint()))
        QCoreApplication::sendEvent(m_widget, &move);
}

void PointerCapture::letGo()
{
    m_escapeCheck.stop();
    if (std::exchange(m_isHeld, false) && m_widget)
        m_widget->releaseMouse();
}

void PointerCapture::centre()
{
    QCursor::setPos(m_widget->screen(), m_widget->mapToGlobal(m_widget->rect().center()));
    m_last = QCursor::pos(m_widget->screen());
}

/// It asks where the pointer is, since an event that was waiting has a place from before the pointer was put back.
QPoint PointerCapture::takeMovement()
{
    const QPoint now = QCursor::pos(m_widget->screen());
    const QPoint moved = now - std::exchange(m_last, now);
    const QPoint fromCentre = m_widget->mapFromGlobal(now) - m_widget->rect().center();
    if (fromCentre.manhattanLength() > std::min(m_widget->width(), m_widget->height()) / 4)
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

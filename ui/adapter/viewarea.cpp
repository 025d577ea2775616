#include "viewarea.h"

#include <QGuiApplication>

namespace tickwork {

QObject* ViewArea::keyTarget() const
{
    return m_widget && m_widget->focusProxy() ? m_widget->focusProxy() : object();
}

QRect ViewArea::rect() const
{
    return {{}, m_widget ? m_widget->size() : m_window ? m_window->size() : QSize(0, 0)};
}

QPoint ViewArea::toGlobal(QPoint place) const
{
    return m_widget ? m_widget->mapToGlobal(place) : m_window ? m_window->mapToGlobal(place) : place;
}

QScreen* ViewArea::screen() const
{
    QScreen* own = m_widget ? m_widget->screen() : m_window ? m_window->screen() : nullptr;
    return own ? own : QGuiApplication::primaryScreen();
}

bool ViewArea::isVisible() const
{
    return m_widget ? m_widget->isVisible() : m_window && m_window->isVisible();
}

bool ViewArea::canBeSeen() const
{
    const QWindow* native = m_widget ? m_widget->window()->windowHandle() : m_window.get();
    return isVisible() && native && native->isExposed() && !native->windowStates().testFlag(Qt::WindowMinimized);
}

bool ViewArea::hasFocus() const
{
    return m_widget ? m_widget->hasFocus() : m_window && QGuiApplication::focusWindow() == m_window;
}

void ViewArea::grabPointer()
{
    if (m_widget) {
        m_widget->grabMouse(Qt::BlankCursor);
    } else if (m_window) {
        m_cursorOfWindow = m_window->cursor();
        m_window->setCursor(Qt::BlankCursor);
        m_window->setMouseGrabEnabled(true);
    }
}

void ViewArea::releasePointer()
{
    if (m_widget) {
        m_widget->releaseMouse();
    } else if (m_window) {
        m_window->setMouseGrabEnabled(false);
        m_window->setCursor(m_cursorOfWindow);
    }
}

} // namespace tickwork

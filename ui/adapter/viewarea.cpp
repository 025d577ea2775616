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

QRect ViewArea::onScreen() const
{
    return rect().translated(m_widget   ? m_widget->mapToGlobal(QPoint())
                             : m_window ? m_window->mapToGlobal(QPoint())
                                        : QPoint());
}

QWindow* ViewArea::nativeWindow() const
{
    if (!m_widget)
        return m_window;
    const QWidget* native = m_widget->windowHandle() ? m_widget.get() : m_widget->nativeParentWidget();
    return native ? native->windowHandle() : nullptr;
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

void ViewArea::hidePointer(bool grabs)
{
    m_hasGrabbed = grabs;
    m_cursor.reset();
    if (m_widget && grabs) {
        m_widget->grabMouse(Qt::BlankCursor);
    } else if (m_widget) {
        if (m_widget->testAttribute(Qt::WA_SetCursor))
            m_cursor = m_widget->cursor();
        m_widget->setCursor(Qt::BlankCursor);
    } else if (m_window) {
        m_cursor = m_window->cursor();
        m_window->setCursor(Qt::BlankCursor);
        if (grabs)
            m_window->setMouseGrabEnabled(true);
    }
}

void ViewArea::showPointer()
{
    if (m_widget && m_hasGrabbed) {
        m_widget->releaseMouse();
    } else if (m_widget) {
        m_cursor ? m_widget->setCursor(*m_cursor) : m_widget->unsetCursor();
    } else if (m_window) {
        if (m_hasGrabbed)
            m_window->setMouseGrabEnabled(false);
        m_window->setCursor(m_cursor.value_or(QCursor()));
    }
}

} // namespace tickwork

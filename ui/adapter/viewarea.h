#pragma once

#include <QCursor>
#include <QPointer>
#include <QWidget>
#include <QWindow>

namespace tickwork {

/// The widget or the window that shows a game, for code that treats both alike. Once that is destroyed, the area is
/// empty and cannot be seen.
class ViewArea {
public:
    ViewArea() = default;
    explicit ViewArea(QWidget* widget) : m_widget(widget) {}
    explicit ViewArea(QWindow* window) : m_window(window) {}

    /// At least one of these two is null.
    QWidget* widget() const { return m_widget; }
    QWindow* window() const { return m_window; }
    QObject* object() const { return m_widget ? static_cast<QObject*>(m_widget) : m_window; }
    /// The one that gets its keys: for a scroll area's viewport, the scroll area.
    QObject* keyTarget() const;

    QRect rect() const;
    QPoint toGlobal(QPoint place) const;
    QScreen* screen() const;
    bool isVisible() const;
    bool canBeSeen() const;
    bool hasFocus() const;
    /// Hides the pointer, and takes all of its events.
    void grabPointer();
    void releasePointer();

private:
    QPointer<QWidget> m_widget;
    QPointer<QWindow> m_window;
    QCursor m_cursorOfWindow;
};

} // namespace tickwork

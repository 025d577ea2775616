#pragma once

#include <QCursor>
#include <QPointer>
#include <QWidget>
#include <QWindow>

#include <optional>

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
    /// In global coordinates.
    QRect onScreen() const;
    /// The one that gets its events from the system. Null before it is shown.
    QWindow* nativeWindow() const;
    QScreen* screen() const;
    bool isVisible() const;
    bool canBeSeen() const;
    bool hasFocus() const;
    /// If it `grabs`, it also takes all of the pointer's events.
    void hidePointer(bool grabs);
    void showPointer();

private:
    QPointer<QWidget> m_widget;
    QPointer<QWindow> m_window;
    /// While the pointer is hidden without a widget's grab: the area's own cursor, if it had one.
    std::optional<QCursor> m_cursor;
    bool m_hasGrabbed = false;
};

} // namespace tickwork

#include "focuskeeper.h"

#include "keyposition.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAction>
#include <QApplication>
#include <QDockWidget>
#include <QKeyEvent>
#include <QMainWindow>
#include <QTimer>

namespace tickwork {

namespace {

bool turnsWithWheel(const QWidget& widget)
{
    return widget.inherits("QComboBox") || widget.inherits("QAbstractSpinBox") || widget.inherits("QSlider") ||
           widget.inherits("QTabBar");
}

/// Floating docks and the lists of boxes count as parts of the window that they came from.
const QWidget* homeOf(const QWidget& widget)
{
    const QWidget* window = widget.window();
    const bool isPart = qobject_cast<const QDockWidget*>(window) || window->windowType() == Qt::Popup;
    return isPart && window->parentWidget() ? homeOf(*window->parentWidget()) : window;
}

} // namespace

FocusKeeper::FocusKeeper(QMainWindow& window, QWidget& view) : m_window(window), m_view(view)
{
    qApp->installEventFilter(this);
}

bool FocusKeeper::eventFilter(QObject* watched, QEvent* event)
{
    if (!watched->isWidgetType())
        return false;
    auto& widget = static_cast<QWidget&>(*watched);
    switch (event->type()) {
    case QEvent::Polish:
        if (turnsWithWheel(widget) && widget.focusPolicy() == Qt::WheelFocus)
            widget.setFocusPolicy(Qt::StrongFocus);
        return false;
    case QEvent::Wheel:
        if (!turnsWithWheel(widget) || widget.hasFocus())
            return false;
        // Qt then offers it to the parents, so that the panel scrolls.
        event->ignore();
        return true;
    case QEvent::MouseButtonRelease:
        returnFocusAfterClick(widget);
        return false;
    case QEvent::KeyPress:
        return triggerByPlace(widget, static_cast<QKeyEvent&>(*event));
    default:
        return false;
    }
}

/// Whoever clicks a switch goes on playing with the keyboard. Fields to type in, and charts, keep the focus.
void FocusKeeper::returnFocusAfterClick(const QWidget& clicked)
{
    const bool isSwitch = qobject_cast<const QAbstractButton*>(&clicked) ||
                          qobject_cast<const QAbstractItemView*>(clicked.parentWidget()) || clicked.inherits("QMenu");
    if (!isSwitch || homeOf(clicked) != &m_window)
        return;
    QTimer::singleShot(0, this, [this] {
        const QWidget* active = QApplication::activeWindow();
        if (QApplication::activePopupWidget() || (active && homeOf(*active) != &m_window))
            return;
        if (active && active != &m_window)
            m_window.activateWindow();
        m_view.setFocus();
    });
}

/// With no Latin layout at all, Qt finds no shortcut for Ctrl and a letter. The key's place on the keyboard does.
bool FocusKeeper::triggerByPlace(const QWidget& receiver, const QKeyEvent& key)
{
    const bool isOtherScript = key.key() > Qt::Key_ydiaeresis && key.key() < Qt::Key_Escape;
    const char letter = isOtherScript && key.modifiers().testFlag(Qt::ControlModifier) ? os::usKeyAt(key) : '\0';
    if (letter == '\0')
        return false;
    const QKeySequence keys(QKeyCombination(key.modifiers(), static_cast<Qt::Key>(letter)));
    for (QAction* action : homeOf(receiver)->actions()) {
        if (action->shortcut() == keys && action->isEnabled()) {
            action->trigger();
            return true;
        }
    }
    return false;
}

} // namespace tickwork

#include "shortcuts.h"

#include <QAction>
#include <QApplication>
#include <QKeyEvent>
#include <QShortcut>
#include <QWidget>
#include <QWindow>

namespace tickwork {

Qt::KeyboardModifier modifierOf(const QKeyEvent& event)
{
    switch (event.key()) {
    case Qt::Key_Shift:
        return Qt::ShiftModifier;
    case Qt::Key_Control:
        return Qt::ControlModifier;
    case Qt::Key_Alt:
        return Qt::AltModifier;
    case Qt::Key_Meta:
    case Qt::Key_Super_L:
    case Qt::Key_Super_R:
        return Qt::MetaModifier;
    default:
        return Qt::NoModifier;
    }
}

bool isUsedByShortcuts(Qt::KeyboardModifier modifier)
{
    // These open menus and switch windows.
    if (modifier == Qt::AltModifier || modifier == Qt::MetaModifier)
        return true;
    const QWidget* widget = QApplication::activeWindow();
    const QObject* window = widget ? static_cast<const QObject*>(widget) : QGuiApplication::focusWindow();
    QList<QKeySequence> shortcuts;
    for (const QAction* action : widget ? widget->actions() : QList<QAction*>())
        shortcuts += action->shortcuts();
    for (const QObject* child : window ? window->findChildren<QObject*>() : QObjectList()) {
        if (const auto* action = qobject_cast<const QAction*>(child))
            shortcuts += action->shortcuts();
        else if (const auto* shortcut = qobject_cast<const QShortcut*>(child))
            shortcuts += shortcut->keys();
        else if (child->inherits("QQuickShortcut"))
            shortcuts += QKeySequence(child->property("portableText").toString(), QKeySequence::PortableText);
    }
    return std::any_of(shortcuts.begin(), shortcuts.end(), [modifier](const QKeySequence& keys) {
        return !keys.isEmpty() && keys[0].keyboardModifiers().testFlag(modifier);
    });
}

} // namespace tickwork

#include "shortcuts.h"

#include <QAction>
#include <QApplication>
#include <QKeyEvent>
#include <QShortcut>
#include <QWidget>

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
    const QWidget* window = QApplication::activeWindow();
    if (!window)
        return false;
    QList<QKeySequence> shortcuts;
    for (const QAction* action : window->actions() + window->findChildren<QAction*>())
        shortcuts += action->shortcuts();
    for (const QShortcut* shortcut : window->findChildren<QShortcut*>())
        shortcuts += shortcut->keys();
    return std::any_of(shortcuts.begin(), shortcuts.end(), [modifier](const QKeySequence& keys) {
        return !keys.isEmpty() && keys[0].keyboardModifiers().testFlag(modifier);
    });
}

} // namespace tickwork

#pragma once

#include <Qt>

class QKeyEvent;

namespace tickwork {

/// The modifier that this key is, if it is one.
Qt::KeyboardModifier modifierOf(const QKeyEvent& event);
/// Whether the desktop, or an action, a QShortcut or a QML Shortcut of the active window, has a shortcut with this
/// modifier.
bool isUsedByShortcuts(Qt::KeyboardModifier modifier);

} // namespace tickwork

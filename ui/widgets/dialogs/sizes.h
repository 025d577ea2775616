#pragma once

#include <QWidget>

namespace tickwork {

/// The width of this many digits. Qt's own average character is a full-width one in a Japanese font.
inline int digitsWide(const QWidget& widget, int digits)
{
    return widget.fontMetrics().horizontalAdvance('0') * digits;
}

/// The largest that a window can be on its screen, with room left for its frame.
QSize roomOnScreen(const QWidget& window);

/// Gives a window its content and its size. Where the screen is too small for the content, the window scrolls.
void fillWindow(QWidget& window, QWidget* content, QSize wanted);

} // namespace tickwork

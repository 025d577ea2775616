#pragma once

class QPainter;
class QWidget;
class QWindow;

namespace tickwork {

/// Lays a native window over a widget, inside that widget's contents margins. The window only shows pixels: the
/// keyboard, the pointer and the focus stay with the widget. Returns the container, which owns the window.
QWidget* embedWindow(QWindow* window, QWidget& parent);

/// Whether a paint event comes from `QWidget::grab` or `render`. Those cannot see a native child, so its parent must
/// then paint the child's picture itself.
bool isBeingGrabbed(const QPainter& painter, const QWidget& widget);

} // namespace tickwork

#include "nativechild.h"

#include <QBackingStore>
#include <QPaintEngine>
#include <QPainter>
#include <QVBoxLayout>
#include <QWidget>
#include <QWindow>

namespace tickwork {

QWidget* embedWindow(QWindow* window, QWidget& parent)
{
    window->setFlags(window->flags() | Qt::WindowTransparentForInput | Qt::WindowDoesNotAcceptFocus);
    QWidget* container = QWidget::createWindowContainer(window, &parent);
    container->setAttribute(Qt::WA_TransparentForMouseEvents);
    container->setFocusPolicy(Qt::NoFocus);
    container->setAcceptDrops(false);
    if (!parent.layout())
        (new QVBoxLayout(&parent))->setContentsMargins({});
    parent.layout()->addWidget(container);
    return container;
}

bool isBeingGrabbed(const QPainter& painter, const QWidget& widget)
{
    const QPaintDevice* device = painter.paintEngine()->paintDevice();
    return !widget.backingStore() || device != widget.backingStore()->paintDevice();
}

} // namespace tickwork

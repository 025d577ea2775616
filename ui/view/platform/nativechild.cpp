#include "nativechild.h"

#include "windowsystem.h"

#include <QBackingStore>
#include <QEvent>
#include <QPaintEngine>
#include <QPainter>
#include <QTimer>
#include <QVBoxLayout>
#include <QWidget>
#include <QWindow>

namespace tickwork {

namespace {

/// A widget shows its children before itself. On Wayland, Qt 6.4 then never exposes a child window, or leaves it
/// attached to nothing. So once the parent is on screen, such a child is shown again.
class LateShower : public QObject {
public:
    LateShower(QWindow& window, QWidget& parent) : QObject(&window), m_window(window), m_parent(parent)
    {
        parent.installEventFilter(this);
        window.installEventFilter(this);
    }

private:
    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (watched == &m_window) {
            // Weston shows a new child only with the next repaint after its first picture. If none comes, Qt gets no
            // answer to that picture and takes the child for hidden, for good.
            if (event->type() == QEvent::Expose && m_window.isVisible() && !m_window.isExposed())
                m_parent.update();
            return false;
        }
        m_awaitsPaint = m_awaitsPaint || event->type() == QEvent::Show;
        if (event->type() == QEvent::Paint && m_window.parent() && m_window.parent()->isExposed() &&
            std::exchange(m_awaitsPaint, false))
            QTimer::singleShot(0, this, [this] { showAgain(); });
        return false;
    }

    void showAgain()
    {
        if (!m_window.isVisible() || m_window.isExposed())
            return;
        m_window.setVisible(false);
        m_window.setVisible(true);
        // The child takes its place with the parent's next picture.
        m_parent.update();
    }

    QWindow& m_window;
    QWidget& m_parent;
    bool m_awaitsPaint = true;
};

} // namespace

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
    if (os::isOnWayland()) {
        // Qt 6.4 does not tell the compositor that the window takes no input, and then drops what it is sent. A mask
        // does tell it, and on Wayland clips nothing. An empty one would mean none, so this lies outside the window.
        window->setMask(QRect(-1, -1, 1, 1));
        new LateShower(*window, parent);
    }
    return container;
}

bool isBeingGrabbed(const QPainter& painter, const QWidget& widget)
{
    const QPaintDevice* device = painter.paintEngine()->paintDevice();
    return !widget.backingStore() || device != widget.backingStore()->paintDevice();
}

} // namespace tickwork

#include "framethread.h"
#include "nativechild.h"
#include "viewbinding.h"

#include <tickwork/directview.h>

#include <QPainter>
#include <QPlatformSurfaceEvent>
#include <QPointer>
#include <QScreen>
#include <QWindow>

namespace tickwork {

/// Tells the frame thread what happens to its window.
class DirectView::Private : public QObject {
public:
    explicit Private(DirectView& view)
        : m_view(view), m_swapped([&view] {
              const QPointer<DirectView> alive = &view;
              view.d->binding.offerGap();
              Q_EMIT view.frameStarting();
              if (alive)
                  Q_EMIT view.frameSwapped();
          })
    {
        window->installEventFilter(this);
        thread.start(binding.makeDriver());
    }
    ~Private() override
    {
        window->removeEventFilter(this);
        thread.stop();
    }

    void updateShape(bool canBeSeen);

private:
    static QWindow* makeWindow();
    bool eventFilter(QObject* watched, QEvent* event) override;

    DirectView& m_view;
    Doorbell m_swapped;

public:
    QWindow* const window = makeWindow();
    FrameThread thread{*window, m_swapped.button()};
    ViewBinding binding{m_view, thread};
};

QWindow* DirectView::Private::makeWindow()
{
    QSurfaceFormat format = coreFormat();
    format.setDepthBufferSize(24);
    format.setStencilBufferSize(8);
    // With alpha, a compositor would show what is behind the view wherever a renderer leaves some.
    format.setAlphaBufferSize(0);
    auto* window = new QWindow;
    window->setSurfaceType(QSurface::OpenGLSurface);
    window->setFormat(format);
    return window;
}

void DirectView::Private::updateShape(bool canBeSeen)
{
    const double pixelRatio = m_view.devicePixelRatio();
    thread.setShape({canBeSeen, m_view.contentsRect().size() * pixelRatio, pixelRatio, m_view.screen()->refreshRate()});
    binding.repaint();
}

bool DirectView::Private::eventFilter(QObject* /*watched*/, QEvent* event)
{
    // The native surface must not go in the middle of a frame.
    const bool isGoing =
        event->type() == QEvent::PlatformSurface && static_cast<QPlatformSurfaceEvent*>(event)->surfaceEventType() ==
                                                        QPlatformSurfaceEvent::SurfaceAboutToBeDestroyed;
    if (isGoing || event->type() == QEvent::Expose || event->type() == QEvent::Resize)
        updateShape(!isGoing && window->isVisible() && window->isExposed());
    return false;
}

DirectView::DirectView(GameEngine* engine, QWidget* parent) : QWidget(parent), d(std::make_unique<Private>(*this))
{
    ViewBinding::prepareWidget(*this);
    embedWindow(d->window, *this);
    // Wayland takes a hidden window's surface away before it sends any event.
    connect(d->window, &QWindow::visibleChanged, d.get(),
            [this](bool visible) { d->updateShape(visible && d->window->isExposed()); });
    setEngine(engine);
}

DirectView::~DirectView() = default;

GameEngine* DirectView::engine() const
{
    return d->binding.engine();
}

void DirectView::setEngine(GameEngine* engine)
{
    d->binding.setEngine(engine);
}

void DirectView::setRenderer(std::unique_ptr<Renderer> renderer)
{
    d->binding.setRenderer(std::move(renderer));
}

QImage DirectView::grabFramebuffer()
{
    d->updateShape(d->thread.shape().canBeSeen);
    QImage picture = d->thread.screenshot().convertToFormat(QImage::Format_RGB32);
    picture.setDevicePixelRatio(devicePixelRatio());
    return picture;
}

Ray DirectView::rayAt(QPointF place) const
{
    return d->binding.rayAt(place);
}

std::optional<Hit> DirectView::pick(QPointF place) const
{
    return d->binding.pick(place);
}

QSize DirectView::sizeHint() const
{
    return {600, 480};
}

void DirectView::resetCamera()
{
    d->binding.resetCamera();
}

bool DirectView::event(QEvent* event)
{
    return d->binding.handle(*event, [this, event] { return QWidget::event(event); });
}

void DirectView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    if (isBeingGrabbed(painter, *this))
        painter.drawImage(contentsRect(), grabFramebuffer());
    else
        painter.fillRect(contentsRect(), Qt::black);
}

} // namespace tickwork

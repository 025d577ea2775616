#include "framethread.h"
#include "glformat.h"
#include "glviewbinding.h"
#include "nativechild.h"

#include <tickwork/directview.h>

#include <QPainter>
#include <QPlatformSurfaceEvent>
#include <QPointer>
#include <QScreen>
#include <QWindow>

namespace tickwork {

namespace {

QSurfaceFormat directFormat()
{
    QSurfaceFormat format = drawingFormat();
    format.setDepthBufferSize(24);
    format.setStencilBufferSize(8);
    // A Wayland compositor sends nothing to a window that an opaque child covers. Qt 6.8 then takes both for hidden,
    // for good. So there the child has alpha, which the frame thread fills.
    format.setAlphaBufferSize(os::swapMethod() == os::SwapMethod::FrameCallback ? 8 : 0);
    if (os::swapMethod() == os::SwapMethod::Interval)
        format.setSwapInterval(os::intervalLeftToUs);
    return format;
}

} // namespace

/// Keeps a native window in the view, and tells the frame thread what happens to it.
class DirectView::Private : public QObject {
public:
    explicit Private(DirectView& view)
        : m_view(view), m_starting([&view] { Q_EMIT view.frameStarting(); }), m_swapped([&view] {
              view.d->binding.offerGap();
              Q_EMIT view.frameSwapped();
          })
    {
        thread.start(binding.makeDriver());
    }
    ~Private() override
    {
        if (m_window)
            m_window->removeEventFilter(this);
        thread.stop();
    }

    void makeWindow();
    void updateShape(bool canBeSeen);

private:
    void followScreen();
    void replaceWindow();
    bool eventFilter(QObject* watched, QEvent* event) override;

    DirectView& m_view;
    QPointer<QWindow> m_window;
    QPointer<QWidget> m_container;
    QMetaObject::Connection m_screenWatch;
    Doorbell m_starting;
    Doorbell m_swapped;

public:
    FrameThread thread{directFormat(), m_starting.button(), m_swapped.button()};
    GlViewBinding binding{ViewKind::Direct, thread};
};

void DirectView::Private::makeWindow()
{
    m_window = new QWindow;
    m_window->setSurfaceType(QSurface::OpenGLSurface);
    m_window->setFormat(thread.format());
    m_window->installEventFilter(this);
    thread.setWindow(m_window);
    m_container = embedWindow(m_window, m_view);
    connect(m_window, &QWindow::screenChanged, this, &Private::followScreen);
    followScreen();
    // Wayland takes a hidden window's surface away before it sends any event.
    connect(m_window, &QWindow::visibleChanged, this,
            [this](bool visible) { updateShape(visible && m_window->isExposed()); });
}

void DirectView::Private::followScreen()
{
    const auto update = [this] { updateShape(thread.shape().canBeSeen); };
    disconnect(m_screenWatch);
    m_screenWatch = connect(m_window->screen(), &QScreen::refreshRateChanged, this, update);
    QMetaObject::invokeMethod(this, update, Qt::QueuedConnection);
}

/// When a window gets its first QOpenGLWidget, Qt makes it anew. Qt 6.4 then deletes the windows that are embedded in
/// it, and their containers crash at the next move. So ours goes with its parent's surface, and a new one follows.
void DirectView::Private::replaceWindow()
{
    thread.setWindow(nullptr);
    delete m_container;
    QMetaObject::invokeMethod(this, &Private::makeWindow, Qt::QueuedConnection);
}

void DirectView::Private::updateShape(bool canBeSeen)
{
    const double pixelRatio = m_view.devicePixelRatio();
    thread.setShape({canBeSeen, m_view.contentsRect().size() * pixelRatio, pixelRatio, m_view.screen()->refreshRate()});
    binding.repaint();
}

bool DirectView::Private::eventFilter(QObject* watched, QEvent* event)
{
    const bool isGoing =
        event->type() == QEvent::PlatformSurface && static_cast<QPlatformSurfaceEvent*>(event)->surfaceEventType() ==
                                                        QPlatformSurfaceEvent::SurfaceAboutToBeDestroyed;
    if (watched != m_window) {
        if (isGoing && m_window && watched == m_window->parent())
            replaceWindow();
        return false;
    }
    // A parent's surface goes just after those of its children.
    if (isGoing && m_window->parent())
        m_window->parent()->installEventFilter(this);
    // The native surface must not go in the middle of a frame.
    if (isGoing || event->type() == QEvent::Expose || event->type() == QEvent::Resize)
        updateShape(!isGoing && m_window->isVisible() && m_window->isExposed());
    return false;
}

DirectView::DirectView(GameEngine* engine, QWidget* parent) : QWidget(parent), d(std::make_unique<Private>(*this))
{
    d->binding.setView(*this);
    d->makeWindow();
    setEngine(engine);
    if (!d->thread.hasOwnThread())
        d->binding.warn(
            tr("This graphics driver cannot draw on a thread of its own, so the direct view draws on the GUI thread."));
}

DirectView::~DirectView() = default;

GlViewBinding& DirectView::viewBinding() const
{
    return d->binding;
}

QImage DirectView::grabFramebuffer()
{
    d->updateShape(d->thread.shape().canBeSeen);
    QImage picture = d->thread.screenshot().convertToFormat(QImage::Format_RGB32);
    picture.setDevicePixelRatio(devicePixelRatio());
    return picture;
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
    return d->binding.handleWith(*event, [this, event] { return QWidget::event(event); });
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

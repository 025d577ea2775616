#include "glformat.h"
#include "glviewbinding.h"
#include "pacer.h"
#include "timer.h"
#include "windowsync.h"
#include "windowsystem.h"

#include <tickwork/gameview.h>

#include <QGuiApplication>
#include <QPaintEvent>
#include <QPointer>
#include <QScreen>
#include <QWindow>

namespace tickwork {

namespace {
/// A frame that is this overdue will not come: its window was hidden, moved or made anew meanwhile.
constexpr Nanos frameGivenUp = 250ms;
} // namespace

/// The widget as a Surface. A frame spans several events here: Qt composes and swaps the window some time after the
/// paint.
class GameView::Private final : public QObject, public Surface {
public:
    explicit Private(GameView& owner) : view(owner)
    {
        connect(&view, &QOpenGLWidget::aboutToCompose, this, [this] {
            view.makeCurrent();
            driver->beforeSwap(frame);
        });
        connect(&view, &QOpenGLWidget::frameSwapped, this, &Private::frameSwapped);
        connect(&view, &QOpenGLWidget::frameSwapped, this, [this] {
            if (view.isWindow())
                binding.offerGap();
        });
    }
    ~Private() override
    {
        if (m_windowSync)
            m_windowSync->forget(this);
    }

    Shape shape() const override;
    Sync applyVsync(bool wanted) override;
    void wake() override;
    void releaseGl();
    void paint();

    GameView& view;
    GlViewBinding binding{ViewKind::Widget, *this};
    const std::unique_ptr<GlFrameDriver> driver = binding.makeDriver();
    /// The one that the next swap will show.
    FrameDriver::Frame frame;
    /// The next paint event has nothing to do, since the picture is there already.
    bool paintedAhead = false;
    QMetaObject::Connection contextWatch;

private:
    enum class Phase { Idle, AwaitingRefresh, AwaitingSwap };

    void enter(Phase phase);
    void planFrame();
    std::vector<Private*> companions() const;
    void startFrame();
    void paintAhead(const FrameDriver::Frame& begun);
    void frameSwapped();

    Pacer m_pacer{[this] { startFrame(); }};
    QPointer<WindowSync> m_windowSync;
    Phase m_phase = Phase::Idle;
    WallTime m_phaseStart{};
    bool m_isPaintingOwnFrame = false;
};

Surface::Shape GameView::Private::shape() const
{
    const double pixelRatio = view.devicePixelRatio();
    return {view.isValid() && binding.area().canBeSeen(), view.size() * pixelRatio, pixelRatio,
            view.screen()->refreshRate(), true};
}

void GameView::Private::enter(Phase phase)
{
    m_phase = phase;
    m_phaseStart = Timer::now();
}

void GameView::Private::wake()
{
    if (m_phase != Phase::Idle && shape().canBeSeen && Timer::now() - m_phaseStart < frameGivenUp)
        return;
    if (std::exchange(m_phase, Phase::Idle) != Phase::Idle) {
        frame = {};
        driver->discardPicture();
    }
    planFrame();
}

void GameView::Private::planFrame()
{
    const std::optional<WallTime> start = driver->nextStart();
    if (start && m_windowSync && driver->awaitsRefresh()) {
        enter(Phase::AwaitingRefresh);
        m_windowSync->requestRefresh();
    } else if (start) {
        // Even a frame that is due now goes through the event loop, which delivers the keys that came during the swap.
        m_pacer.wakeAt(*start);
    }
}

/// The views of this engine that can be seen in this window, with the one that paces them first. A window has one swap,
/// so they make their frames together.
std::vector<GameView::Private*> GameView::Private::companions() const
{
    std::vector<Private*> views;
    for (QObject* each : m_windowSync ? m_windowSync->views() : QObjectList()) {
        auto* other = static_cast<Private*>(each);
        if (other->binding.engine() == binding.engine() && other->view.window() == view.window() &&
            other->shape().canBeSeen)
            views.insert(other->binding.isCounted() ? views.begin() : views.end(), other);
    }
    return views;
}

/// Paints now, not in the window's next repaint, where the start would depend on what other widgets have to paint.
void GameView::Private::paintAhead(const FrameDriver::Frame& begun)
{
    driver->noteAsked();
    frame = begun;
    m_isPaintingOwnFrame = true;
    QPaintEvent event(view.rect());
    view.QOpenGLWidget::paintEvent(&event);
    m_isPaintingOwnFrame = false;
    enter(Phase::AwaitingSwap);
    paintedAhead = true;
    view.update();
}

void GameView::Private::paint()
{
    // Qt may ask for a picture at any time, even between a frame's paint and its swap.
    if (!m_isPaintingOwnFrame && frame.detail)
        return driver->paintScreenshot();
    if (!m_isPaintingOwnFrame)
        frame = driver->beginUnasked();
    driver->paint(frame);
}

void GameView::Private::startFrame()
{
    const std::optional<WallTime> start = m_phase == Phase::Idle ? driver->nextStart() : std::nullopt;
    if (!start)
        return;
    const bool isAlone = !m_windowSync || m_windowSync->views().size() < 2 || !driver->isAnimating();
    const std::vector<Private*> together = isAlone ? std::vector<Private*>() : companions();
    if (!together.empty() && together.front() != this)
        return;
    if (*start > Timer::now()) {
        m_pacer.wakeAt(*start);
        return;
    }
    paintAhead(driver->begin());
    for (Private* other : together) {
        if (other == this)
            continue;
        other->paintAhead(other->driver->beginWith(frame));
        // Queued, so that no slot can delete a view in the middle of this. It still comes before the repaint.
        QMetaObject::invokeMethod(&other->view, &GameView::frameStarting, Qt::QueuedConnection);
    }
    // In a window that the view shares, a widget that is drawn now goes out with this frame, and costs no swap of its
    // own.
    if (!view.isWindow())
        binding.offerGap();
    Q_EMIT view.frameStarting();
}

void GameView::Private::frameSwapped()
{
    // Qt sends this even if it has not swapped. To swap, it would have made the window's context current.
    if (QOpenGLContext::currentContext() == view.context())
        driver->finishUnswapped(std::exchange(frame, {}));
    else
        driver->finish(std::exchange(frame, {}));
    if (m_phase == Phase::AwaitingRefresh)
        return;
    enter(Phase::Idle);
    planFrame();
}

Surface::Sync GameView::Private::applyVsync(bool wanted)
{
    QWindow* window = view.window()->windowHandle();
    if (!window)
        return {};
    if (!m_windowSync || m_windowSync->parent() != window) {
        if (m_windowSync) {
            m_windowSync->forget(this);
            m_windowSync->disconnect(this);
            driver->forgetWindow();
        }
        m_windowSync = &WindowSync::of(*window);
        connect(m_windowSync, &WindowSync::refreshDue, this, [this] {
            if (m_phase != Phase::AwaitingRefresh)
                return;
            enter(Phase::Idle);
            driver->refreshed();
            startFrame();
        });
        connect(m_windowSync, &WindowSync::nativeWindowChanged, this, [this] { driver->forgetWindow(); });
    }
    return m_windowSync->apply(this, wanted && binding.engine());
}

void GameView::Private::releaseGl()
{
    disconnect(contextWatch);
    view.makeCurrent();
    driver->releaseGl();
    view.doneCurrent();
}

GameView::GameView(GameEngine* engine, QWidget* parent) : QOpenGLWidget(parent), d(std::make_unique<Private>(*this))
{
    // A window takes the default format when it gets its first QOpenGLWidget.
    QSurfaceFormat ofWindows = QSurfaceFormat::defaultFormat();
    // Qt's own default of 1 is the driver's too, so the host's other windows see no difference.
    if (ofWindows.swapInterval() == 1 && os::isOnX11())
        ofWindows.setSwapInterval(os::intervalLeftToUs);
    // The window shares our picture, and only contexts of one kind can share.
    if (drawingFormat().renderableType() == QSurfaceFormat::OpenGLES)
        ofWindows = asOpenGlEs(ofWindows);
    if (ofWindows != QSurfaceFormat::defaultFormat())
        QSurfaceFormat::setDefaultFormat(ofWindows);
    setFormat(drawingFormat());
    d->binding.setView(*this);
    setEngine(engine);
}

GameView::~GameView()
{
    d->releaseGl();
}

void GameView::prepareApplication()
{
    QSurfaceFormat format = asOpenGlCore(QSurfaceFormat::defaultFormat());
    format.setSwapInterval(os::intervalLeftToUs);
    QSurfaceFormat::setDefaultFormat(format);
    QCoreApplication::setAttribute(Qt::AA_ShareOpenGLContexts);
}

GlViewBinding& GameView::viewBinding() const
{
    return d->binding;
}

QImage GameView::grabFramebuffer()
{
    return QOpenGLWidget::grabFramebuffer();
}

QSize GameView::sizeHint() const
{
    return {600, 480};
}

void GameView::resetCamera()
{
    d->binding.resetCamera();
}

bool GameView::event(QEvent* event)
{
    return d->binding.handleWith(*event, [this, event] { return QOpenGLWidget::event(event); });
}

void GameView::resizeEvent(QResizeEvent* event)
{
    d->paintedAhead = false;
    QOpenGLWidget::resizeEvent(event);
}

void GameView::paintEvent(QPaintEvent* event)
{
    if (!std::exchange(d->paintedAhead, false))
        QOpenGLWidget::paintEvent(event);
}

void GameView::initializeGL()
{
    d->paintedAhead = false;
    d->contextWatch = connect(context(), &QOpenGLContext::aboutToBeDestroyed, d.get(), &Private::releaseGl);
}

void GameView::paintGL()
{
    d->paint();
}

} // namespace tickwork

#include "pacer.h"
#include "timer.h"
#include "viewbinding.h"
#include "windowsync.h"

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
            driver->holdSwap();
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

    ViewKind kind() const override { return ViewKind::Widget; }
    Shape shape() const override;
    Sync applyVsync(bool wanted) override;
    void wake() override;
    void releaseGl();

    GameView& view;
    ViewBinding binding{view, *this};
    const std::unique_ptr<FrameDriver> driver = binding.makeDriver();
    /// The next paint event has nothing to do, since the picture is there already.
    bool paintedAhead = false;
    QMetaObject::Connection contextWatch;

private:
    enum class Phase { Idle, AwaitingRefresh, AwaitingSwap };

    void enter(Phase phase);
    void planFrame();
    void startFrame();
    void frameSwapped();

    Pacer m_pacer{[this] { startFrame(); }};
    QPointer<WindowSync> m_windowSync;
    Phase m_phase = Phase::Idle;
    WallTime m_phaseStart{};
};

Surface::Shape GameView::Private::shape() const
{
    const QWindow* window = view.window()->windowHandle();
    const double pixelRatio = view.devicePixelRatio();
    return {view.isVisible() && view.isValid() && window && window->isExposed() && !view.window()->isMinimized(),
            view.size() * pixelRatio, pixelRatio, view.screen()->refreshRate()};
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
    if (std::exchange(m_phase, Phase::Idle) != Phase::Idle)
        driver->abandonFrame();
    planFrame();
}

void GameView::Private::planFrame()
{
    const std::optional<WallTime> start = driver->nextStart();
    if (start && m_windowSync && driver->awaitsRefresh()) {
        enter(Phase::AwaitingRefresh);
        m_windowSync->requestRefresh();
    } else if (start) {
        m_pacer.wakeAt(*start);
    }
}

/// Paints now, not in the window's next repaint, where the start would depend on what other widgets have to paint.
void GameView::Private::startFrame()
{
    const std::optional<WallTime> start = m_phase == Phase::Idle ? driver->nextStart() : std::nullopt;
    if (!start)
        return;
    if (*start > Timer::now()) {
        m_pacer.wakeAt(*start);
        return;
    }
    if (driver->startFrame()) {
        QPaintEvent event(view.rect());
        view.QOpenGLWidget::paintEvent(&event);
    }
    enter(Phase::AwaitingSwap);
    paintedAhead = true;
    view.update();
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
        driver->notSwapped();
    else
        driver->swapped();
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
    // A window takes the default format when it gets its first QOpenGLWidget. Qt's own default of 1 is the driver's
    // too, so the host's other windows see no difference.
    if (QSurfaceFormat format = QSurfaceFormat::defaultFormat();
        format.swapInterval() == 1 && QGuiApplication::platformName() == "xcb") {
        format.setSwapInterval(os::intervalLeftToUs);
        QSurfaceFormat::setDefaultFormat(format);
    }
    setFormat(coreFormat());
    ViewBinding::prepareWidget(*this);
    setEngine(engine);
}

GameView::~GameView()
{
    d->releaseGl();
}

void GameView::prepareApplication()
{
    QSurfaceFormat format = coreFormat();
    format.setSwapInterval(os::intervalLeftToUs);
    QSurfaceFormat::setDefaultFormat(format);
    QCoreApplication::setAttribute(Qt::AA_ShareOpenGLContexts);
}

ViewExtras& ViewExtras::of(GameView& view)
{
    return view.d->binding;
}

GameEngine* GameView::engine() const
{
    return d->binding.engine();
}

void GameView::setEngine(GameEngine* engine)
{
    d->binding.setEngine(engine);
}

void GameView::setRenderer(std::unique_ptr<Renderer> renderer)
{
    d->binding.setRenderer(std::move(renderer));
}

Ray GameView::rayAt(QPointF place) const
{
    return d->binding.rayAt(place);
}

std::optional<Hit> GameView::pick(QPointF place) const
{
    return d->binding.pick(place);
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
    return d->binding.handle(*event, [this, event] { return QOpenGLWidget::event(event); });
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
    d->driver->paint();
}

} // namespace tickwork

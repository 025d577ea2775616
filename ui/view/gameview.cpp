#include "canvas.h"
#include "cost.h"
#include "framedriver.h"
#include "scenepresenter.h"
#include "timer.h"
#include "viewinput.h"

#include <tickwork/gameview.h>

#include <QPaintEvent>

namespace tickwork {

namespace {

QSurfaceFormat coreFormat()
{
    QSurfaceFormat format = QSurfaceFormat::defaultFormat();
    format.setRenderableType(QSurfaceFormat::OpenGL);
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    format.setSamples(0);
    return format;
}

} // namespace

class GameView::Private : public QObject {
public:
    explicit Private(GameView& owner) : view(owner)
    {
        input.orbitMoved = [this] {
            if (!engine || engine->state() != GameEngine::State::Running)
                view.update();
        };
    }

    void attach(GameEngine* newEngine);
    void showNewGame();
    void paintAhead();
    void paint();
    void releaseGl();
    void warn(const QString& message) const;

    GameView& view;
    GameEngine* engine = nullptr;
    std::unique_ptr<FrameDriver> driver;
    ScenePresenter presenter;
    Canvas canvas;
    ViewInput input{view, [this](const Event& event) {
                        if (engine)
                            EngineCore::of(*engine).send(event);
                    }};
    const Scene emptyScene;
    std::vector<Text> hints;
    Random costs;
    bool hasUsableGl = false;
    bool paintedAhead = false;
    QMetaObject::Connection contextWatch;
};

void GameView::Private::attach(GameEngine* newEngine)
{
    input.releaseAll();
    if (engine)
        EngineCore::of(*engine).disconnect(this);
    driver.reset();
    engine = newEngine;
    presenter = {};
    if (engine) {
        EngineCore& core = EngineCore::of(*engine);
        driver = std::make_unique<FrameDriver>(view, core, [this] { paintAhead(); });
        connect(&core, &EngineCore::closing, this, [this] { attach(nullptr); });
        connect(&core, &EngineCore::gameChanged, this, &Private::showNewGame);
        connect(&core, &EngineCore::runStarted, this, [this] {
            presenter = {};
            input.forgetKeys();
        });
    }
    showNewGame();
}

void GameView::Private::showNewGame()
{
    hints.clear();
    if (engine && !engine->game().keys.empty())
        hints.push_back({engine->game().keys, {Anchor::BottomLeft, 12, Color::rgb(0xd5dae6)}});
    view.resetCamera();
}

/// Paints now, not in the window's next repaint, where the start would depend on what other widgets have to paint.
void GameView::Private::paintAhead()
{
    QPaintEvent event(view.rect());
    view.QOpenGLWidget::paintEvent(&event);
    paintedAhead = true;
    view.update();
    Q_EMIT view.frameStarting();
}

void GameView::Private::paint()
{
    const double pixelRatio = view.devicePixelRatio();
    const Canvas::Target target{view.size() * pixelRatio, pixelRatio, engine ? engine->settings().multisampling : 0};
    std::optional<QString> failure;
    const auto draw = [&](const Scene& scene) {
        input.canOrbit = scene.camera.viewerCanOrbit;
        failure = canvas.draw(scene, input.orbit, hints, target);
    };
    std::optional<FrameDetail> shown;
    if (engine) {
        shown = presenter.present(EngineCore::of(*engine), driver->beginPaint(), draw);
        if (engine->state() == GameEngine::State::Running)
            Timer::work(drawCost(engine->settings().frameCost, costs) + EngineCore::of(*engine).takeFrameHitch());
    }
    if (!shown)
        draw(emptyScene);
    if (engine)
        driver->endPaint(shown);
    if (failure)
        warn(GameView::tr("The renderer failed, and the built-in one takes over: %1").arg(*failure));
}

void GameView::Private::warn(const QString& message) const
{
    // Queued, since a slot may open a dialog, which must not happen inside a paint.
    if (engine)
        QMetaObject::invokeMethod(engine, "warning", Qt::QueuedConnection, Q_ARG(QString, message));
}

void GameView::Private::releaseGl()
{
    disconnect(contextWatch);
    view.makeCurrent();
    canvas.release();
    view.doneCurrent();
}

GameView::GameView(GameEngine* engine, QWidget* parent) : QOpenGLWidget(parent), d(std::make_unique<Private>(*this))
{
    setFormat(coreFormat());
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAccessibleName(tr("Game view"));
    d->attach(engine);
}

GameView::~GameView()
{
    d->input.releaseAll();
    d->driver.reset();
    d->releaseGl();
}

void GameView::prepareApplication()
{
    QSurfaceFormat format = coreFormat();
    format.setSwapInterval(0);
    QSurfaceFormat::setDefaultFormat(format);
    QCoreApplication::setAttribute(Qt::AA_ShareOpenGLContexts);
}

GameEngine* GameView::engine() const
{
    return d->engine;
}

void GameView::setEngine(GameEngine* engine)
{
    d->attach(engine);
}

void GameView::setRenderer(std::unique_ptr<Renderer> renderer)
{
    d->canvas.setRenderer(std::move(renderer));
    update();
}

QSize GameView::sizeHint() const
{
    return {600, 480};
}

void GameView::resetCamera()
{
    d->input.orbit = {};
    update();
}

bool GameView::event(QEvent* event)
{
    const bool isForGame = d->input.handle(*event);
    // Also then, so that a subclass's own handlers are called.
    const bool recognised = QOpenGLWidget::event(event);
    if (isForGame)
        event->accept();
    return isForGame || recognised;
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
    d->hasUsableGl = !context()->isOpenGLES() && context()->format().version() >= std::pair(3, 3);
    if (!d->hasUsableGl)
        d->warn(tr("The view needs OpenGL 3.3, which this graphics driver does not offer."));
}

void GameView::paintGL()
{
    if (d->hasUsableGl)
        d->paint();
}

} // namespace tickwork

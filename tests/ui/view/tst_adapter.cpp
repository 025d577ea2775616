#include "enginecontrol.h"
#include "guitest.h"
#include "hostgames.h"

#include <QGraphicsTextItem>
#include <QGraphicsView>
#include <QOpenGLWindow>
#include <QRasterWindow>
#include <QScreen>
#include <QThread>

using namespace tickwork;
using namespace testing;

/// A view that keeps the game time of each frame that it paints.
struct Painted {
    virtual ~Painted() = default;
    void paintOne()
    {
        const ViewAdapter::Frame frame = adapter->beginFrame();
        if (const double time = TimeTeller::shownBy(frame); time >= 0)
            times.push_back(time);
        if (const auto batches = frame.scene().batches(); !batches.empty())
            worstMismatch = std::max(worstMismatch, std::abs(batches[0].instances[0].position.x - times.back()));
    }
    virtual QWindow* native() = 0;

    std::optional<ViewAdapter> adapter;
    std::vector<double> times;
    /// Between the blended scene and the blend of what was published.
    double worstMismatch = 0;
};

template <typename Base>
struct PaintedView : Base, Painted {
    explicit PaintedView(GameEngine& engine)
    {
        adapter.emplace(engine, this);
        Base::resize(200, 100);
        Base::show();
    }
    QWindow* native() override
    {
        if constexpr (std::is_base_of_v<QWidget, Base>)
            return Base::windowHandle();
        else
            return this;
    }
};

template <typename Base>
struct WithPaintEvent : PaintedView<Base> {
    using PaintedView<Base>::PaintedView;
    void paintEvent(QPaintEvent* /*event*/) override { this->paintOne(); }
};

template <typename Base>
struct WithPaintGl : PaintedView<Base> {
    using PaintedView<Base>::PaintedView;
    void paintGL() override { this->paintOne(); }
};

/// It takes its frame where it would move its items, and again where it paints.
struct ItemView : PaintedView<QGraphicsView> {
    explicit ItemView(GameEngine& engine) : PaintedView(engine)
    {
        setScene(new QGraphicsScene(this));
        setViewport(new QWidget);
        QObject::connect(&*adapter, &ViewAdapter::frameStarting, this, [this] { adapter->beginFrame(); });
    }
    void drawBackground(QPainter* /*painter*/, const QRectF& /*rect*/) override { paintOne(); }
};

static std::unique_ptr<Painted> makeView(const QString& kind, GameEngine& engine)
{
    if (kind == "QWidget")
        return std::make_unique<WithPaintEvent<QWidget>>(engine);
    if (kind == "QGraphicsView")
        return std::make_unique<ItemView>(engine);
    if (kind == "QRasterWindow")
        return std::make_unique<WithPaintEvent<QRasterWindow>>(engine);
    if (kind == "QOpenGLWidget")
        return std::make_unique<WithPaintGl<QOpenGLWidget>>(engine);
    return std::make_unique<WithPaintGl<QOpenGLWindow>>(engine);
}

class AdapterTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void framesBlendAreCountedOnceAndFollowPausesAndSeeks_data()
    {
        QTest::addColumn<QString>("kind");
        for (const char* kind : {"QWidget", "QGraphicsView", "QRasterWindow", "QOpenGLWidget", "QOpenGLWindow"})
            QTest::newRow(kind) << kind;
    }
    void framesBlendAreCountedOnceAndFollowPausesAndSeeks()
    {
        QFETCH(QString, kind);
        GameEngine engine(TimeTeller::info());
        engine.setSettings({.ups = Rate(10)});
        const std::unique_ptr<Painted> view = makeView(kind, engine);
        const std::vector<double>& times = view->times;
        QVERIFY(!view->adapter->beginFrame().earlier<double>());
        engine.start();
        QVERIFY(paintedFrames(engine, 20));
        engine.pause();
        QVERIFY(settles(engine));
        const auto shows = [&](std::int64_t tick) {
            return eventually([&] { return std::abs(times.back() - static_cast<double>(tick) / 10) < 1e-6; });
        };
        QVERIFY(shows(engine.tick()));
        QVERIFY(std::is_sorted(times.begin(), times.end()));
        QVERIFY(std::any_of(times.begin(), times.end(),
                            [](double time) { return std::abs(std::fmod(time, 0.1) - 0.05) < 0.04; }));
        QVERIFY(view->worstMismatch < 1e-4);
        RunMeter& meter = EngineControl::of(engine).meter();
        QCOMPARE(meter.report({}, {})["view"], "host");
        QVERIFY(engine.stats().frames <= std::ssize(times));

        engine.step();
        QVERIFY(settles(engine));
        QVERIFY(shows(engine.tick()));
        engine.seek(1);
        QVERIFY(shows(1));
        const QSignalSpy polls(&engine, &GameEngine::statsUpdated);
        QVERIFY(eventually([&] { return polls.size() == 2; }));
        const std::size_t atRest = times.size();
        QVERIFY(eventually([&] { return polls.size() == 4; }));
        QCOMPARE(times.size(), atRest);
    }

    void theGameGetsKeysAndThePointer_data() { framesBlendAreCountedOnceAndFollowPausesAndSeeks_data(); }
    void theGameGetsKeysAndThePointer()
    {
        QFETCH(QString, kind);
        if (isOnWayland())
            QSKIP("It needs xdotool.");
        GameEngine engine(TimeTeller::info());
        engine.setSettings({.ups = Rate(100)});
        const std::unique_ptr<Painted> view = makeView(kind, engine);
        engine.start();
        QVERIFY(eventually([&] { return view->native()->isActive(); }));
        QVERIFY(paintedFrames(engine, 1));
        const auto moveTo = [&](QPoint place) {
            place = view->native()->mapToGlobal(place);
            return xdotool(QString("mousemove %1 %2 mousemove_relative 1 0").arg(place.x()).arg(place.y()));
        };
        QVERIFY(moveTo({50, 50}));
        QVERIFY(eventually([&] { return engine.watched("x") < -0.9; }));
        QVERIFY(moveTo({149, 25}));
        QVERIFY(xdotool("click 4 key Up"));
        QVERIFY(eventually([&] { return engine.watched("releases") == 1; }));
        QCOMPARE(engine.watched("presses"), 1);
        QCOMPARE(engine.watched("wheel"), 1);
        QVERIFY(near(*engine.watched("x"), 1, 0.05));
        QVERIFY(near(*engine.watched("y"), 0.5, 0.05));
    }

    void aWidgetFollowsTheScreensRateOrTheCap()
    {
        GameEngine engine(TimeTeller::info());
        const WithPaintEvent<QWidget> view(engine);
        const double screen = view.screen()->refreshRate();
        const Rate above(std::llround(screen * 1.25));
        engine.start();
        for (const auto& [settings, fps] : {std::pair{LoopSettings{.fpsCap = above}, screen},
                                            {{.fpsCap = Rate(20)}, 20},
                                            {{.fpsCap = std::nullopt, .vsync = false}, screen},
                                            {{.fpsCap = above, .vsync = false}, above.hertz()}}) {
            engine.setSettings(settings);
            QVERIFY(reachesFps(engine, fps));
        }
    }

    void interpolationAndPredictionAct()
    {
        GameEngine engine(TimeTeller::info());
        WithPaintEvent<QWidget> view(engine);
        engine.setSettings({.ups = Rate(10), .interpolation = false});
        engine.start();
        QVERIFY(paintedFrames(engine, 15));
        for (const double time : view.times)
            QVERIFY(near(time * 10, std::round(time * 10), 1e-6));
        engine.setSettings({.ups = Rate(10), .prediction = true});
        QVERIFY(eventually([&] { return view.times.back() * 10 > static_cast<double>(engine.tick()) + 0.1; }));
    }

    void aFrameOutsideAnyRepaintIsNewAndIsCountedWhenItGoes()
    {
        GameEngine engine(TimeTeller::info());
        QWidget hidden;
        ViewAdapter adapter(engine, &hidden);
        RunMeter& meter = EngineControl::of(engine).meter();
        engine.setSettings({.ups = Rate(1)});
        engine.startPaused();
        for (int tick = 1; tick <= 3; ++tick) {
            engine.step();
            QVERIFY(settles(engine));
            const ViewAdapter::Frame frame = adapter.beginFrame();
            QCOMPARE(*frame.later<double>(), tick);
            QCOMPARE(frame.earlier<double>(), frame.later<double>());
            QVERIFY(!frame.earlier<int>());
            meter.collect();
            QCOMPARE(engine.stats().frames, tick - 1);
        }
    }

    void aFrameThatIsKeptStaysAsItIsAndHoldsNothingUp()
    {
        std::optional<ViewAdapter::Frame> kept;
        double shown = 0;
        {
            GameEngine engine(TimeTeller::info());
            WithPaintEvent<QWidget> view(engine);
            engine.start();
            QVERIFY(paintedFrames(engine, 5));
            kept = view.adapter->beginFrame();
            shown = TimeTeller::shownBy(*kept);
            QVERIFY(paintedFrames(engine, 10));
        }
        QCOMPARE(TimeTeller::shownBy(*kept), shown);
        QVERIFY(near(kept->scene().batches()[0].instances[0].position.x, shown, 1e-4));
    }

    void anyOfTheThreeMayGoFirstEvenFromFrameStarting()
    {
        for (const bool isWindow : {false, true}) {
            for (std::size_t first = 0; first < 3; ++first) {
                auto* engine = new GameEngine(TimeTeller::info());
                auto* widget = isWindow ? nullptr : new QWidget;
                // On Wayland, Qt 6.4 may abort if any QOpenGLWindow is deleted right after its swap.
                QWindow* window = !isWindow       ? nullptr
                                  : isOnWayland() ? static_cast<QWindow*>(new QRasterWindow)
                                                  : new QOpenGLWindow;
                auto* adapter = isWindow ? new ViewAdapter(*engine, window) : new ViewAdapter(*engine, widget);
                const std::array<QPointer<QObject>, 3> all{engine, isWindow ? static_cast<QObject*>(window) : widget,
                                                           adapter};
                isWindow ? window->show() : widget->show();
                engine->start();
                connect(adapter, &ViewAdapter::frameStarting, this, [&] {
                    const ViewAdapter::Frame frame = adapter->beginFrame();
                    delete all[first];
                });
                QVERIFY(eventually([&] { return !all[first]; }));
                if (all[0])
                    QVERIFY(ranTicks(*engine, 2));
                if (all[2])
                    QVERIFY(eventually([&] { return !adapter->beginFrame().later<double>(); }));
                for (const QPointer<QObject>& each : all)
                    delete each;
            }
        }
    }

    void aHiddenViewGetsNoFramesUntilItIsBack()
    {
        GameEngine engine(TimeTeller::info());
        WithPaintEvent<QWidget> view(engine);
        engine.start();
        QVERIFY(paintedFrames(engine, 3));
        view.hide();
        const QSignalSpy asked(&*view.adapter, &ViewAdapter::frameStarting);
        QVERIFY(ranTicks(engine, 5));
        QVERIFY(asked.isEmpty());
        view.show();
        QVERIFY(paintedFrames(engine, 3));
    }

    /// A view gives up on a frame that is long overdue, which must not take the wait out of the figures.
    void aStallInTheMiddleOfAFrameIsMeasured()
    {
        const auto isMeasured = [](GameEngine& engine, auto* view, auto frameStarting, Nanos stall) {
            engine.start();
            if (!paintedFrames(engine, 10))
                return false;
            const auto block = [&] {
                std::this_thread::sleep_for(stall);
                engine.setSettings({.ups = Rate(50)});
            };
            connect(view, frameStarting, view, block, Qt::SingleShotConnection);
            const std::vector<Frame>& frames = EngineControl::of(engine).meter().trace().frames;
            return eventually([&] {
                return std::ranges::any_of(frames, [&](const Frame& frame) { return frame.interval >= stall; });
            });
        };
        GameEngine ofWidget(TimeTeller::info());
        GameView widget(&ofWidget);
        widget.show();
        QVERIFY(isMeasured(ofWidget, &widget, &GameView::frameStarting, 300ms));
        GameEngine ofHost(TimeTeller::info());
        WithPaintEvent<QWidget> host(ofHost);
        QVERIFY(isMeasured(ofHost, &*host.adapter, &ViewAdapter::frameStarting, 2100ms));
    }

    void theViewKeepsItsOwnKeysUnlessTheGameClaimsThem()
    {
        struct Keyed : QWidget {
            void keyPressEvent(QKeyEvent* event) override { keys << event->key(); }
            QList<int> keys;
        } view;
        GameInfo game = TimeTeller::info();
        game.claimedKeys = {Key::Escape};
        GameEngine engine(game);
        const ViewAdapter adapter(engine, &view);
        engine.start();
        QTest::keyPress(&view, Qt::Key_Escape);
        QTest::keyPress(&view, Qt::Key_Up, Qt::ControlModifier);
        QCOMPARE(view.keys, (QList<int>{Qt::Key_Control, Qt::Key_Up}));
        QCOMPARE(engine.property("keys").toStringList(), (QStringList{"Up", "Control", "Escape"}));
    }

    void keysFollowAFocusProxyButNotIntoATextField()
    {
        GameEngine engine(TimeTeller::info());
        QWidget view;
        const ViewAdapter adapter(engine, &view);
        auto* items = new QGraphicsView(new QGraphicsScene(&view), &view);
        view.setFocusProxy(items);
        QGraphicsTextItem* field = items->scene()->addText({});
        field->setTextInteractionFlags(Qt::TextEditorInteraction);
        view.show();
        view.setFocus();
        engine.start();
        QVERIFY(settles(engine));
        QTest::keyPress(items, Qt::Key_A);
        if (isOnWayland())
            QSKIP("With no keyboard there, no field gets the focus.");
        QVERIFY(showActive(view));
        field->setFocus();
        QTest::keyPress(items, Qt::Key_B);
        QCOMPARE(field->toPlainText(), "b");
        QCOMPARE(engine.property("keys").toStringList(), QStringList{"A"});
    }

    void noSampleIsTakenWhileTheClockWaitsForTheView()
    {
        GameEngine engine(TimeTeller::info());
        WithPaintEvent<QWidget> view(engine);
        view.hide();
        const MessageSender sender = engine.messageSender("sample");
        engine.start();
        QVERIFY(settles(engine));
        // The clock waits for only two seconds, which a busy machine may have used up.
        QVERIFY(!sender.send({}) || engine.stats().running > 0ns);
        view.show();
        QVERIFY(ranTicks(engine, 1));
        QVERIFY(sender.send({}));
    }

    void frameStartingComesBeforeTheSwapInADirectViewToo()
    {
        struct Counting : Renderer {
            explicit Counting(std::atomic<int>& toCount) : count(toCount) {}
            void render(const RenderFrame& /*frame*/) override
            {
                QThread::msleep(5);
                ++count;
            }
            std::atomic<int>& count;
        };
        for (const bool hasThread : {false, true}) {
            hasThread ? qunsetenv("TICKWORK_NO_FRAME_THREAD") : qputenv("TICKWORK_NO_FRAME_THREAD", "1");
            std::atomic<int> painted = 0;
            GameEngine engine(TimeTeller::info());
            DirectView view(&engine);
            view.setRenderer(std::make_unique<Counting>(painted));
            int paintedAtStart = 0;
            int inOrder = 0;
            connect(&view, &DirectView::frameStarting, this, [&] { paintedAtStart = painted; });
            connect(&view, &DirectView::frameSwapped, this, [&] { inOrder += painted > paintedAtStart ? 1 : 0; });
            view.resize(64, 64);
            view.show();
            engine.start();
            QVERIFY(eventually([&] { return inOrder >= 10; }));
        }
    }
};

GUI_TEST_CLASS("adapter", AdapterTest)
#include "tst_adapter.moc"

#include "enginecontrol.h"
#include "games.h"
#include "guitest.h"
#include "probegame.h"
#include "timer.h"

#include <QDockWidget>
#include <QHBoxLayout>
#include <QMainWindow>
#include <QThread>
#include <QWindow>

#include <sched.h>
#ifndef Q_OS_WIN
#include <sys/prctl.h>
#endif

using namespace tickwork;
using namespace testing;

/// The view inside someone else's application, with and without `prepareApplication`.
class GuestTest : public QObject {
    Q_OBJECT

    template <typename View>
    static void checkSubclassOf()
    {
        struct Picker : View {
            using View::View;
            void mousePressEvent(QMouseEvent* /*event*/) override { ++events; }
            void keyPressEvent(QKeyEvent* /*event*/) override { ++events; }
            int events = 0;
        };
        GameEngine engine(InputCounter::info());
        Picker view(&engine);
        view.show();
        engine.start();
        QVERIFY(paintedFrames(engine, 1));
        QTest::mouseClick(&view, Qt::LeftButton);
        QTest::keyClick(&view, Qt::Key_Up);
        QCOMPARE(view.events, 2);
        QVERIFY(eventually([&] { return engine.watched("presses") == 1; }));
    }

    /// Notes the thread of each of its calls, and the tick of the last scene that it drew.
    struct Witness : Renderer {
        struct Seen {
            QSet<QString> threads;
            int frames = 0;
            double tick = 0;
        };
        explicit Witness(Guarded<Seen>& notes) : seen(notes) {}
        ~Witness() override { note(); }
        void init() override { note(); }
        void cleanup() override { note(); }
        void render(const RenderFrame& frame) override
        {
            note();
            seen.with([&](auto& notes) { notes.frames += 1; });
            seen.with([&](auto& notes) { notes.tick = frame.scene.clearColor.r; });
        }
        void note()
        {
            seen.with([&](auto& notes) {
                notes.threads << (QThread::currentThread() == qApp->thread() ? "GUI"
                                                                             : QThread::currentThread()->objectName());
            });
        }

        Guarded<Seen>& seen;
    };

private Q_SLOTS:
    void aRendererLivesOnOneThread()
    {
        Guarded<Witness::Seen> seen;
        GameEngine engine(scripted({}));
        {
            const TestView view(&engine);
            view.setRenderer(std::make_unique<Witness>(seen));
            view->show();
            engine.start();
            QVERIFY(paintedFrames(engine, 3) && !view.picture().isNull());
            // Without the event loop, only a direct view goes on.
            for (const int before = seen.copy().frames; testsDirectView() && seen.copy().frames < before + 10;)
                QThread::msleep(1);
        }
        QCOMPARE(seen.copy().threads.values().join(' '), testsDirectView() ? "FRAME_THREAD" : "GUI");
    }

    void aPauseLeavesTheNewestTickOnScreen()
    {
        const auto tick = std::make_shared<float>();
        Guarded<Witness::Seen> seen;
        GameEngine engine(scripted({.update = [=](const Tick& now) { *tick = static_cast<float>(now.number); },
                                    .render = [=](Scene& scene) { scene.clearColor.r = *tick; }}));
        engine.setSettings({.frameCost = {100ms, 100ms}});
        const TestView view(&engine);
        view.setRenderer(std::make_unique<Witness>(seen));
        view->resize(64, 64);
        view->show();
        engine.start();
        for (int round = 0; round < 6; ++round) {
            QVERIFY(paintedFrames(engine, 1 + round % 2));
            engine.pause();
            QVERIFY(settles(engine));
            QVERIFY(eventually([&] { return seen.copy().tick == static_cast<double>(engine.tick()); }));
            engine.resume();
        }
    }

    void aPictureOfAPauseIsOfTheNewestTickEvenInMidFrame()
    {
        const auto red = std::make_shared<float>();
        GameEngine engine(scripted({.update = [=](const Tick& /*tick*/) { *red = 1 - *red; },
                                    .render =
                                        [=](Scene& scene) {
                                            scene.clearColor = {*red, 0, 0};
                                        }}));
        // After a pause, frames then go on blending towards the newest tick for most of a second.
        engine.setSettings({.ups = Rate(1)});
        const TestView view(&engine);
        view->resize(64, 64);
        view->show();
        engine.start();
        QVERIFY(paintedFrames(engine, 1) && ranTicks(engine, 1));
        engine.pause();
        QVERIFY(settles(engine));
        QImage picture;
        view.atNextFrame([&] { picture = view.picture(); });
        QVERIFY(eventually([&] { return !picture.isNull(); }));
        QCOMPARE(picture.pixelColor(5, 5), engine.tick() % 2 == 1 ? Qt::red : Qt::black);
    }

    void pausingAndResumingDoNotJump_data()
    {
        QTest::addColumn<bool>("prediction");
        QTest::newRow("interpolated") << false;
        QTest::newRow("predicted") << true;
    }
    void pausingAndResumingDoNotJump()
    {
        QFETCH(bool, prediction);
        GameEngine engine(InputCounter::info());
        engine.setSettings({.ups = Rate(2), .prediction = prediction});
        const TestView view(&engine);
        view->resize(64, 64);
        view->show();
        engine.start();
        const Trace& trace = EngineControl::of(engine).meter().trace();
        const auto drawn = [&] {
            return engine.stats().frames > 2 ? trace.details.back().drawn.time_since_epoch() : 0ns;
        };
        QVERIFY(eventually([&] { return drawn() > 550ms; }));
        // The first frames compile shaders, and their slowness moves the drawn time by itself.
        const std::size_t lastBeforePause = trace.details.size() - 1;
        engine.pause();
        QVERIFY(settles(engine) && eventually([&] { return drawn() == engine.tick() * 500ms; }));
        const Nanos rested = drawn();
        engine.resume();
        QVERIFY(eventually([&] { return drawn() > rested + 200ms; }));
        // No frame gets further in the game than the wall clock has, nor stands still after the resume.
        for (std::size_t i = lastBeforePause + 1; i < trace.details.size(); ++i) {
            const Nanos step = trace.details[i].drawn - trace.details[i - 1].drawn;
            const Nanos elapsed = trace.frames[i].swap - trace.details[i - 1].start;
            QVERIFY2(step >= 0ns && step < elapsed + 120ms,
                     qPrintable(QString("%1 ms in %2 ms").arg(toMs(step)).arg(toMs(elapsed))));
            QVERIFY(trace.details[i].drawn.time_since_epoch() != rested || !trace.details[i].speed ||
                    trace.details[i].start < EngineControl::of(engine).meter().progress().resumedAt + 150ms);
        }
    }

    void aPauseRightAfterALateTickDoesNotJump()
    {
        const auto tick = std::make_shared<float>();
        std::promise<void> goOn;
        const auto update = [tick, late = goOn.get_future().share()](const Tick& now) {
            *tick = static_cast<float>(now.number);
            if (now.number == 2)
                late.wait_for(30s);
        };
        Guarded<Witness::Seen> seen;
        GameEngine engine(scripted({.update = update, .render = [=](Scene& scene) { scene.clearColor.r = *tick; }}));
        engine.setSettings({.ups = Rate(2)});
        const TestView view(&engine);
        view.setRenderer(std::make_unique<Witness>(seen));
        view->resize(64, 64);
        view->show();
        engine.start();
        const RunMeter& meter = EngineControl::of(engine).meter();
        QVERIFY(eventually([&] { return engine.stats().frames > 2 && meter.trace().details.back().starved; }));
        engine.pause();
        goOn.set_value();
        QVERIFY(settles(engine));
        QVERIFY(eventually([&] { return seen.copy().tick == static_cast<double>(engine.tick()); }));
        // Frames are a tick behind the clock, so only a jump gets them to the newest tick sooner.
        QCOMPARE_GT(toMs(Timer::now() - meter.progress().resumedAt), toMs((engine.tick() + 1) * 500ms - 120ms));
    }

    void aRendererThatThrowsIsReplacedWithOneWarning()
    {
        struct Thrower : Renderer {
            void render(const RenderFrame& /*frame*/) override { throw std::runtime_error("no"); }
        };
        GameEngine engine(scripted({.render = [](Scene& scene) { scene.clearColor = {0, 1, 0}; }}));
        const QSignalSpy warnings(&engine, &GameEngine::warning);
        const TestView view(&engine);
        view.setRenderer(std::make_unique<Thrower>());
        view->show();
        engine.start();
        QVERIFY(paintedFrames(engine, 5));
        QCOMPARE(warnings.size(), 1);
        QCOMPARE(view.picture().pixelColor(5, 5), Qt::green);
    }

    void theHostsThreadsInheritWhatTheyDidBefore()
    {
#ifdef Q_OS_WIN
        QSKIP("It needs calls that only POSIX has.");
#else
        const auto inherited = [] { return std::pair(sched_getscheduler(0), prctl(PR_GET_TIMERSLACK)); };
        const auto before = inherited();
        GameEngine engine(scripted({}));
        const TestView view(&engine);
        view->show();
        engine.start();
        QVERIFY(paintedFrames(engine, 3));
        QCOMPARE(inherited(), before);
#endif
    }

    void twoViewsOfOneEngineTakeTurnsAtBeingCounted()
    {
        GameEngine engine(games::cubes());
        auto first = std::make_optional<TestView>(&engine);
        const TestView second(&engine);
        // A window that is covered entirely may get no frames.
        (*first)->setFixedSize(100, 200);
        (*first)->show();
        second->setFixedSize(200, 100);
        second->show();
        engine.start();
        QVERIFY(paintedFrames(engine, 10));
        first.reset();
        QVERIFY(paintedFrames(engine, 10));
    }

    void fullScreenAndBack()
    {
        GameEngine engine(scripted({}));
        const TestView view(&engine);
        view->show();
        engine.start();
        for (const bool full : {true, false}) {
            QVERIFY(paintedFrames(engine, 3));
            full ? view->showFullScreen() : view->showNormal();
            QVERIFY(eventually([&] { return (view.picture().width() > 1000) == full; }));
        }
        QVERIFY(paintedFrames(engine, 3));
    }

    void floatingKeepsThePictureAndTheTick()
    {
        GameEngine engine(games::cubes());
        QMainWindow window;
        auto* dock = new QDockWidget(&window);
        const TestView view(&engine);
        view->setFixedSize(240, 200);
        dock->setWidget(view.get());
        window.addDockWidget(Qt::LeftDockWidgetArea, dock);
        window.show();
        engine.start();
        QVERIFY(paintedFrames(engine, 3));
        engine.pause();
        QVERIFY(settles(engine));
        const QImage before = view.picture();
        const std::int64_t tick = engine.stats().ticks;
        for (int i = 0; i < 40; ++i) {
            dock->setFloating(!dock->isFloating());
            QVERIFY(QTest::qWaitForWindowExposed(view->window()));
            QCOMPARE(view.picture(), before);
        }
        QCOMPARE(engine.stats().ticks, tick);
        dock->setFloating(true);
        engine.resume();
        QVERIFY(paintedFrames(engine, 10));
    }

    void aSubclassSeesTheEventsThatTheGameGets()
    {
        testsDirectView() ? checkSubclassOf<DirectView>() : checkSubclassOf<GameView>();
    }

    void aKeyIsKnownByItsPlaceAndReleasedWhenTheViewGoes()
    {
        const auto held = std::make_shared<std::atomic<int>>();
        GameEngine engine(scripted(
            {.input = [held](const Input& input) { *held = int{input.held(Key::W)} + int{input.held(Key::Digit1)}; }}));
        auto view = std::make_optional<TestView>(&engine);
        (*view)->show();
        engine.start();
        QVERIFY(paintedFrames(engine, 1));
        const quint32 firstCode = QGuiApplication::platformName() == "windows" ? 0 : 8;
        for (const auto& [typed, place] : {std::pair<int, quint32>(u'Ц', 17), {Qt::Key_Exclam, 2}}) {
            QKeyEvent press(QEvent::KeyPress, typed, {}, firstCode + place, 0, 0);
            QApplication::sendEvent(view->get(), &press);
        }
        QVERIFY(eventually([&] { return *held == 2; }));
        view.reset();
        QVERIFY(eventually([&] { return *held == 0; }));
    }

    void aRendererThatThrowsFromCleanupHarmsNothing()
    {
        struct Thrower : Renderer {
            void cleanup() override { throw std::runtime_error("no"); }
        };
        GameEngine engine(games::dummy());
        TestView view(&engine);
        view->show();
        engine.start();
        for (int round = 0; round < 2; ++round) {
            QTest::ignoreMessage(QtWarningMsg, "The renderer threw from cleanup(): no");
            view.setRenderer(std::make_unique<Thrower>());
            QVERIFY(paintedFrames(engine, 2));
        }
    }

    void eitherMayBeDestroyedFirst()
    {
        for (const bool engineFirst : {true, false}) {
            auto engine = std::make_unique<GameEngine>(games::cubes());
            auto view = std::make_optional<TestView>(engine.get());
            (*view)->show();
            engine->start();
            QVERIFY(paintedFrames(*engine, 2));
            if (engineFirst) {
                engine.reset();
                QCOMPARE(view->engine(), nullptr);
                QCOMPARE(view->picture().pixelColor(300, 240), Qt::black);
            } else {
                view.reset();
                QVERIFY(ranTicks(*engine, 2));
            }
        }
    }

    void viewsDoNotHalveEachOthersRate()
    {
        QWidget shared;
        auto* row = new QHBoxLayout(&shared);
        std::vector<std::unique_ptr<GameEngine>> engines;
        std::vector<TestView> views;
        for (const bool isAlone : {false, false, true}) {
            GameEngine& engine = *engines.emplace_back(std::make_unique<GameEngine>(scripted({})));
            engine.setSettings({.fpsCap = Rate(30)});
            const TestView& view = views.emplace_back(&engine);
            view->setFixedSize(120, isAlone ? 240 : 100);
            isAlone ? view->show() : row->addWidget(view.get());
            engine.start();
        }
        shared.show();
        for (const auto& engine : engines)
            QVERIFY(reachesFps(*engine, 30));
    }

#ifdef Q_OS_WIN
    /// If the GUI thread went on meanwhile, it could open or resize another view, and Wine would sometimes deadlock.
    void theGuiThreadWaitsUntilOpenGlHasTheWindow()
    {
        struct FirstExposure : QObject {
            bool eventFilter(QObject* watched, QEvent* event) override
            {
                auto* window = qobject_cast<QWindow*>(watched);
                if (event->type() != QEvent::Expose || !window || !window->isExposed() ||
                    window->surfaceType() != QSurface::OpenGLSurface)
                    return false;
                qApp->removeEventFilter(this);
                QCoreApplication::sendEvent(window, event);
                pixelFormat = GetPixelFormat(GetDC(reinterpret_cast<HWND>(window->winId())));
                return true;
            }
            std::optional<int> pixelFormat;
        } exposure;
        qApp->installEventFilter(&exposure);
        DirectView view;
        view.show();
        QVERIFY(eventually([&] { return exposure.pixelFormat.has_value(); }));
        QVERIFY(exposure.pixelFormat > 0);
    }
#endif

    void aMinimisedOrPausedViewRests()
    {
        if (isOnWayland())
            QSKIP("sway does not minimise windows.");
        GameEngine engine(scripted({}));
        TestView view(&engine);
        QVERIFY(showActive(*view.get()));
        engine.start();
        QVERIFY(paintedFrames(engine, 2));
        view->showMinimized();
        QVERIFY(ranTicks(engine, 5));
        const std::int64_t frames = engine.stats().frames;
        QVERIFY(ranTicks(engine, 10));
        QCOMPARE(engine.stats().frames, frames);
        view->showNormal();
        QVERIFY(paintedFrames(engine, 10));
        engine.pause();
        QVERIFY(eventually([&] { return engine.stats().fps == 0; }));
    }

    void aViewComesBackFromAnotherWorkspace()
    {
        if (!isOnWayland())
            QSKIP("This needs sway.");
        const auto goTo = [](const QString& workspace) {
            return execute("swaymsg", {"--quiet", "workspace", workspace});
        };
        GameEngine engine(scripted({}));
        const TestView view(&engine);
        view->resize(64, 64);
        view->show();
        engine.start();
        QVERIFY(paintedFrames(engine, 45) && goTo("2") && ranTicks(engine, 30) && goTo("1"));
        QVERIFY(paintedFrames(engine, 20));
        QVERIFY(EngineControl::of(engine).meter().report({}, {})["hidden_ms"].toDouble() > 500);
    }

    void aMeshIsLetGoWhenNoSceneUsesIt()
    {
        auto held = std::make_shared<MeshPtr>(Mesh::create({{{0, 0, 0}}, {{1, 0, 0}}, {{0, 1, 0}}}, {0, 1, 2}));
        const std::weak_ptr<const Mesh> mesh = *held;
        GameEngine engine(scripted({.update = [held](const Tick& tick) { *held = tick.number < 5 ? *held : nullptr; },
                                    .render = [held](Scene& scene) { scene.add(*held ? *held : Mesh::cube(), {}); }}));
        TestView view(&engine);
        view->show();
        engine.start();
        QVERIFY(eventually([&] { return mesh.expired(); }));
    }
};

GUI_TEST_CLASS("guest", GuestTest)
#include "tst_guest.moc"

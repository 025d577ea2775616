#include "enginecore.h"
#include "games.h"
#include "guitest.h"
#include "probegame.h"

#include <QDockWidget>
#include <QHBoxLayout>
#include <QMainWindow>

using namespace tickwork;
using namespace testing;

/// The view inside someone else's application, with and without `prepareApplication`.
class GuestTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void floatingKeepsThePictureAndTheTick()
    {
        GameEngine engine(games::cubes());
        QMainWindow window;
        auto* dock = new QDockWidget(&window);
        auto* view = new GameView(&engine);
        view->setFixedSize(240, 200);
        dock->setWidget(view);
        window.addDockWidget(Qt::LeftDockWidgetArea, dock);
        window.show();
        engine.start();
        QVERIFY(paintedFrames(engine, 3));
        engine.pause();
        QVERIFY(eventually([&] { return !EngineCore::of(engine).status().stepper.clock().running; }));
        const QImage before = view->grabFramebuffer();
        const std::int64_t tick = engine.stats().ticks;
        for (int i = 0; i < 40; ++i) {
            dock->setFloating(!dock->isFloating());
            QVERIFY(QTest::qWaitForWindowExposed(view->window()));
            QCOMPARE(view->grabFramebuffer(), before);
        }
        QCOMPARE(engine.stats().ticks, tick);
        dock->setFloating(true);
        engine.resume();
        QVERIFY(paintedFrames(engine, 10));
    }

    void aSubclassSeesTheEventsThatTheGameGets()
    {
        struct Picker : GameView {
            using GameView::GameView;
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

    void aKeyIsKnownByItsPlaceAndReleasedWhenTheViewGoes()
    {
        const auto held = std::make_shared<std::atomic<int>>();
        GameEngine engine(scripted(
            {.input = [held](const Input& input) { *held = int{input.held(Key::W)} + int{input.held(Key::Digit1)}; }}));
        auto view = std::make_unique<GameView>(&engine);
        view->show();
        engine.start();
        QVERIFY(paintedFrames(engine, 1));
        for (const auto& [typed, scanCode] : {std::pair<int, quint32>(u'Ц', 25), {Qt::Key_Exclam, 10}}) {
            QKeyEvent press(QEvent::KeyPress, typed, {}, scanCode, 0, 0);
            QApplication::sendEvent(view.get(), &press);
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
        GameView view(&engine);
        view.show();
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
            auto view = std::make_unique<GameView>(engine.get());
            view->show();
            engine->start();
            QVERIFY(paintedFrames(*engine, 2));
            if (engineFirst) {
                engine.reset();
                QCOMPARE(view->engine(), nullptr);
                QCOMPARE(view->grabFramebuffer().pixelColor(300, 240), Qt::black);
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
        GameView alone;
        for (GameView* view : {new GameView, new GameView, &alone}) {
            engines.push_back(std::make_unique<GameEngine>(scripted({})));
            engines.back()->setSettings({.fpsCap = Rate(30)});
            view->setEngine(engines.back().get());
            view->setFixedSize(120, 100);
            if (view != &alone)
                row->addWidget(view);
            engines.back()->start();
        }
        shared.show();
        alone.show();
        for (const auto& engine : engines)
            QVERIFY(reachesFps(*engine, 30));
    }

    void aMinimisedOrPausedViewRests()
    {
        GameEngine engine(scripted({}));
        GameView view(&engine);
        QVERIFY(showActive(view));
        engine.start();
        QVERIFY(paintedFrames(engine, 2));
        view.showMinimized();
        QVERIFY(ranTicks(engine, 5));
        const std::int64_t frames = engine.stats().frames;
        QVERIFY(ranTicks(engine, 10));
        QCOMPARE(engine.stats().frames, frames);
        view.showNormal();
        QVERIFY(paintedFrames(engine, 10));
        engine.pause();
        QVERIFY(eventually([&] { return engine.stats().fps == 0; }));
    }

    void aMeshIsLetGoWhenNoSceneUsesIt()
    {
        auto held = std::make_shared<MeshPtr>(Mesh::create({{{0, 0, 0}}, {{1, 0, 0}}, {{0, 1, 0}}}, {0, 1, 2}));
        const std::weak_ptr<const Mesh> mesh = *held;
        GameEngine engine(scripted({.update = [held](const Tick& tick) { *held = tick.number < 5 ? *held : nullptr; },
                                    .render = [held](Scene& scene) { scene.add(*held ? *held : Mesh::cube(), {}); }}));
        GameView view(&engine);
        view.show();
        engine.start();
        QVERIFY(eventually([&] { return mesh.expired(); }));
    }
};

GUI_TEST_CLASS("guest", GuestTest)
const bool registeredUnprepared = registerTest("unprepared", runTest<GuestTest, QApplication>);
#include "tst_guest.moc"

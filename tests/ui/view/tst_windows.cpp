#include "enginecontrol.h"
#include "guitest.h"
#include "nativechild.h"
#include "probegame.h"

#include <QHBoxLayout>
#include <QScreen>
#include <QSemaphore>

using namespace tickwork;
using namespace testing;

/// What Qt does to the native windows under our views, judged by the screen.
class WindowsTest : public QObject {
    Q_OBJECT

    static GameInfo greenGame()
    {
        return scripted({.render = [](Scene& scene) { scene.clearColor = {0, 1, 0}; }});
    }

    static bool isGreenOnScreen(const QWidget& widget)
    {
        const QPoint middle = widget.mapToGlobal(widget.rect().center());
        return widget.screen()->grabWindow(0, middle.x(), middle.y(), 1, 1).toImage().pixelColor(0, 0) == Qt::green;
    }

private Q_SLOTS:
    void aDirectViewSurvivesTheFirstGameViewInItsWindow()
    {
        GameEngine engine(greenGame());
        QWidget window;
        auto* row = new QHBoxLayout(&window);
        auto* direct = new DirectView(&engine);
        row->addWidget(direct);
        window.setFixedSize(300, 100);
        window.show();
        engine.start();
        QVERIFY(eventually([&] { return isGreenOnScreen(*direct); }));
        auto* widget = new GameView(&engine);
        row->addWidget(widget);
        QVERIFY(eventually([&] { return isGreenOnScreen(*widget) && isGreenOnScreen(*direct); }));
        QVERIFY(paintedFrames(engine, 10));
    }

    /// Qt 6.4 shows a QOpenGLWidget that is embedded as a window of its own. Later ones paint it, and never swap.
    void framesAreCountedOnlyIfTheyReachTheScreen()
    {
        GameEngine engine(greenGame());
        const QSignalSpy warnings(&engine, &GameEngine::warning);
        QWidget window;
        window.setFixedSize(100, 100);
        GameView view(&engine);
        view.setWindowFlags(Qt::FramelessWindowHint);
        view.resize(window.size());
        view.winId();
        embedWindow(view.windowHandle(), window);
        window.show();
        engine.start();
        QVERIFY(eventually([&] { return !warnings.isEmpty() || engine.stats().frames > 40; }));
        const bool isShown = isGreenOnScreen(window);
        QVERIFY(ranTicks(engine, 5));
        QCOMPARE(engine.stats().frames > 0, isShown);
        QCOMPARE(EngineControl::of(engine).meter().vsync().windowSwaps, isShown);
        QCOMPARE(warnings.size(), isShown ? 0 : 1);
    }

    void twoViewsOfOneEngineShareTheirWindowsSwap()
    {
        GameEngine engine(greenGame());
        engine.setSettings({.fpsCap = Rate(30), .vsync = false});
        QWidget window;
        auto* row = new QHBoxLayout(&window);
        auto* first = new GameView(&engine);
        auto* second = new GameView(&engine);
        row->addWidget(first);
        row->addWidget(second);
        window.setFixedSize(200, 100);
        window.show();
        engine.start();
        QVERIFY(paintedFrames(engine, 10));
        const QSignalSpy swaps(first, &GameView::frameSwapped);
        const QSignalSpy ofFirst(first, &GameView::frameStarting);
        const QSignalSpy ofSecond(second, &GameView::frameStarting);
        QVERIFY(eventually([&] { return swaps.size() >= 30; }));
        QVERIFY(std::abs(ofFirst.size() - swaps.size()) <= 1 && std::abs(ofSecond.size() - swaps.size()) <= 1);
        delete first;
        QVERIFY(paintedFrames(engine, 10));
    }

    void aDirectViewWorksWithoutAThreadAndSaysSo()
    {
        GameEngine engine(greenGame());
        const QSignalSpy warnings(&engine, &GameEngine::warning);
        qputenv("TICKWORK_NO_FRAME_THREAD", "1");
        DirectView view(&engine);
        qunsetenv("TICKWORK_NO_FRAME_THREAD");
        view.resize(100, 100);
        view.show();
        engine.start();
        QVERIFY(reachesFps(engine, 75) && isGreenOnScreen(view));
        QCOMPARE(view.grabFramebuffer().pixelColor(5, 5), Qt::green);
        QCOMPARE(warnings.size(), 1);
        VERIFY_CONTAINS(warnings.front().front().toString(), "on the GUI thread");
    }

    void aViewFollowsItsScreensRate()
    {
        const auto xrandr = [](const QString& line) { return execute("xrandr", line.split(' ')); };
        QVERIFY(xrandr("--newmode 50 120 1920 1940 1960 2000 1200 1200 1200 1200") && xrandr("--addmode screen 50"));
        GameEngine engine(greenGame());
        DirectView view(&engine);
        view.show();
        engine.start();
        const RunMeter& meter = EngineControl::of(engine).meter();
        QVERIFY(eventually([&] { return meter.vsync().refreshRate == 60; }));
        QVERIFY(xrandr("--output screen --mode 50"));
        QVERIFY(eventually([&] { return meter.vsync().refreshRate == 50; }));
    }

    void aSlowDirectFrameDoesNotHoldUpTheGuiThread()
    {
        struct Announcer : Renderer {
            explicit Announcer(QSemaphore& toRelease) : painted(toRelease) {}
            void render(const RenderFrame& /*frame*/) override { painted.release(); }
            QSemaphore& painted;
        };
        QSemaphore painted;
        GameEngine engine(greenGame());
        DirectView view(&engine);
        view.setRenderer(std::make_unique<Announcer>(painted));
        view.resize(64, 64);
        view.show();
        engine.start();
        QVERIFY(paintedFrames(engine, 3));
        // The frame's extra work follows its painting. Orders must get through while that work is still going on.
        engine.setSettings({.frameCost = {2s, 2s}});
        while (painted.tryAcquire(1, 300)) {
        }
        engine.setSettings({});
        QVERIFY(!painted.tryAcquire(1, 100));
        QVERIFY(paintedFrames(engine, 3));
    }
};

GUI_TEST_CLASS("windows", WindowsTest)
#include "tst_windows.moc"

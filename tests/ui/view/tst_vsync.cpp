#include "enginecontrol.h"
#include "guitest.h"
#include "probegame.h"

using namespace tickwork;
using namespace testing;

/// CTest runs this on four displays: llvmpipe on Xvfb has no swap control, zink and EGL have one that does not block,
/// and sway blocks at 30 Hz.
class VsyncTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void switchesWhileRunningOrSaysWhyNot()
    {
        const bool blocks = isOnWayland();
        const bool hasControl = blocks || qEnvironmentVariable("GALLIUM_DRIVER") == "zink" ||
                                qEnvironmentVariableIsSet("QT_XCB_GL_INTEGRATION") ||
                                QGuiApplication::platformName() == "windows";
        GameEngine engine(scripted({}));
        TestView view(&engine);
        view->resize(160, 120);
        view->show();
        engine.start();
        for (const bool vsync : {true, false, true}) {
            engine.setSettings({.vsync = vsync, .maxLag = 5s});
            QVERIFY(ranTicks(engine, 30));
            QVERIFY(reachesFps(engine, vsync && blocks ? 30 : 75));
            QVERIFY(eventually([&] { return engine.stats().vsyncEffective == (vsync && blocks); }));
            QVERIFY(eventually([&] { return std::abs(engine.stats().ups - 30) < 0.3; }));
        }
        QCOMPARE(engine.stats().lost, 0ns);
        const VsyncStatus status = EngineControl::of(engine).meter().vsync();
        QCOMPARE(status.control, hasControl ? VsyncStatus::Control::Live : VsyncStatus::Control::Unavailable);
        if (hasControl && !blocks)
            QVERIFY(eventually([&] {
                return EngineControl::of(engine).meter().vsync().display == FrameScheduler::Display::DoesNotBlock;
            }));
    }

    void framesThatHappenToTakeARefreshAreNotMistakenForVsync()
    {
        if (!qEnvironmentVariableIsSet("QT_XCB_GL_INTEGRATION"))
            QSKIP("This is for the display that takes a swap interval and ignores it.");
        GameEngine engine(scripted({}));
        engine.setSettings({.fpsCap = Rate(20), .frameCost = {15ms, 15ms}});
        TestView view(&engine);
        view->resize(64, 64);
        view->show();
        engine.start();
        QVERIFY(paintedFrames(engine, 60));
        QVERIFY(!engine.stats().vsyncEffective);
    }
};

GUI_TEST_CLASS("vsync", VsyncTest)
#include "tst_vsync.moc"

#include "enginecore.h"
#include "guitest.h"
#include "probegame.h"

using namespace tickwork;
using namespace testing;

/// CTest runs this on three displays: llvmpipe on Xvfb has no swap control, zink has one that does not block, and
/// sway blocks at 30 Hz.
class VsyncTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void switchesWhileRunningOrSaysWhyNot()
    {
        const bool blocks = QGuiApplication::platformName() == "wayland";
        const bool hasControl = blocks || qEnvironmentVariable("GALLIUM_DRIVER") == "zink";
        GameEngine engine(scripted({}));
        GameView view(&engine);
        view.resize(160, 120);
        view.show();
        engine.start();
        for (const bool vsync : {true, false, true}) {
            engine.setSettings({.vsync = vsync, .maxLag = 5s});
            QVERIFY(ranTicks(engine, 30));
            QVERIFY(reachesFps(engine, vsync && blocks ? 30 : 75));
            QVERIFY(eventually([&] { return engine.stats().vsyncEffective == (vsync && blocks); }));
            QVERIFY(eventually([&] { return std::abs(engine.stats().ups - 30) < 0.3; }));
        }
        QCOMPARE(engine.stats().lost, 0ns);
        const VsyncStatus status = EngineCore::of(engine).meter().vsync().value();
        QCOMPARE(status.control, hasControl ? VsyncStatus::Control::Live : VsyncStatus::Control::Unavailable);
        if (hasControl && !blocks)
            QVERIFY(eventually([&] {
                return EngineCore::of(engine).meter().vsync()->display == FrameScheduler::Display::DoesNotBlock;
            }));
    }
};

GUI_TEST_CLASS("vsync", VsyncTest)

const bool registeredWayland = registerTest("wayland", [](int argc, char** argv) {
    if (!qEnvironmentVariableIsSet("TICKWORK_TEST_WAYLAND")) {
        qWarning("Skipped: scripts/test starts the sway that this needs.");
        return 77;
    }
    qputenv("WAYLAND_DISPLAY", qgetenv("TICKWORK_TEST_WAYLAND"));
    qputenv("QT_QPA_PLATFORM", "wayland");
    return runGuiTest<VsyncTest>(argc, argv);
});
#include "tst_vsync.moc"

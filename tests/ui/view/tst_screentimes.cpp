#include "enginecontrol.h"
#include "guitest.h"
#include "probegame.h"

using namespace tickwork;
using namespace testing;

/// CTest runs this on Weston, which tells when frames are shown, and on Xvfb, which does not.
class ScreenTimesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void framesGetTheirTimesOnScreenOrSayThatTheyLackThem()
    {
        GameEngine engine(scripted({}));
        RunMeter& meter = EngineControl::of(engine).meter();
        const TestView view(&engine);
        view->resize(64, 64);
        engine.start();
        // A window that is shown again is a new surface.
        for (int round = 0; round < 2; ++round) {
            view->show();
            QVERIFY(paintedFrames(engine, 40));
            QCOMPARE(meter.report({}, {})["shown_times"], isOnWayland() ? "compositor" : "swap");
            QVERIFY(
                eventually([&] { return meter.trace().details.back().shownInterval.has_value() == isOnWayland(); }));
            view->hide();
            QVERIFY(ranTicks(engine, 2));
        }
        for (const FrameDetail& frame : meter.trace().details)
            QVERIFY(!frame.shown || (*frame.shown > frame.painted && *frame.shown < frame.painted + 1s));
    }
};

GUI_TEST_CLASS("screentimes", ScreenTimesTest)
#include "tst_screentimes.moc"

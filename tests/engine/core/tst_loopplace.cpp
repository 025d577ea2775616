#include "loopplace.h"
#include "testmain.h"

using namespace tickwork;
using namespace testing;

class LoopPlaceTest : public QObject {
    Q_OBJECT

    /// Ticks of 2 ms, the last of which ends at ten seconds.
    static Trace ticksEvery(Nanos period)
    {
        Trace trace;
        for (Nanos end = 10s - 100 * period; end <= 10s; end += period)
            trace.ticks.push_back({.start = WallTime{end - 2ms}, .end = WallTime{end}, .period = period});
        return trace;
    }

private Q_SLOTS:
    void aSlowTickIsGoneThroughLineByLineAndThenDrains()
    {
        const Trace trace = ticksEvery(1600ms);
        for (int line = 0; line < LoopPlace::TickLines; ++line) {
            const LoopPlace place = LoopPlace::of(trace, WallTime{10'100ms + line * 200ms}, 0.25, true);
            QCOMPARE(place.tickLine, line);
            QCOMPARE(place.level, line < LoopPlace::Drain ? 1.25 : 0.25);
        }
    }

    void aTickThatIsOverdueIsStillUpdating()
    {
        QCOMPARE(LoopPlace::of(ticksEvery(1s), WallTime{11'200ms}, 1.2, true).tickLine, LoopPlace::Update);
    }

    void quickTicksGiveSharesOfTimeButAStepIsFollowed()
    {
        const Trace trace = ticksEvery(10ms);
        const LoopPlace running = LoopPlace::of(trace, WallTime{10s}, 0, true);
        QVERIFY(!running.tickLine && !running.frameLine);
        QVERIFY(near(*running.tickShares[LoopPlace::Update], 0.2, 1e-9));
        QVERIFY(near(*running.tickShares[LoopPlace::Sleep], 0.8, 1e-9));
        QCOMPARE(LoopPlace::of(trace, WallTime{10'600ms}, 0, false).tickLine, LoopPlace::Input);
    }

    void framesShareTheirTimeBetweenPaintingWaitingAndSwapping()
    {
        Trace trace;
        for (WallTime swap{20ms}; swap <= WallTime{2s}; swap += 20ms) {
            trace.frames.push_back({swap, 20ms});
            trace.details.push_back({.start = swap - 8ms, .painted = swap - 3ms, .swapCalled = swap - 2ms});
        }
        const LoopPlace place = LoopPlace::of(trace, WallTime{2s}, 0, true);
        QVERIFY(near(*place.frameShares[LoopPlace::Render], 0.25, 1e-9));
        QVERIFY(near(*place.frameShares[LoopPlace::Sync], 0.65, 1e-9));
        QVERIFY(near(*place.frameShares[LoopPlace::Swap], 0.1, 1e-9));
    }
};

TEST_CLASS("loopplace", LoopPlaceTest)
#include "tst_loopplace.moc"

#include "framefigures.h"
#include "testmain.h"
#include "verdict.h"

using namespace tickwork;

class FiguresTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theThreeLowsDiffer()
    {
        std::vector<Frame> frames(300, {.interval = 10ms});
        frames[50].interval = 100ms;
        frames[150].interval = 25ms;
        frames[250].interval = 40ms;
        const FrameFigures figures = frameFigures(frames);
        QCOMPARE(figures.averageFps, 300 / 3.135);
        QCOMPARE(figures.p50, 10ms);
        QCOMPARE(figures.max, 100ms);
        QCOMPARE(figures.onePercent.byRank, 40);
        QCOMPARE(figures.onePercent.byMean, 1000 / 55.0);
        QCOMPARE(figures.onePercent.byTime, 10);
        QCOMPARE(figures.stutters, (std::vector<std::size_t>{50, 250}));
        QCOMPARE(frameFigures(std::span(frames).first(1)).tenthPercent.byTime, 100);
    }

    void aStutterAtTheStartOfARangeCounts()
    {
        std::vector<Frame> frames(100, {.interval = 10ms});
        frames[50].interval = 100ms;
        for (const std::size_t first : {0U, 10U, 45U, 50U})
            QCOMPARE(frameFigures(std::span(frames).subspan(first), frames).stutters, std::vector{50 - first});
        QVERIFY(frameFigures(std::span(frames).subspan(51), frames).stutters.empty());
    }

    void aLateFrameIsGivenItsCause()
    {
        const auto cause = [](Nanos start, Nanos painted, Nanos swap) {
            return delayOf({WallTime{swap}, swap}, {WallTime{5ms}, WallTime{start}, WallTime{painted}, 10ms});
        };
        QCOMPARE(cause(5ms, 8ms, 10ms), FrameDelay::None);
        QCOMPARE(cause(50ms, 53ms, 55ms), FrameDelay::HeldUp);
        QCOMPARE(cause(5ms, 53ms, 55ms), FrameDelay::SlowPaint);
        QCOMPARE(cause(5ms, 8ms, 55ms), FrameDelay::SlowSwap);
        QCOMPARE(cause(5ms, 20ms, 125ms), FrameDelay::SlowSwap);
        // The GUI thread was blocked after a widget's paint, and before Qt began to compose its window.
        FrameDetail blocked{WallTime{5ms}, WallTime{5ms}, WallTime{8ms}, 10ms};
        blocked.swapCalled = WallTime{1008ms};
        QCOMPARE(delayOf({WallTime{1010ms}, 1010ms}, blocked), FrameDelay::HeldUp);
        blocked.budget.reset();
        QCOMPARE(delayOf({WallTime{1010ms}, 1010ms}, blocked), FrameDelay::HeldUp);
    }
};

TEST_CLASS("figures", FiguresTest)
#include "tst_figures.moc"

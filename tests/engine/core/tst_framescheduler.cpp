#include "cost.h"
#include "desktoprefreshes.h"
#include "framescheduler.h"
#include "testmain.h"

#include <deque>
#include <span>

using namespace tickwork;
using Judged = FrameScheduler::Display;

namespace {

/// A display, or with no `refresh` a swap that never waits.
struct Screen {
    std::optional<Rate> refresh{};
    std::size_t queue = 0;
    bool isVariable = false;
    Nanos swapCost = 100us;
    /// A swap takes up to this much more, as when it composes a window on a busy machine.
    Nanos swapNoise{};
    /// News of a refresh is late by up to this.
    Nanos wander{};
};

struct VirtualView {
    explicit VirtualView(const FrameScheduler::Sync& sync) : hasDriverTimes(sync.shownTimes == ShownTimes::Driver)
    {
        scheduler.configure(sync);
    }

    /// Returns the frames a second.
    double paint(int frames, Nanos work, const Screen& screen = {.swapCost = 0ns})
    {
        const WallTime begin = now;
        for (int painted = 0; painted < frames; ++painted) {
            now = scheduler.nextPaint(now);
            const FrameTime next = scheduler.beginFrame(now);
            steps.push_back(next.time - std::exchange(frame, next).time);
            scheduler.painted(work);
            now = std::max(now + work, frame.deadline.value_or(now));
            const WallTime called = now;
            swap(screen);
            if (hasDriverTimes)
                reportShown(next, screen);
            scheduler.swapped(now, now - called);
        }
        return frames / toSeconds(now - begin);
    }

    void swap(const Screen& screen)
    {
        now += screen.swapCost + randomCost({0ns, screen.swapNoise}, random);
        if (!screen.refresh)
            return;
        const Nanos period = screen.refresh->interval();
        const WallTime earliest = std::max(now, shown.back() + period);
        shown.push_back(screen.isVariable ? earliest
                                          : WallTime{(earliest.time_since_epoch() + period - 1ns) / period * period});
        now = std::max(now, shown[shown.size() - 1 - screen.queue] + randomCost({0ns, screen.wander}, random));
    }

    /// The driver tells of each frame once it is on screen.
    void reportShown(const FrameTime& swapped, const Screen& screen)
    {
        queued.emplace_back(swapped.refresh, screen.refresh ? shown.back() : now);
        if (scheduler.waitsForScreen(screen.swapCost))
            now = std::max(now, queued.back().second);
        for (; !queued.empty() && queued.front().second <= now; queued.pop_front())
            scheduler.shown(queued.front().first, queued.front().second, 0ns);
    }

    bool hasDriverTimes;
    /// For each frame: the refresh that it was painted for, and when it will be shown.
    std::deque<std::pair<std::optional<WallTime>, WallTime>> queued;
    FrameScheduler scheduler;
    WallTime now{1s};
    FrameTime frame;
    /// How far each frame's moment was from the one before.
    std::vector<Nanos> steps;
    std::vector<WallTime> shown = std::vector<WallTime>(4);
    Random random;
};

} // namespace

class FrameSchedulerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theDesktopsRefreshesAreCheckedAndMatchedToSwaps()
    {
        const DesktopRefreshes desktop{WallTime{1s}, 10ms};
        QVERIFY(desktop.arePlausible(WallTime{1005ms}, 99));
        QVERIFY(!desktop.arePlausible(WallTime{1005ms}, 60) && !desktop.arePlausible(WallTime{2s}, 100));
        QVERIFY(!(DesktopRefreshes{WallTime{1s}, 29us}.arePlausible(WallTime{1s}, 1 / 29e-6)));
        // A swap that returns at once, one that waits for the refresh, and one that waits behind another frame.
        for (const auto& [returned, refresh] : {std::pair(994ms, 1000ms), {1001ms, 1000ms}, {1011ms, 1010ms}})
            QVERIFY(desktop.refreshFor(WallTime{993ms}, WallTime{returned}) == WallTime{refresh});
    }

    void capsAreExactAndAStallGivesNoBurst()
    {
        for (const Rate cap : {Rate(5994, 100), Rate(60), Rate(144)}) {
            VirtualView view({.cap = cap});
            view.paint(30, 2ms);
            QVERIFY(testing::near(view.paint(1000, 2ms), cap.hertz(), 1e-4));
            view.now += 1s;
            view.paint(1, 2ms);
            QVERIFY(testing::near(view.paint(1, 2ms), cap.hertz(), cap.hertz() * 0.04));
        }
    }

    void unevenWorkStillSwapsEvenly()
    {
        VirtualView view({.cap = Rate(100)});
        for (int i = 0; i < 200; ++i) {
            const double rate = view.paint(1, i % 3 == 0 ? 3ms : 1500us);
            QVERIFY(i < 20 || testing::near(rate, 100, 1e-6));
        }
    }

    void slowFramesRunAsFastAsTheyCan()
    {
        VirtualView view({.cap = Rate(75)});
        QVERIFY(testing::near(view.paint(500, 15ms), 1000 / 15.0, 0.1));
    }

    void aBlockingDisplayOverridesTheCapAndIsPredicted()
    {
        VirtualView view({.swapMayBlock = true, .cap = Rate(30)});
        view.paint(600, 2ms, {Rate(5994, 100)});
        QCOMPARE(view.scheduler.display(), Judged::Blocks);
        QVERIFY(testing::near(view.paint(100, 2ms, {Rate(5994, 100)}), 59.94, 0.001));
        QVERIFY(testing::near(toMs(view.frame.time - view.now), 0, 0.01));
    }

    void theCapAppliesWhereTheDisplayDoesNotBlock()
    {
        VirtualView view({.swapMayBlock = true, .cap = Rate(75)});
        view.paint(40, 2ms);
        QCOMPARE(view.scheduler.display(), Judged::DoesNotBlock);
        QVERIFY(testing::near(view.paint(100, 2ms), 75, 0.001));
    }

    void slowFramesRunFreeOnADisplayThatAllowsIt()
    {
        for (const Screen& screen : {Screen{Rate(144), 2}, Screen{Rate(144), 3}, Screen{Rate(144), 0, true}}) {
            VirtualView view({.swapMayBlock = true, .cap = Rate(75), .refresh = Rate(144).interval()});
            view.paint(50, 9200us, screen);
            QCOMPARE(view.scheduler.display(), Judged::NotKnown);
            QVERIFY(testing::near(view.paint(500, 9200us, screen), 1000 / 9.3, 0.01));
            for (const Nanos step : std::span(view.steps).last(500))
                QCOMPARE(step, 9300us);
        }
    }

    void framesThatAreTooSlowToTellAreLeftAlone()
    {
        for (const Nanos work : {Nanos(16'600us), Nanos(25ms), Nanos(33'300us)}) {
            VirtualView view({.swapMayBlock = true, .cap = Rate(20)});
            QVERIFY(testing::near(view.paint(100, work, {}), 1 / toSeconds(work + 100us), 0.01));
            QCOMPARE(view.scheduler.display(), Judged::NotKnown);
            view.paint(12, 2ms, {});
            QCOMPARE(view.scheduler.display(), Judged::DoesNotBlock);
        }
    }

    void slowSwapsThatLastARefreshOnAverageAreNotVsync()
    {
        VirtualView view({.swapMayBlock = true, .cap = Rate(15), .isComposed = true, .startsLate = true});
        for (int frame = 0; frame < 600; ++frame) {
            view.paint(1, 1ms, {.swapCost = 11ms, .swapNoise = 9ms});
            QCOMPARE(view.scheduler.display(), Judged::NotKnown);
        }
        const Screen quicker{.swapCost = 7ms, .swapNoise = 6ms};
        view.paint(40, 1ms, quicker);
        QCOMPARE(view.scheduler.display(), Judged::DoesNotBlock);
        QVERIFY(testing::near(view.paint(600, 1ms, quicker), 15, 0.01));
    }

    /// A late start brings frames to the display's rate by itself, so that rate proves nothing.
    void aLateStartDoesNotPassForVsyncWhenSwapsAreUneven()
    {
        VirtualView view({.swapMayBlock = true, .cap = Rate(15), .isComposed = true, .startsLate = true});
        view.paint(100, 1ms, {Rate(60)});
        QCOMPARE(view.scheduler.display(), Judged::Blocks);
        view.paint(180, 1ms, {.swapCost = 7ms, .swapNoise = 8ms});
        QCOMPARE(view.scheduler.display(), Judged::DoesNotBlock);
    }

    void slowFramesThatWaitForEverySecondRefreshShowVsync()
    {
        VirtualView view({.swapMayBlock = true});
        view.paint(20, 25ms, {Rate(60)});
        QCOMPARE(view.scheduler.display(), Judged::Blocks);
    }

    void aDisplayThatHasNeverBlockedIsNotTriedAgain()
    {
        VirtualView view({.swapMayBlock = true, .cap = Rate(30)});
        view.paint(100, 1ms, {});
        for (int frame = 0; frame < 3000; ++frame)
            QVERIFY(testing::near(view.paint(1, 1ms, {}), 30, 0.01));
    }

    void aLoneMissIsForgottenWithinFiveSeconds()
    {
        VirtualView view({.swapMayBlock = true, .startsLate = true});
        view.paint(300, 1ms, {Rate(60)});
        const Nanos usual = view.frame.lead;
        for (int miss = 0; miss < 3; ++miss) {
            view.paint(1, 1ms, {.refresh = Rate(60), .swapCost = 5ms});
            view.paint(2, 1ms, {Rate(60)});
            QVERIFY(view.frame.lead > usual + 1ms);
            view.paint(4 * 60, 1ms, {Rate(60)});
            QCOMPARE(view.frame.lead, usual);
            view.paint(2 * 60, 1ms, {Rate(60)});
        }
    }

    void aHiddenWindowRestsAndComesBack()
    {
        VirtualView view({.swapMayBlock = true});
        view.paint(50, 1ms, {Rate(60)});
        view.paint(1, 1ms, {.swapCost = 1s});
        QVERIFY(!view.scheduler.isHidden());
        view.paint(1, 1ms, {.swapCost = 1s});
        QVERIFY(view.scheduler.isHidden() && view.paint(2, 1ms, {}) < 1);
        view.scheduler.mayBeSeen(view.now);
        QVERIFY(view.paint(50, 1ms, {Rate(60)}) > 58);
        QCOMPARE(view.scheduler.display(), Judged::Blocks);
    }

    void aCompositorThatHoldsFramesWithoutVsyncIsNoticed()
    {
        VirtualView view({.cap = Rate(75), .refresh = Rate(30).interval()});
        view.paint(50, 1ms, {});
        QVERIFY(!view.scheduler.isHeldToRefreshAnyway());
        view.paint(20, 1ms, {Rate(30)});
        QVERIFY(view.scheduler.isHeldToRefreshAnyway());
    }

    void aVerdictIsRevisedInBothDirections()
    {
        // With a queue, and a cap below the refresh rate, no ordinary swap would ever have to wait.
        const Screen screen{Rate(144), 2};
        VirtualView view({.swapMayBlock = true, .cap = Rate(75), .refresh = Rate(144).interval()});
        view.paint(50, 1ms, screen);
        for (const int coveredFrames : {30, 60, 9000}) {
            view.paint(coveredFrames, 1ms, {});
            QCOMPARE(view.scheduler.display(), Judged::DoesNotBlock);
            view.paint(75 * 3, 1ms, screen);
            QCOMPARE(view.scheduler.display(), Judged::Blocks);
        }
    }

    void aLateStartFollowsTheWorkAndLearnsWhatTheSwapNeeds()
    {
        VirtualView view({.swapMayBlock = true, .startsLate = true});
        for (const Nanos work : {1ms, 6ms, 2ms}) {
            view.paint(300, work, {Rate(60)});
            QVERIFY(view.frame.lead > work && view.frame.lead < work + 3ms);
        }
        const Screen slowSwap{.refresh = Rate(60), .swapCost = 7ms};
        view.paint(60, 2ms, slowSwap);
        QVERIFY(view.paint(10'000, 2ms, slowSwap) > 60 * 0.996);
        QVERIFY(view.frame.lead < 14ms);
    }

    void framesThatFilledTheQueueDoNotWidenTheMargin_data()
    {
        QTest::addColumn<bool>("isComposed");
        QTest::addColumn<std::size_t>("queue");
        for (std::size_t queue = 0; queue <= 3; ++queue) {
            QTest::addRow("direct, %zu", queue) << false << queue;
            QTest::addRow("widget, %zu", queue) << true << queue;
        }
    }
    void framesThatFilledTheQueueDoNotWidenTheMargin()
    {
        QFETCH(bool, isComposed);
        QFETCH(std::size_t, queue);
        FrameScheduler::Sync sync{.swapMayBlock = true, .cap = Rate(75), .startsLate = true};
        sync.isComposed = isComposed;
        sync.shownTimes = ShownTimes::Driver;
        VirtualView view(sync);
        // Frames run free at the start, and again after the window has been covered.
        for (int round = 0; round < 2; ++round) {
            view.paint(240, 1ms, {Rate(60), queue});
            QVERIFY(testing::near(toMs(view.frame.lead), 2.5, 0.01));
            view.paint(40, 1ms, {});
            QCOMPARE(view.scheduler.display(), Judged::DoesNotBlock);
        }
    }

    void aLateStartStillNoticesThatSwapsNoLongerWait()
    {
        VirtualView view({.swapMayBlock = true, .cap = Rate(75), .startsLate = true});
        view.paint(100, 1ms, {Rate(60)});
        view.paint(40, 1ms, {});
        QCOMPARE(view.scheduler.display(), Judged::DoesNotBlock);
    }

    void aCompositorsOwnDelayIsNotChasedForEver()
    {
        StartMargin margin(16ms, false);
        for (int frame = 0; frame < 100; ++frame)
            margin.arrived(16ms, 1ms, 0ms, true);
        QCOMPARE(margin.extraRefreshes(), 1);
        QVERIFY(margin.margin() < 2ms);
        margin.arrived(0ms, 1ms, 0ms, true);
        QCOMPARE(margin.extraRefreshes(), 0);
    }

    /// The first frames are slow, and hold the lead up while the margin narrows far past the edge.
    void oneMissFindsTheCostOfComposing()
    {
        VirtualView view({.swapMayBlock = true, .isComposed = true, .startsLate = true});
        const Screen screen{.refresh = Rate(60), .swapCost = 8ms};
        view.paint(3, 8ms, screen);
        view.paint(400, 1ms, screen);
        QCOMPARE(std::ranges::count_if(std::span(view.steps).last(380), [](Nanos step) { return step > 25ms; }), 1);
    }

    /// The screen, a compositor and Windows' desktop all state their period through `configure`.
    void aStatedPeriodThatJittersIsOneDisplay()
    {
        for (const ShownTimes source : {ShownTimes::Swap, ShownTimes::Driver, ShownTimes::Compositor}) {
            for (const bool blocks : {true, false}) {
                FrameScheduler::Sync sync{
                    .swapMayBlock = true, .cap = Rate(40), .startsLate = true, .shownTimes = source};
                VirtualView view(sync);
                view.hasDriverTimes = source != ShownTimes::Swap;
                WallTime begin;
                for (int frame = 0; frame < 300; ++frame) {
                    begin = frame == 100 ? view.now : begin;
                    sync.refresh = randomCost({16'567us, 16'767us}, view.random);
                    view.scheduler.configure(sync);
                    view.paint(1, 1ms, blocks ? Screen{Rate(60)} : Screen{});
                }
                QCOMPARE(view.scheduler.display(), blocks ? Judged::Blocks : Judged::DoesNotBlock);
                QVERIFY(testing::near(200 / toSeconds(view.now - begin), blocks ? 60 : 40, 0.5));
                QVERIFY(testing::near(toMs(view.frame.cadence.value().period), blocks ? 16.667 : 25, 0.025));
            }
        }
    }

    void aCapThatIsNotReachedIsNoCadence()
    {
        for (const Nanos composing : {5ms, 15ms, 28ms, 45ms}) {
            VirtualView view({.cap = Rate(60), .isComposed = true});
            view.paint(100, 3ms, {.swapCost = composing});
            for (int frame = 0; frame < 50; ++frame) {
                view.paint(1, 3ms, {.swapCost = composing});
                QCOMPARE(view.frame.cadence.has_value(), composing == 5ms);
            }
        }
    }

    void aLateCallbackIsNotAMissedRefresh()
    {
        VirtualView view({.swapMayBlock = true, .refresh = Rate(30).interval()});
        view.paint(100, 1ms, {Rate(30)});
        view.paint(2000, 1ms, {.refresh = Rate(30), .wander = 22ms});
        for (const Nanos step : std::span(view.steps).last(2000))
            QVERIFY(testing::near(toMs(step), 33.3, 8));
        view.paint(100, 1ms, {Rate(30)});
        view.paint(1, 40ms, {Rate(30)});
        view.paint(1, 1ms, {Rate(30)});
        QVERIFY(testing::near(toMs(view.steps.back()), 66.7, 1));
    }
};

TEST_CLASS("framescheduler", FrameSchedulerTest)
#include "tst_framescheduler.moc"

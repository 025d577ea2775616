#include "framescheduler.h"
#include "testmain.h"

using namespace tickwork;
using Display = FrameScheduler::Display;

namespace {

struct VirtualView {
    explicit VirtualView(const FrameScheduler::Sync& sync) { scheduler.configure(sync); }

    /// Returns the frames a second. With `refresh`, each swap waits for that display.
    double paint(int frames, Nanos work, std::optional<Rate> refresh = {})
    {
        const WallTime begin = now;
        for (int i = 0; i < frames; ++i) {
            now = scheduler.nextPaint(now);
            frame = scheduler.beginFrame(now);
            scheduler.painted(work);
            now = std::max(now + work, frame.deadline.value_or(now));
            if (refresh) {
                while (WallTime{refresh->timeOf(refreshes)} <= now)
                    ++refreshes;
                now = WallTime{refresh->timeOf(refreshes)};
            }
            scheduler.swapped(now);
        }
        return frames / toSeconds(now - begin);
    }

    FrameScheduler scheduler;
    WallTime now{};
    FrameTime frame;
    std::int64_t refreshes = 0;
};

} // namespace

class FrameSchedulerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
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
        view.paint(600, 2ms, Rate(5994, 100));
        QCOMPARE(view.scheduler.display(), Display::Blocks);
        QVERIFY(testing::near(view.paint(100, 2ms, Rate(5994, 100)), 59.94, 0.001));
        QVERIFY(testing::near(toMs(view.frame.time - view.now), 0, 0.01));
    }

    void theCapAppliesWhereTheDisplayDoesNotBlock()
    {
        VirtualView view({.swapMayBlock = true, .cap = Rate(75)});
        view.paint(40, 2ms);
        QCOMPARE(view.scheduler.display(), Display::DoesNotBlock);
        QVERIFY(testing::near(view.paint(100, 2ms), 75, 0.001));
    }

    void slowFramesProveNothing()
    {
        VirtualView view({.swapMayBlock = true, .cap = Rate(75)});
        view.paint(20, 24ms);
        QCOMPARE(view.scheduler.display(), Display::TooSlowToTell);
        view.paint(300, 2ms, Rate(60));
        QCOMPARE(view.scheduler.display(), Display::Blocks);
    }
};

TEST_CLASS("framescheduler", FrameSchedulerTest)
#include "tst_framescheduler.moc"

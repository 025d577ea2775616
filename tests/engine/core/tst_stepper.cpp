#include "property.h"
#include "stepper.h"
#include "testmain.h"

using namespace tickwork;

namespace {

/// Drives a Stepper in virtual time.
struct VirtualLoop {
    explicit VirtualLoop(const LoopSettings& settings, WallTime start = {}) : stepper(settings), now(start)
    {
        stepper.setRunning(true, now);
    }

    std::vector<Stepper::Run> runFor(Nanos length, Nanos cost = 0ns)
    {
        std::vector<Stepper::Run> runs;
        for (const WallTime end = now + length; now <= end;) {
            const Stepper::Action action = stepper.next(now);
            if (const auto* run = std::get_if<Stepper::Run>(&action)) {
                runs.push_back(*run);
                now += cost;
                stepper.tickFinished();
            } else if (const auto* wait = std::get_if<Stepper::Wait>(&action); wait && wait->until <= end) {
                now = wait->until;
            } else {
                now = end;
                break;
            }
        }
        return runs;
    }

    Stepper stepper;
    WallTime now;
};

} // namespace

class StepperTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void ratesAreExactForYears()
    {
        QCOMPARE(Rate(60000, 1001).timeOf(60000), 1001s);
        QCOMPARE(Rate(60000, 1001).timeOf(60000LL * 100'000), 100'100'000s);
        QCOMPARE(Rate(999'999'999, 999'999'998).timeOf(999'999'998), 999'999'997s + 1ns);
        QVERIFY(Rate(5994, 100) == Rate(2997, 50));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, Rate(0));
    }

    void thirtyDaysDoNotDrift()
    {
        VirtualLoop loop({.ups = Rate(1001, 1000)});
        for (int hour = 0; hour < 30 * 24; ++hour)
            loop.runFor(1h);
        QCOMPARE(loop.stepper.ticks(), 2'594'592);
        QCOMPARE(loop.stepper.ledger(loop.now).simulated, 720h);
        QCOMPARE(loop.stepper.ledger(loop.now).lost, 0ns);
        QCOMPARE(Rate(10000).timeOf(25'920'000'000), 720h);
    }

    void dayThirtyStepsLikeDayZero()
    {
        const LoopSettings settings{.ups = Rate(60000, 1001), .speed = 1.7};
        const auto early = VirtualLoop(settings).runFor(10s);
        const auto late = VirtualLoop(settings, WallTime{720h}).runFor(10s);
        QVERIFY(std::equal(early.begin(), early.end(), late.begin(), late.end(),
                           [](auto& a, auto& b) { return b.due - a.due == 720h && a.time == b.time; }));
    }

    void aClockJumpIsCountedAndNotCaughtUp()
    {
        VirtualLoop loop({.ups = Rate(100)});
        loop.runFor(1s);
        loop.now += 8h;
        QCOMPARE(loop.runFor(0s).size(), 26);
        QCOMPARE(loop.stepper.ledger(loop.now).lost, 8h - 260ms);
        QCOMPARE(loop.stepper.ticks(), 126);
    }

    void maxLagIsWallTimeAtAnySpeedAndRate()
    {
        VirtualLoop slow({.ups = Rate(1), .speed = 0.5});
        slow.now += 2s + 250ms;
        QCOMPARE(slow.runFor(0s).at(0).dropped, 0ns);
        slow.now += 2s + 100ms;
        QCOMPARE(slow.runFor(0s).at(0).dropped, 50ms);
    }

    void withoutMaxLagEveryTickRuns()
    {
        VirtualLoop loop({.ups = Rate(100), .maxLag = std::nullopt});
        loop.now += 60s;
        QCOMPARE(loop.runFor(0s).size(), 6000);
    }

    void overloadSlowsTheGameAndThenRecovers()
    {
        VirtualLoop loop({.ups = Rate(60)});
        loop.runFor(2s, 25ms);
        const Nanos lostBefore = loop.stepper.ledger(loop.now).lost;
        QCOMPARE(loop.runFor(3s - 1ns, 25ms).size(), 120);
        QVERIFY(testing::near(toMs(loop.stepper.ledger(loop.now).lost - lostBefore), 1000, 0.001));
        loop.runFor(1s);
        QCOMPARE(loop.runFor(1s).size(), 60);
    }

    void speedChangesHowOftenAndNotHowFar()
    {
        const auto runs = VirtualLoop({.ups = Rate(50), .speed = 4}).runFor(1s);
        QCOMPARE(runs.size(), 200);
        QCOMPARE(runs[1].time - runs[0].time, 20ms);
    }

    void aFasterRateAppliesAtOnceAndLosesNothing()
    {
        VirtualLoop loop({.ups = Rate(1)});
        loop.runFor(1900ms);
        loop.stepper.setRate(Rate(100), loop.now);
        QCOMPARE(loop.runFor(100ms).size(), 100);
        QCOMPARE(loop.stepper.ledger(loop.now).lost, 0ns);
    }

    void aStepRunsOneTickWhilePaused()
    {
        VirtualLoop loop({});
        loop.stepper.setRunning(false, loop.now);
        QCOMPARE(loop.runFor(5s).size(), 0);
        loop.stepper.requestStep();
        QCOMPARE(loop.runFor(5s).size(), 1);
    }

    void aTickThatAPauseMakesRealIsNoLongerOwed()
    {
        // The pause comes before the loop has run the tick that fell due a moment ago.
        VirtualLoop loop({.ups = Rate(2)});
        loop.now += 510ms;
        loop.stepper.pause(loop.now);
        loop.stepper.requestStep(true);
        QCOMPARE(loop.runFor(5s).size(), 1);
        loop.stepper.resume(loop.now, 0ns);
        QCOMPARE(loop.runFor(499ms).size(), 0);
        QCOMPARE(loop.runFor(1ms).size(), 1);
    }

    void theBooksBalance()
    {
#ifdef Q_OS_WIN
        QSKIP("RapidCheck is not built for Windows.");
#else
        QVERIFY(testing::holds([] {
            VirtualLoop loop({});
            double running = 0;
            std::int64_t ticks = 0;
            for (int change = *rc::gen::inRange(1, 30); change > 0; --change) {
                const double speed = *rc::gen::element(0.01, 0.3, 1.0, 7.0);
                const bool paused = *rc::gen::inRange(0, 4) == 0;
                loop.stepper.setSpeed(speed, loop.now);
                loop.stepper.setRunning(!paused, loop.now);
                loop.stepper.setRate(Rate(*rc::gen::inRange(1001, 300'000), 1001), loop.now);
                const WallTime before = loop.now;
                loop.now += 1ms * *rc::gen::element(0, 0, 100, 3000);
                for (const auto& run : loop.runFor(1ms * *rc::gen::inRange(0, 400), 1ms * *rc::gen::inRange(0, 30)))
                    RC_ASSERT(run.number == ++ticks);
                running += paused ? 0 : toMs(loop.now - before) * speed;

                const Ledger ledger = loop.stepper.ledger(loop.now);
                RC_ASSERT(ledger.owed >= 0ns);
                RC_ASSERT(std::abs(toMs(ledger.simulated + ledger.owed + ledger.lost) - running) < 0.001);
                RC_ASSERT(std::abs(toMs(ledger.running) - running) < 0.001);
            }
        }));
#endif
    }
};

TEST_CLASS("stepper", StepperTest)
#include "tst_stepper.moc"

#include "cost.h"
#include "simulator.h"
#include "stepper.h"
#include "testmain.h"
#include "tickaligner.h"

#include <deque>

using namespace tickwork;
using testing::near;

namespace {

/// A loop and a view whose frames come exactly as a test says.
struct AlignedLoop {
    explicit AlignedLoop(Rate ups, Rate refresh, Nanos phase = 7ms) : stepper({.ups = ups}), shown(phase)
    {
        period = stated = refresh.interval();
        stepper.setRunning(true, {});
    }

    void runTicksUntil(WallTime until)
    {
        for (stepper.follow(cue, std::max(now, busyUntil)); busyUntil <= until;) {
            const Stepper::Action action = stepper.next(std::max(now, busyUntil));
            if (const auto* run = std::get_if<Stepper::Run>(&action)) {
                busyUntil = std::max(now, busyUntil) + randomCost(tickCost, random) + std::exchange(hitch, 0ns);
                coming.emplace_back(busyUntil, Stamp{run->time, run->number, busyUntil - run->due});
                lastDue = run->due;
                stepper.tickFinished();
            } else if (const auto* wait = std::get_if<Stepper::Wait>(&action); wait && wait->until <= until) {
                now = wait->until;
            } else {
                break;
            }
        }
        for (now = until; !coming.empty() && coming.front().first <= now; coming.pop_front())
            stamps.push_back(coming.front().second);
        stamps.erase(stamps.begin(), stamps.end() - std::min<std::ptrdiff_t>(std::ssize(stamps), 12));
    }

    void paintFrame(Nanos late = {})
    {
        const WallTime before = std::exchange(shown, shown + period + late);
        FrameTime frame{.time = shown,
                        .lead = lead,
                        .cadence = Cadence{shown, stated},
                        .patience = std::max<Nanos>(2ms, lead - 5ms)};
        if (isWidget)
            frame.cadence->inputRead = shown - period + 1500us;
        runTicksUntil(shown - lead);
        const auto interval = aligns ? std::optional(stepper.rate().interval()) : std::nullopt;
        plan = aligner.plan(frame,
                            {stepper.clock(), interval, stepper.snapshotGap(), playhead.margin(), stamps.back().time});
        cue.shift += plan.clockShift;
        if (plan.callsTick)
            cue = {cue.shift, *plan.moment, now};
        runTicksUntil(now + (plan.callsTick ? frame.patience : 0ns));
        frame.moment = plan.moment;
        const Playhead::Choice choice = playhead.choose(frame, stepper.clock(), stepper.snapshotGap(), stamps, true);
        worstError = std::max(worstError,
                              std::chrono::abs(choice.drawn - std::exchange(drawn, choice.drawn) - (shown - before)));
        starved += choice.starved ? 1 : 0;
    }

    /// `worstError` and `starved` then cover only this time.
    void play(Nanos time)
    {
        worstError = {};
        starved = 0;
        for (const WallTime end = shown + time; shown < end;)
            paintFrame();
    }
    double delayMs() const { return toMs(shown - stepper.clock().when(drawn)); }

    Stepper stepper;
    TickAligner aligner;
    Playhead playhead;
    TickCue cue;
    std::deque<std::pair<WallTime, Stamp>> coming;
    std::vector<Stamp> stamps{Stamp{}};
    Random random;
    WallTime now{};
    WallTime busyUntil{};
    WallTime shown;

    bool aligns = true;
    bool isWidget = false;
    Nanos period;
    Nanos stated;
    Nanos lead = 3ms;
    Cost tickCost{100us, 100us};
    Nanos hitch{};

    TickAligner::Plan plan;
    GameTime drawn{};
    WallTime lastDue{};
    Nanos worstError{};
    int starved = 0;
};

AlignedLoop loopInStep(Rate ups = Rate(60))
{
    AlignedLoop loop(ups, Rate(60));
    loop.play(3s);
    return loop;
}

const Rate ntsc(60'000, 1001);

} // namespace

class AlignerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void fittingRatesComeIntoStepGentlyFromAnyPhase()
    {
        for (const auto& [ups, refresh] : {std::pair(Rate(60), Rate(60)),
                                           {Rate(30), Rate(60)},
                                           {Rate(120), Rate(60)},
                                           {Rate(60), ntsc},
                                           {ntsc, Rate(60)},
                                           {Rate(5), Rate(60)},
                                           {Rate(48), Rate(144)},
                                           {Rate(30), Rate(30)},
                                           {Rate(480), Rate(240)}}) {
            for (int sixteenths = 4; sixteenths < 20; ++sixteenths) {
                AlignedLoop loop(ups, refresh, refresh.interval() * sixteenths / 16);
                loop.play(300ms);
                loop.play(2500ms);
                QVERIFY(loop.plan.isInStep);
                QVERIFY(loop.worstError <= refresh.interval() / 50);
                loop.play(20s);
                QCOMPARE(loop.starved, 0);
                QVERIFY(loop.worstError <= refresh.interval() / 900);
                // The lead, and what is left of a tick once a frame's time is taken off.
                const double rest = std::max(toMs(ups.interval() - refresh.interval()), 0.0);
                QVERIFY(near(loop.delayMs(), 3.4 + rest, 0.6));
            }
        }
    }

    void theLedgerAccountsForThePace()
    {
        AlignedLoop loop(Rate(60), ntsc);
        loop.play(100s);
        const Ledger ledger = loop.stepper.ledger(loop.now);
        QCOMPARE(ledger.simulated + ledger.owed + ledger.lost, ledger.running);
        QCOMPARE(ledger.running - ledger.aligned, loop.now.time_since_epoch());
        QVERIFY(near(toMs(ledger.aligned), -100, 17));
    }

    void otherRatesAndSpeedsAreLeftAlone()
    {
        for (const auto& [ups, speed] : {std::pair(Rate(50), 1.0),
                                         {Rate(6015, 100), 1.0},
                                         {Rate(90), 1.0},
                                         {Rate(180), 1.0},
                                         {Rate(60), 0.5},
                                         {Rate(30), 2.0}}) {
            AlignedLoop loop(ups, Rate(60));
            loop.stepper.setSpeed(speed, {});
            for (int frame = 0; frame < 600; ++frame) {
                loop.paintFrame();
                QVERIFY(!loop.plan.moment && !loop.plan.callsTick && loop.cue.shift == 0ns);
            }
        }
    }

    void aMissedRefreshAndALeadThatJumpsDoNotShow()
    {
        for (const Cost cost : {Cost{100us, 100us}, Cost{2ms, 6ms}}) {
            AlignedLoop loop(Rate(60), Rate(60));
            loop.tickCost = cost;
            loop.play(5s);
            loop.play(0s);
            loop.paintFrame(loop.period);
            for (const Nanos lead : {14ms, 3ms}) {
                loop.lead = lead;
                for (int frame = 0; frame < 200; ++frame)
                    loop.paintFrame();
            }
            QCOMPARE(loop.starved, 0);
            QVERIFY(loop.worstError < 2us && loop.plan.isInStep);
        }
    }

    void aWidgetsTickWaitsForItsInputHoweverLongTheLead()
    {
        AlignedLoop loop(Rate(60), Rate(60));
        loop.isWidget = true;
        for (const Nanos lead : {Nanos(10ms), Nanos(15ms), loop.period}) {
            loop.lead = lead;
            loop.play(3s);
            loop.play(1s);
            QCOMPARE(loop.starved, 0);
            QVERIFY(loop.lastDue >= loop.shown - loop.period && loop.lastDue <= loop.shown - lead + 1ms);
            QVERIFY(loop.stamps.back().time - loop.drawn < 2us);
        }
    }

    void leavingStepIsGradual()
    {
        const std::vector<std::function<void(AlignedLoop&)>> changes{
            [](AlignedLoop& loop) { loop.aligns = false; },
            [](AlignedLoop& loop) { loop.period = loop.stated = Rate(75).interval(); },
            [](AlignedLoop& loop) { loop.period = Rate(6030, 100).interval(); }};
        for (const auto& change : changes) {
            AlignedLoop loop = loopInStep();
            change(loop);
            loop.play(3s);
            QVERIFY(!loop.plan.isInStep && !loop.plan.moment);
            QVERIFY(loop.worstError < loop.period / 15);
            QCOMPARE(loop.starved, 0);
            const Nanos shift = loop.cue.shift;
            loop.play(60s);
            QCOMPARE(loop.cue.shift, shift);
        }
    }

    void anotherUpsJumpsNoMoreThanWithoutAligning()
    {
        for (const auto& [from, to] : {std::pair(60, 30), {30, 60}, {60, 50}, {50, 60}, {60, 120}, {5, 30}, {60, 1}}) {
            std::array<Nanos, 2> errors{};
            for (const bool aligns : {false, true}) {
                AlignedLoop loop(Rate(from), Rate(60));
                loop.aligns = aligns;
                loop.play(3s);
                loop.stepper.setRate(Rate(to), loop.now);
                loop.play(3s);
                errors.at(aligns) = loop.worstError;
                QCOMPARE(loop.plan.isInStep, aligns && to != 50);
                QVERIFY(!loop.plan.isInStep || near(loop.delayMs(), 3.4 + std::max(1000.0 / to - 16.7, 0.0), 1));
            }
            QVERIFY(errors[1] <= errors[0] + 1ms);
        }
    }

    void slowMotionBeginsAtOnce()
    {
        AlignedLoop loop = loopInStep(Rate(30));
        loop.stepper.setSpeed(0.01, loop.now);
        loop.paintFrame();
        for (int frame = 0; frame < 300; ++frame) {
            const GameTime before = loop.drawn;
            loop.paintFrame();
            QVERIFY(near(toMs(loop.drawn - before), 0.167, 0.02) && !loop.plan.callsTick);
        }
    }

    void aPauseEndsWithoutAJump()
    {
        AlignedLoop loop = loopInStep(Rate(30));
        loop.stepper.pause(loop.now);
        loop.play(510ms);
        const GameTime rest = loop.drawn;
        loop.stepper.resume(loop.now + 5ms, loop.stepper.snapshotGap());
        loop.paintFrame();
        QVERIFY(loop.drawn - rest <= loop.period);
        loop.paintFrame();
        loop.play(3s);
        QVERIFY(loop.plan.isInStep && loop.worstError < loop.period / 50);
    }

    void ticksAreBackInStepSoonAfterAHitch()
    {
        for (const Nanos hitch : {40ms, 260ms, 1007ms}) {
            AlignedLoop loop = loopInStep();
            loop.hitch = hitch;
            int calls = 0;
            for (const WallTime end = loop.shown + hitch + 50ms; loop.shown < end; calls += loop.plan.callsTick ? 1 : 0)
                loop.paintFrame();
            // Frames do not go on waiting for a game that is stuck.
            QVERIFY(calls <= 3);
            loop.play(2900ms);
            QVERIFY(loop.plan.isInStep && loop.starved == 0);
            QVERIFY(near(loop.delayMs(), 3.4, 1));
        }
    }

    void ticksThatCannotKeepUpAreLeftAlone()
    {
        AlignedLoop loop = loopInStep();
        loop.tickCost = {25ms, 25ms};
        loop.play(3s);
        QVERIFY(!loop.plan.moment);
    }

    void variableRefreshDoesNotSlowTheGame()
    {
        for (const int oneIn : {2, 10, 60, 200}) {
            AlignedLoop loop = loopInStep();
            const Nanos before = loop.cue.shift;
            for (int frame = 0; frame < 6000; ++frame)
                loop.paintFrame(loop.random.below(oneIn) == 0 ? randomCost({1ms, 7ms}, loop.random) : 0ns);
            QVERIFY(std::chrono::abs(loop.cue.shift - before) <= 200ms + loop.period);
        }
    }

    void theWholeLoopAnswersSoonerOnAnyQueue()
    {
        for (const auto& [ups, queue, latency] : {std::tuple(60, 0, 11.7), {30, 0, 20.0}, {60, 3, 11.7}}) {
            const SimulatedRun run =
                simulate(LoopKind::Tickwork,
                         {.settings = {.ups = Rate(ups), .frameCost = {1ms, 1ms}}, .duration = 120s, .queue = queue});
            QVERIFY(near(toMs(run.inputLatency().value()), latency, 1));
            QCOMPARE(run.recorder.summary().starvedFrames, 0);
            QCOMPARE(run.recorder.summary().missedRefreshes, 0);
            QVERIFY(run.animationError() < 50us);
        }
    }

    void underACapTheFramesMoveAndNotTheTicks()
    {
        for (const Rate cap : {Rate(60), ntsc}) {
            const SimulatedRun run =
                simulate(LoopKind::Tickwork,
                         {.settings = {.ups = Rate(60), .fpsCap = cap, .vsync = false, .frameCost = {1ms, 2ms}},
                          .duration = 30s});
            const Trace& trace = run.recorder.trace();
            QVERIFY(trace.details.at(180).isInStep == true && trace.details.back().isInStep == true);
            QVERIFY(trace.frames.back().swap - trace.details.back().drawnDue < 4ms);
            QVERIFY(run.recorder.summary().tickIntervalError.max() < 1us);
            QVERIFY(run.recorder.summary().frameIntervalError.max() < 200us);
        }
    }

    void predictionIsAsItWas()
    {
        const auto drawn = [](bool aligns) {
            const LoopSettings settings{
                .ups = Rate(60), .frameCost = {1ms, 3ms}, .prediction = true, .alignTicks = aligns};
            const SimulatedRun run = simulate(LoopKind::Tickwork, {.settings = settings});
            return std::pair(run.recorder.trace().details.back().drawn, run.inputLatency());
        };
        QVERIFY(drawn(true) == drawn(false));
    }
};

TEST_CLASS("aligner", AlignerTest)
#include "tst_aligner.moc"

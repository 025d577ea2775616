#include "recentfigures.h"
#include "testmain.h"
#include "tracerecorder.h"
#include "verdict.h"

using namespace tickwork;

class RecorderTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void percentilesAreCloseAtAnyScale()
    {
        for (const Nanos unit : {Nanos(1ns), Nanos(1us), Nanos(1s)}) {
            Distribution values;
            for (int i = 1; i <= 1000; ++i)
                values.add(-i * unit);
            QVERIFY(testing::near(ratio(values.percentile(50), unit), 500, 2));
            QVERIFY(testing::near(ratio(values.percentile(99), unit), 990, 4));
            QCOMPARE(values.max(), 1000 * unit);
        }
    }

    void wholeRunFiguresOutlastTheHistory()
    {
        TraceRecorder recorder;
        const std::size_t room = recorder.trace().ticks.capacity();
        for (std::int64_t tick = 1; tick <= 500'000; ++tick) {
            const WallTime start{tick * 100us + (tick == 10'000 ? 70us : 0us)};
            recorder.addTick({tick, tick, start, start, start + 1us, 0ns, 100us});
        }
        QCOMPARE(recorder.trace().ticks.capacity(), room);
        QVERIFY(recorder.trace().ticks.front().tick > 10'000);
        QCOMPARE(recorder.summary().ticks.count, 500'000);
        QCOMPARE(recorder.summary().tickIntervalError.max(), 70us);
        QCOMPARE(recentFigures(recorder.trace(), WallTime{50s}).ups, 10'000);
        QCOMPARE(recentFigures(recorder.trace(), WallTime{52s}).ups, 0);
    }

    void aPauseIsInNoFigure()
    {
        TraceRecorder recorder;
        recorder.noteFirstTick({});
        recorder.addLoopRecords({.inputs = {{WallTime{2990ms}, 90, GameTime{3001ms}}}});
        for (const Nanos start : {0ms, 3600ms}) {
            recorder.breakFrames();
            for (Nanos time = start; time <= (start == 0ms ? 3000ms : 3800ms); time += 50ms)
                recorder.addFrame(WallTime{time}, {.start = WallTime{time}, .toTime = GameTime{time}});
        }
        recorder.addLoopRecords({});
        const RecentFigures recent = recentFigures(recorder.trace(), WallTime{3810ms});
        QCOMPARE(recent.frameInterval, 50ms);
        QCOMPARE(recent.fps, 20);
        QVERIFY(!recent.inputLatency);
    }

    void figuresEndOnScreenWhereThatIsKnown()
    {
        TraceRecorder recorder;
        recorder.noteFirstTick({});
        recorder.setRefresh(10ms);
        const auto frame = [&](Nanos start, Nanos drawn, std::optional<WallTime> shown) {
            recorder.addFrame(WallTime{start + 3ms}, {.start = WallTime{start},
                                                      .painted = WallTime{start + 2ms},
                                                      .drawn = GameTime{drawn},
                                                      .toTime = GameTime{drawn},
                                                      .speed = 1,
                                                      .shownTimes = ShownTimes::Compositor,
                                                      .shown = shown});
        };
        frame(1000ms, 0ms, WallTime{1020ms});
        frame(1011ms, 10ms, WallTime{1030ms});
        frame(1019ms, 20ms, std::nullopt);
        frame(1030ms, 30ms, WallTime{1050ms});
        QCOMPARE(recorder.trace().animationErrors, (std::vector<std::optional<Nanos>>{0ms, std::nullopt, 0ms}));
        QCOMPARE(recorder.summary().missedRefreshes, 1);

        recorder.addLoopRecords(
            {.inputs = {{WallTime{1001ms}, 2, GameTime{20ms}, WallTime{1005ms}, WallTime{1006ms}}}});
        QVERIFY(recorder.trace().inputs.at(0).shown == WallTime{1050ms});
        QCOMPARE(meanLatency(recorder.trace(), {}), (LatencyParts{4ms, 1ms, 19ms, 2ms, 23ms}));
    }

    void theDelayCountsAFrameThatCannotBeComparedWithTheLast()
    {
        TraceRecorder recorder;
        recorder.noteFirstTick({});
        // The system begins to tell times on screen, and stops again.
        for (const Nanos swap : {1000ms, 1010ms, 1020ms, 1030ms}) {
            FrameDetail detail{.speed = 1, .drawnDue = WallTime{swap - 20ms}};
            if (swap == 1020ms) {
                detail.blendDelay = 6ms;
                detail.shownTimes = ShownTimes::Desktop;
                detail.shown = WallTime{swap + 9ms};
            }
            recorder.addFrame(WallTime{swap}, detail);
        }
        const RecentFigures recent = recentFigures(recorder.trace(), WallTime{1040ms});
        QCOMPARE(recent.delay, 23ms);
        QCOMPARE(recent.blendDelay, 2ms);
    }

    void composingGetsTheBlameWhenItTakesMostOfAFrame()
    {
        RecentFigures recent{.ups = 30,
                             .fps = 54,
                             .tickWork = 1ms,
                             .tickInterval = 33ms,
                             .frameInterval = 18ms,
                             .composing = 12ms,
                             .animationError = 1ms,
                             .frameBudget = 13ms};
        QCOMPARE(judge(recent, {}), Verdict::Composing);
        recent.composing = 3ms;
        QCOMPARE(judge(recent, {}), Verdict::FramesTooSlow);
    }

    void aFramesIntervalErrorEndsWhereItIsShown()
    {
        for (const ShownTimes source : {ShownTimes::Swap, ShownTimes::Driver}) {
            TraceRecorder recorder;
            recorder.noteFirstTick({});
            for (int frame = 0; frame < 200; ++frame) {
                const WallTime start{frame * 10ms};
                recorder.addFrame(
                    start + 1ms + frame % 2 * 700us,
                    {.start = start, .budget = 10ms, .shownTimes = source, .shown = start + 5ms + frame % 2 * 2ms});
            }
            QCOMPARE(recorder.summary().frameIntervalError.max(), source == ShownTimes::Swap ? 700us : 2ms);
        }
    }

    void smoothIsSaidOnlyWhenAViewerWould()
    {
        // The frame after two seconds is late, or waits with the next ones for a tick.
        const auto verdictAt = [](Nanos now, Nanos interval, Nanos late, Nanos starved) {
            TraceRecorder recorder;
            for (std::int64_t tick = 0; tick * 20ms < now; ++tick)
                recorder.addTick(
                    {tick + 1, tick + 1, {}, WallTime{tick * 20ms}, WallTime{tick * 20ms + 1ms}, 0ns, 20ms});
            for (Nanos time = interval; time < now; time += interval + (time == 2s ? late : 0ns))
                recorder.addFrame(WallTime{time}, {.budget = interval,
                                                   .starved = time > 2s && time <= 2s + starved,
                                                   .drawn = GameTime{time},
                                                   .speed = 1});
            return judge(recentFigures(recorder.trace(), WallTime{now}), {.ups = Rate(50)});
        };
        QCOMPARE(verdictAt(5s, 40ms, 0ms, 0ms), Verdict::Smooth);
        QCOMPARE(verdictAt(5s, 250ms, 0ms, 0ms), Verdict::FewFrames);
        QCOMPARE(verdictAt(5s, 10ms, 100ms, 0ms), Verdict::RecentStall);
        QCOMPARE(verdictAt(5s, 10ms, 0ms, 400ms), Verdict::RecentStall);
        QCOMPARE(verdictAt(5s, 10ms, 0ms, 20ms), Verdict::Smooth);
        QCOMPARE(verdictAt(13s, 10ms, 100ms, 0ms), Verdict::Smooth);
    }

    void aLongFrameWhileStartingUpIsNoHitch()
    {
        for (const auto& [longFrame, longest] : {std::pair(3, 10ms), {70, 90ms}}) {
            TraceRecorder recorder;
            recorder.noteFirstTick({});
            WallTime swap{};
            for (int frame = 0; frame < 80; ++frame)
                recorder.addFrame(swap += frame == longFrame ? 90ms : 10ms, {});
            QCOMPARE(recentFigures(recorder.trace(), swap).longestFrame, longest);
        }
    }

    void framesAreJudgedByTheirMeasuredSwaps()
    {
        TraceRecorder recorder;
        recorder.noteFirstTick({});
        const auto frame = [&](Nanos swap, Nanos drawn) {
            recorder.addFrame(WallTime{swap}, {.drawn = GameTime{drawn}, .toTime = GameTime{drawn}, .speed = 2});
        };
        frame(1000ms, 0ms);
        frame(1010ms, 20ms);
        frame(1025ms, 40ms);
        recorder.breakFrames();
        frame(9000ms, 60ms);
        QCOMPARE(recorder.summary().frames.count, 4);
        QCOMPARE(recorder.trace().animationErrors, (std::vector<std::optional<Nanos>>{0ms, -10ms}));

        Trace batch;
        batch.inputs.push_back({WallTime{1002ms}, 3, GameTime{30ms}});
        recorder.addLoopRecords(batch);
        QVERIFY(recorder.trace().inputs.at(0).shown == WallTime{1025ms});
    }
};

TEST_CLASS("recorder", RecorderTest)
#include "tst_recorder.moc"

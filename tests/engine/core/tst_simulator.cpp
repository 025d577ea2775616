#include "simulator.h"
#include "testmain.h"
#include "verdict.h"

using namespace tickwork;
using testing::near;

class SimulatorTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void framesFarSlowerThanTheCapAreBlendedAndGetTheBlame()
    {
        const LoopSettings settings{.fpsCap = Rate(20), .vsync = false, .frameCost = {150ms, 150ms}};
        const SimulatedRun run = simulate(LoopKind::Tickwork, {.settings = settings});
        QCOMPARE(run.recorder.summary().starvedFrames, 0);
        QCOMPARE(judge(recentFigures(run.recorder.trace(), WallTime{9s}), settings), Verdict::FramesTooSlow);
    }

    void latencyIsWhatArithmeticGives()
    {
        const auto latency = [](LoopKind kind, const LoopSettings& settings, int queue = 0) {
            return toMs(simulate(kind, {.settings = settings, .duration = 60s, .queue = queue}).inputLatency().value());
        };
        // Half a frame until input is read, then a refresh, and one more for each frame in the queue.
        const LoopSettings sixty{.ups = Rate(60), .frameCost = {1ms, 1ms}};
        QVERIFY(near(latency(LoopKind::Godot, sixty), 25, 0.5));
        QVERIFY(near(latency(LoopKind::Godot, sixty, 2), 58.3, 0.5));
        // With prediction: half a frame until the next one starts, then its lead, whatever the rate or the queue.
        for (const auto& [ups, queue] : {std::pair(60, 0), {30, 0}, {60, 2}, {7, 3}})
            QVERIFY(near(
                latency(LoopKind::Tickwork, {.ups = Rate(ups), .frameCost = {1ms, 1ms}, .prediction = true}, queue),
                11.3, 1));
    }

    void aLateStartMissesNoRefreshAndPredictionIsAsEven()
    {
        for (const auto& [ups, refresh] : {std::pair(50, 60), {5, 60}, {144, 60}, {60, 144}, {1000, 60}}) {
            const SimulatedRun run = simulate(
                LoopKind::Tickwork, {.settings = {.ups = Rate(ups), .frameCost = {1ms, 4ms}, .prediction = true},
                                     .refresh = Rate(refresh)});
            QCOMPARE(run.recorder.summary().missedRefreshes, 0);
            QVERIFY(near(toMs(run.animationError().value()), 0, 0.1));
            QVERIFY(run.delay().value() < 8ms);
        }
    }

    void variableRefreshAndAQueueBothSaveSlowFrames()
    {
        for (const LoopKind kind : allLoops) {
            Scenario scenario{.settings = {.frameCost = {8ms, 8ms}}, .refresh = Rate(144)};
            QVERIFY(near(simulate(kind, scenario).fps, 72, 1.5));
            scenario.queue = 2;
            QVERIFY(near(simulate(kind, scenario).fps, 125, 2));
            scenario.queue = 0;
            scenario.variableRefresh = true;
            QVERIFY(near(simulate(kind, scenario).fps, 125, 2));
        }
    }

    void closedFormsAreExact()
    {
        const SimulatedRun book = simulate(LoopKind::Book, {.settings = {.ups = Rate(60)}, .refresh = Rate(144)});
        QVERIFY(near(book.repeatedShare().value(), 7.0 / 12, 0.0005));
        QCOMPARE(book.ups, 60);
        QVERIFY(near(book.fps, 144, 1e-6));
        const SimulatedRun godot = simulate(LoopKind::Godot, {.settings = {.ups = Rate(1000)}});
        QCOMPARE(godot.ups, 480);
        QVERIFY(near(toSeconds(godot.lost), 5.2, 0.01));
        QCOMPARE(simulate(LoopKind::Tickwork, {.settings = {.ups = Rate(1000)}}).ups, 1000);
        const SimulatedRun variable = simulate(LoopKind::Variable, {.refresh = Rate(144)});
        QCOMPARE(variable.ups, 144);
        QVERIFY(variable.animationError().value() < 1us);
        QVERIFY(near(simulate(LoopKind::Book, {.settings = {.fpsCap = Rate(144), .vsync = false}}).fps, 135, 0.5));
    }

    void tickworkIsEvenWithinItsDelay()
    {
        for (const auto& [ups, refresh, cost] : {std::tuple(Rate(60), Rate(5994, 100), Cost{2ms, 6ms}),
                                                 {Rate(60), Rate(144), {2ms, 6ms}},
                                                 {Rate(144), Rate(60), {1ms, 3ms}}}) {
            for (std::uint64_t seed = 1; seed <= 20; ++seed) {
                const SimulatedRun run = simulate(
                    LoopKind::Tickwork, {.settings = {.ups = ups, .tickCost = cost}, .refresh = refresh, .seed = seed});
                QVERIFY(near(toMs(run.animationError().value()), 0, 0.1));
                QVERIFY(run.delay().value() < ups.interval() + cost.most + refresh.interval() + 2ms);
                QVERIFY(run.findings.empty());
            }
        }
    }

    void godotsInterpolationEndsItsRepeats()
    {
        const SimulatedRun run = simulate(LoopKind::Godot, {.refresh = Rate(144), .godotInterpolation = true});
        QCOMPARE(run.repeatedShare(), 0);
        QVERIFY(run.animationError().value() < 1us);
    }

    void aSpiralIsReportedAndEnds()
    {
        const Scenario scenario{.settings = {.ups = Rate(60), .tickCost = {25ms, 25ms}}, .duration = 1h};
        QVERIFY(simulate(LoopKind::Book, scenario).spirals());
        for (const LoopKind kind : {LoopKind::Godot, LoopKind::Tickwork}) {
            const SimulatedRun run = simulate(kind, scenario);
            QVERIFY(!run.spirals() && near(run.ups, 40, 0.1) && near(toSeconds(run.lost), 1200, 3));
        }
    }

    void aLogsHitchCostsGodotTime()
    {
        auto times = std::make_shared<std::vector<Nanos>>(500, 10ms);
        (*times)[200] = 500ms;
        const Scenario scenario{.settings = {.ups = Rate(100), .fpsCap = std::nullopt, .vsync = false},
                                .duration = 5s,
                                .frameTimes = times};
        QCOMPARE(simulate(LoopKind::Godot, scenario).lost, 420ms);
        QCOMPARE(simulate(LoopKind::Tickwork, scenario).lost, 0ns);
    }
};

TEST_CLASS("simulator", SimulatorTest)
#include "tst_simulator.moc"

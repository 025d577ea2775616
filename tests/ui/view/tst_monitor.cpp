#include "enginecontrol.h"
#include "guitest.h"
#include "probegame.h"

#include <dlfcn.h>
#include <ranges>

using namespace tickwork;
using namespace testing;
using Judged = FrameScheduler::Display;

static Rate monitorRefresh()
{
    return Rate(qEnvironmentVariableIntValue("MONITOR_MILLIHERTZ"), 1000);
}

/// Under the virtual monitor, which CTest preloads. Here the product's real swaps meet a display that blocks.
class MonitorTest : public QObject {
    Q_OBJECT

    template <typename Function>
    static Function* hook(const char* name)
    {
        return reinterpret_cast<Function*>(dlsym(RTLD_DEFAULT, name));
    }
    static void coverWindows(bool covered) { hook<void(bool)>("monitorCoverWindows")(covered); }

    struct Running {
        explicit Running(const LoopSettings& settings)
        {
            engine.setSettings(settings);
            view->resize(64, 64);
            view->show();
            engine.start();
        }
        bool isJudged(Judged display)
        {
            return eventually([&] { return meter.vsync().display == display; });
        }
        /// Whether each of the last ten frames was shown between so many refreshes after it was started.
        bool framesReachScreenIn(double least, double most) const
        {
            const std::vector<FrameDetail>& frames = meter.trace().details;
            return frames.size() > 10 && std::all_of(frames.end() - 10, frames.end(), [&](const FrameDetail& frame) {
                       const double refreshes =
                           ratio(frame.shown.value_or(WallTime{}) - frame.start, monitorRefresh().interval());
                       return refreshes > least && refreshes < most;
                   });
        }

        GameEngine engine{scripted({})};
        TestView view{&engine};
        RunMeter& meter = EngineControl::of(engine).meter();
    };

private Q_SLOTS:
    void cleanup()
    {
        for (const char* variable :
             {"MONITOR_VARIABLE", "MONITOR_QUEUE", "MONITOR_TIMESTAMPS", "MONITOR_WAITS_FOR_BUFFER"})
            qunsetenv(variable);
        coverWindows(false);
        hook<void(bool)>("monitorHideWindows")(false);
    }

    void vsyncSwitchesWhileRunning()
    {
        Running running({});
        for (const bool vsync : {true, false, true}) {
            running.engine.setSettings({.fpsCap = Rate(50), .vsync = vsync});
            QVERIFY(running.isJudged(vsync ? Judged::Blocks : Judged::NotAsked));
            QVERIFY(reachesFps(running.engine, vsync ? monitorRefresh().hertz() : 50));
        }
    }

    void theSwitchHoldsWhenTheIntervalIsReset()
    {
        Running running({});
        for (const int wanted : {1, 0, 1}) {
            running.engine.setSettings({.vsync = wanted == 1});
            QVERIFY(paintedFrames(running.engine, 20));
            QCOMPARE(hook<int()>("monitorLastInterval")(), wanted);
            hook<void(int)>("monitorResetInterval")(1 - wanted);
            QVERIFY(paintedFrames(running.engine, 20));
            QCOMPARE(hook<int()>("monitorLastInterval")(), wanted);
        }
    }

    void slowFramesAreNotCutToTheCap_data()
    {
        QTest::addColumn<QByteArray>("variable");
        QTest::addColumn<QByteArray>("timestamps");
        QTest::newRow("variable refresh") << QByteArray("MONITOR_VARIABLE") << QByteArray("0");
        QTest::newRow("a queue") << QByteArray("MONITOR_QUEUE") << QByteArray("0");
        QTest::newRow("a queue, with times on screen") << QByteArray("MONITOR_QUEUE") << QByteArray("1");
    }
    void slowFramesAreNotCutToTheCap()
    {
        QFETCH(QByteArray, variable);
        QFETCH(QByteArray, timestamps);
        qputenv("MONITOR_TIMESTAMPS", timestamps);
        qputenv(variable.constData(), "2");
        // At 144 Hz: frames of 8 ms must pass 85 FPS. The cap would give 75, and waiting for the next refresh 72.
        const Rate refresh = monitorRefresh();
        const Nanos cost = refresh.interval() * 8 * 144 / 1000;
        Running running({.fpsCap = Rate(std::llround(refresh.hertz() * 75 / 144)), .frameCost = {cost, cost}});
        QVERIFY(eventually([&] { return running.engine.stats().fps > refresh.hertz() * 85 / 144; }));
        QVERIFY(running.meter.vsync().display != Judged::DoesNotBlock);
    }

    void withTimesOnScreenNoFrameWaitsInTheQueue()
    {
        qputenv("MONITOR_QUEUE", "2");
        qputenv("MONITOR_TIMESTAMPS", "1");
        Running running({.frameStart = FrameStart::Late});
        QVERIFY(running.isJudged(Judged::Blocks));
        QCOMPARE(running.meter.vsync().shownTimes, ShownTimes::Driver);
        QVERIFY(eventually([&] { return running.framesReachScreenIn(0, 0.85); }));
        running.engine.setSettings({.frameStart = FrameStart::Early});
        QVERIFY(eventually([&] { return running.framesReachScreenIn(0.85, 1.1); }));
    }

    void everySwapHoldsANewFrame()
    {
        // Frames that take most of a refresh, from the very start.
        const Nanos cost = monitorRefresh().interval() / 2;
        Running running({.frameCost = {cost, cost}});
        QVERIFY(running.isJudged(Judged::Blocks) && paintedFrames(running.engine, 30));
        QCOMPARE(running.meter.recorder().summary().swaps, running.meter.recorder().summary().frames.count);
    }

    void theWaitForABufferIsNotPainting()
    {
        qputenv("MONITOR_QUEUE", "1");
        qputenv("MONITOR_WAITS_FOR_BUFFER", "1");
        Running running({});
        QVERIFY(running.isJudged(Judged::Blocks));
        const Nanos refresh = monitorRefresh().interval();
        QVERIFY(eventually([&] { return running.engine.stats().frameTime.value_or(refresh) < refresh / 2; }));
        // A late start leaves a gap between one frame's swap and the next one's start.
        QVERIFY(eventually([&] {
            const Trace& trace = running.meter.trace();
            return trace.details.back().planned - trace.frames.end()[-2].swap > refresh / 5;
        }));
    }

    void timesOnScreenAreUsedOnlyWithVsyncAndWhileTheyArePlausible()
    {
        qputenv("MONITOR_TIMESTAMPS", "1");
        Running running({});
        const auto comeFrom = [&](ShownTimes source) {
            return eventually([&] { return running.meter.vsync().shownTimes == source; });
        };
        QVERIFY(comeFrom(ShownTimes::Driver));
        for (const bool areNonsense : {true, false}) {
            hook<void(bool)>("monitorSpoilTimes")(areNonsense);
            QVERIFY(comeFrom(areNonsense ? ShownTimes::Swap : ShownTimes::Driver));
        }
        running.engine.setSettings({.vsync = false});
        QVERIFY(comeFrom(ShownTimes::Swap));
    }

    void hiddenTimeIsInNoFigure_data()
    {
        QTest::addColumn<QByteArray>("timestamps");
        QTest::newRow("with times on screen") << QByteArray("1");
        QTest::newRow("without") << QByteArray("0");
    }
    void hiddenTimeIsInNoFigure()
    {
        QFETCH(QByteArray, timestamps);
        qputenv("MONITOR_TIMESTAMPS", timestamps);
        qputenv("MONITOR_QUEUE", "1");
        Running running({.ups = Rate(100)});
        QVERIFY(running.isJudged(Judged::Blocks) && ranTicks(running.engine, 110));
        hook<void(bool)>("monitorHideWindows")(true);
        // Once the view rests, the GUI thread gets through its events again.
        QVERIFY(ranTicks(running.engine, 100));
        int turns = 0;
        QVERIFY(eventually([&] { return ++turns == 100; }, 10'000));
        hook<void(bool)>("monitorHideWindows")(false);
        QVERIFY(paintedFrames(running.engine, 30));

        const QJsonObject report = running.meter.report({}, {});
        QVERIFY(report["hidden_ms"].toDouble() > 1000);
        QVERIFY(report["missed_refreshes"].toDouble() < monitorRefresh().hertz() / 2);
        QVERIFY(report["animation_error_ms"]["max"].toDouble() < 400);
        for (const Frame& frame : running.meter.trace().frames)
            QVERIFY(frame.interval < 400ms);
    }

    void ticksComeIntoStepAndLeaveIt()
    {
        LoopSettings settings{.ups = Rate(qEnvironmentVariableIntValue("MONITOR_MILLIHERTZ"), 2000)};
        Running running(settings);
        for (const bool aligns : {true, false}) {
            settings.alignTicks = aligns;
            running.engine.setSettings(settings);
            const QJsonObject wanted{{"requested", aligns}, {"effective", aligns}};
            QVERIFY(eventually([&] { return running.meter.report({}, settings)["align_ticks"] == wanted; }));
        }
        const LoopStats stats = running.engine.stats();
        QVERIFY(stats.aligned != 0ns && stats.simulated + stats.owed + stats.lost == stats.running);
    }

    void aPauseDoesNotCountAsLeavingStep()
    {
        Running running({.ups = Rate(qEnvironmentVariableIntValue("MONITOR_MILLIHERTZ"), 2000)});
        const std::vector<FrameDetail>& frames = running.meter.trace().details;
        QVERIFY(eventually([&] { return running.engine.stats().ticksInStep; }));
        running.engine.pause();
        QVERIFY(eventually([&] { return !frames.back().speed; }));
        const auto lastRunning =
            std::find_if(frames.rbegin(), frames.rend(), [](auto& frame) { return frame.isInStep.has_value(); });
        QVERIFY(lastRunning != frames.rbegin());
        QCOMPARE(running.engine.stats().ticksInStep, lastRunning->isInStep.value());
    }

    /// With an early start, the frame begins as soon as the last swap has returned.
    void aWidgetsFrameShowsATickThatRanAfterTheLastSwap()
    {
        if (testsDirectView())
            QSKIP("A direct view's swap holds up no input.");
        Running running({.ups = monitorRefresh(), .frameStart = FrameStart::Early});
        const Trace& trace = running.meter.trace();
        const auto showsNewTick = [&](std::size_t frame) {
            const auto tick = std::ranges::find(trace.ticks, trace.details[frame].toTick, &TickRecord::tick);
            return tick != trace.ticks.end() && tick->start > trace.frames[frame - 1].swap;
        };
        QVERIFY(eventually([&] {
            const std::size_t frames = trace.frames.size();
            return frames > 30 && std::ranges::all_of(std::views::iota(frames - 10, frames - 1), showsNewTick);
        }));
    }

    void twoEnginesAreInStepAndASecondViewDoesNotDisturbOne()
    {
        GameEngine other(scripted({}));
        other.setSettings({.ups = Rate(36), .fpsCap = Rate(72), .vsync = false});
        Running running({.ups = Rate(qEnvironmentVariableIntValue("MONITOR_MILLIHERTZ"), 2000)});
        QVERIFY(running.isJudged(Judged::Blocks));
        // Windows that swap on one thread make each other's frames uneven, and ticks follow only even frames.
        DirectView second(&running.engine);
        DirectView ofOther(&other);
        for (DirectView* view : {&second, &ofOther}) {
            view->resize(32, 32);
            view->show();
        }
        other.start();
        QVERIFY(eventually([&] { return running.engine.stats().ticksInStep && other.stats().ticksInStep; }));
    }

    void aCoveredWindowRecovers()
    {
        Running running({});
        for (const bool covered : {false, true, false}) {
            coverWindows(covered);
            QVERIFY(running.isJudged(covered ? Judged::DoesNotBlock : Judged::Blocks));
        }
    }
};

GUI_TEST_CLASS("monitor", MonitorTest)
#include "tst_monitor.moc"

#include "guitest.h"
#include "portsof.h"
#include "probegame.h"

#include <dlfcn.h>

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
        RunMeter& meter = portsOf(engine).meter;
    };

private Q_SLOTS:
    void cleanup()
    {
        for (const char* variable : {"MONITOR_VARIABLE", "MONITOR_QUEUE", "MONITOR_TIMESTAMPS"})
            qunsetenv(variable);
        coverWindows(false);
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
        QVERIFY(running.isJudged(Judged::Blocks));
        QVERIFY(eventually([&] { return running.engine.stats().fps > refresh.hertz() * 85 / 144; }));
    }

    void withTimesOnScreenNoFrameWaitsInTheQueue()
    {
        qputenv("MONITOR_QUEUE", "2");
        qputenv("MONITOR_TIMESTAMPS", "1");
        // When a busy machine really misses a refresh, frames start early for many seconds. A new view starts afresh.
        std::unique_ptr<Running> running;
        const auto startsLate = [&] { return running && running->framesReachScreenIn(0, 0.85); };
        for (int views = 0; views < 15 && !startsLate(); ++views) {
            running.reset();
            running = std::make_unique<Running>(LoopSettings{.frameStart = FrameStart::Late});
            QVERIFY(running->isJudged(Judged::Blocks));
            QCOMPARE(running->meter.vsync().shownTimes, ShownTimes::Driver);
            eventually(startsLate, 2000);
        }
        QVERIFY(startsLate());
        running->engine.setSettings({.frameStart = FrameStart::Early});
        QVERIFY(eventually([&] { return running->framesReachScreenIn(0.85, 1.1); }));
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

#include "enginecontrol.h"
#include "enginetest.h"
#include "hangwatch.h"
#include "probegame.h"

#include <tickwork/gamerunner.h>

#include <QSignalSpy>
#include <QThread>

#include <thread>

using namespace tickwork;
using testing::eventually;
using testing::scripted;
using State = GameEngine::State;

class EngineTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void allCallsComeInOrderOnTheLoopThread()
    {
        QStringList calls;
        const auto note = [&](const char* call) {
            return [&calls, call](auto&...) { calls << call + ('@' + QThread::currentThread()->objectName()); };
        };
        GameEngine engine(scripted({note("init"), note("input"), note("update"), note("render"), note("cleanup")}));
        EngineControl::of(engine).setLimit({.ticks = 1});
        engine.start();
        QVERIFY(eventually([&] { return engine.state() == State::Stopped; }));
        QCOMPARE(calls.join(' ').remove("@GAME_LOOP_THREAD"), "init render input update render render cleanup");
    }

    void pauseStepResumeAndRestart()
    {
        GameEngine engine(scripted({}));
        engine.start();
        engine.pause();
        QVERIFY(eventually([&] { return engine.state() == State::Paused; }));
        const std::int64_t before = engine.stats().ticks;
        engine.step();
        engine.step();
        QVERIFY(eventually([&] { return engine.stats().ticks == before + 2; }));
        engine.resume();
        QVERIFY(eventually([&] { return engine.stats().ticks > 10; }));
        engine.start();
        QVERIFY(engine.stats().ticks < 5);
    }

    void aFailureThatNobodyListensForIsLogged()
    {
        GameEngine engine(scripted({.update = [](const Tick& tick) { tick.parameters.number("pace"); }}));
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("^Tickwork: .*update.*no parameter named \"pace\""));
        engine.start();
        QVERIFY(eventually([&] { return engine.state() == State::Failed; }));
    }

    void aHangIsToldOnceAndGivenUpLater()
    {
        HangWatch watch;
        int warnings = 0;
        for (int second = 0; second <= 15; ++second) {
            QVERIFY(!watch.isGivenUp());
            warnings += watch.look(1s, true, 7) ? 1 : 0;
            QCOMPARE(warnings, second >= 2 ? 1 : 0);
        }
        QVERIFY(watch.isGivenUp());
        watch.look(1s, true, 8);
        QVERIFY(!watch.isHung());
        QVERIFY(!watch.look(1h, false, 8));
    }

    void aSlotMayRestartTheEngine()
    {
        const auto games = std::make_shared<std::atomic<int>>();
        GameEngine engine(scripted({.init = [games](auto&) { ++*games; }, .cleanup = [games] { --*games; }}));
        const auto restarting = connect(&engine, &GameEngine::stateChanged, [&](State state) {
            if (state == State::Stopped)
                engine.start();
        });
        for (const auto& call : std::initializer_list<std::function<void()>>{
                 [&] { engine.start(); }, [&] { engine.start(); }, [&] { engine.stop(); },
                 [&] { engine.setGame(engine.game()); }}) {
            call();
            QVERIFY(eventually([&] { return engine.stats().ticks > 0; }));
            QCOMPARE(games->load(), 1);
        }
        disconnect(restarting);
        engine.stop();
        QCOMPARE(games->load(), 0);
    }

    void aSlotMayDeleteTheEngine()
    {
        for (const State last : {State::Starting, State::Running, State::Failed}) {
            auto engine = std::make_unique<GameEngine>(scripted({.update = [](const Tick& tick) {
                if (tick.number == 10)
                    throw std::runtime_error("no");
            }}));
            connect(engine.get(), &GameEngine::stateChanged, [&](State state) {
                if (state >= last)
                    engine.reset();
            });
            engine->start();
            QVERIFY(eventually([&] { return !engine; }));
        }
    }

    void aParameterThatIsDeclaredWronglyIsNamed()
    {
        static_assert(!std::is_constructible_v<Rate, double>);
        const auto errorFor = [](const std::vector<Parameter>& parameters) {
            return testing::errorOf([&] { GameRunner(scripted({}, parameters)); });
        };
        VERIFY_CONTAINS(errorFor({{.name = "pace", .initial = 5}}), "\"pace\" has an initial value outside");
        VERIFY_CONTAINS(errorFor({{.name = "a"}, {.name = "a"}}), "declared twice");
        VERIFY_CONTAINS(errorFor({{.name = "map", .kind = Parameter::Kind::File}}), "no load function");
    }

    void stopInterruptsAnyWait()
    {
        // The next tick is 100 seconds off, and a stop that waited for it would leave the game behind.
        GameEngine engine(scripted({}));
        engine.setSettings({.ups = Rate(1), .speed = 0.01});
        const QSignalSpy warnings(&engine, &GameEngine::warning);
        engine.start();
        QVERIFY(eventually([&] { return engine.state() == State::Running; }));
        engine.stop();
        QCOMPARE(warnings.size(), 0);
    }

    void aNewRateAndAHostsValueReachTheGame()
    {
        auto seen = std::make_shared<std::pair<double, double>>();
        GameEngine engine(scripted({.update =
                                        [=](const Tick& tick) {
                                            *seen = {tick.dt, tick.parameters.number("x")};
                                        },
                                    .render =
                                        [=](Scene& scene) {
                                            scene.watch("dt", seen->first);
                                            scene.watch("x", seen->second);
                                        }},
                                   {{.name = "x", .maximum = 10}}));
        engine.start();
        engine.setSettings({.ups = Rate(128)});
        QVERIFY(engine.setParameter("x", 99));
        QVERIFY(!engine.setParameter("y", 1));
        QVERIFY(eventually([&] { return engine.watched("dt") == 1.0 / 128 && engine.watched("x") == 10; }));
    }

    void anExceptionStopsOnlyItsGame_data()
    {
        QTest::addColumn<QString>("call");
        for (const char* call : {"init", "input", "update", "render", "cleanup"})
            QTest::newRow(call) << call;
    }
    void anExceptionStopsOnlyItsGame()
    {
        QFETCH(QString, call);
        const auto thrower = [&](const char* name) {
            return [throws = call == name](auto&...) {
                if (throws)
                    throw std::runtime_error("on purpose");
            };
        };
        GameEngine healthy(scripted({}));
        GameEngine engine(
            scripted({thrower("init"), thrower("input"), thrower("update"), thrower("render"), thrower("cleanup")}));
        EngineControl::of(engine).setLimit({.ticks = 2});
        const QSignalSpy failures(&engine, &GameEngine::failed);
        healthy.start();
        for (const int round : {1, 2}) {
            engine.start();
            QVERIFY(eventually([&] { return failures.size() == round; }));
        }
        QCOMPARE(engine.state(), State::Failed);
        VERIFY_CONTAINS(failures[0][0].toString(), call + "()");
        VERIFY_CONTAINS(failures[0][0].toString(), "on purpose");
        QVERIFY(eventually([&] { return healthy.stats().ticks > 2; }));
    }

    void aGameThatNeverReturnsIsNamedAndLeftBehind()
    {
        const auto release = std::make_shared<std::atomic<bool>>();
        const auto hang = [release](auto&...) { release->wait(false); };
        const std::vector<std::pair<QString, testing::Script>> cases{{"init()", {.init = hang}},
                                                                     {"input()", {.input = hang}},
                                                                     {"update()", {.update = hang}},
                                                                     {"render()", {.render = hang}},
                                                                     {"cleanup()", {.cleanup = hang}}};
        std::vector<std::unique_ptr<GameEngine>> engines;
        for (const auto& [call, script] : cases) {
            GameEngine& engine = *engines.emplace_back(std::make_unique<GameEngine>(scripted(script)));
            EngineControl::of(engine).setLimit({.ticks = 1});
            engine.start();
        }
        for (std::size_t i = 0; i < cases.size(); ++i) {
            EngineControl& control = EngineControl::of(*engines[i]);
            QVERIFY(eventually([&] { return control.problem().contains(cases[i].first); }));
            engines[i]->stop();
            VERIFY_CONTAINS(control.problem(), "left behind");
        }
        engines.clear();
        QVERIFY(WorkerThread::anyLeftBehind());
        *release = true;
        release->notify_all();
        QVERIFY(eventually([] { return !WorkerThread::anyLeftBehind(); }));
    }

    void ticksGoOnWhileTheGuiThreadIsBlocked()
    {
        const auto ticks = std::make_shared<std::atomic<std::int64_t>>();
        GameEngine engine(scripted({.update = [=](const Tick& tick) { *ticks = tick.number; }}));
        engine.setSettings({.speed = LoopSettings::maxSpeed});
        EngineControl& control = EngineControl::of(engine);
        control.setLimit({.ticks = 100'000});
        engine.start();
        while (*ticks < 100'000)
            std::this_thread::sleep_for(1ms);
        engine.stop();
        QCOMPARE(control.meter().recorder().summary().ticks.count, 100'000);
        QCOMPARE(control.meter().recordsDropped(), 100'000 - 65'536);
    }
};

TEST_CLASS("engine", EngineTest)
#include "tst_engine.moc"

#include "enginecontrol.h"
#include "enginetest.h"
#include "probegame.h"

#include <QTemporaryDir>

#include <thread>

using namespace tickwork;
using namespace testing;
using State = GameEngine::State;

namespace {

/// Watches its tick, and the parameter and the rate that this tick had.
struct Echo : IGameLogic {
    void update(const Tick& tick) override
    {
        number = tick.number;
        gravity = tick.parameters.number("gravity");
        ups = std::round(1 / tick.dt);
    }
    void render(Scene& scene) const override
    {
        scene.watch("tick", static_cast<double>(number));
        scene.watch("gravity", gravity);
        scene.watch("ups", ups);
    }
    static GameInfo info()
    {
        return describeGame<Echo>({.id = "echo", .parameters = {{.name = "gravity", .initial = 9.8, .maximum = 100}}});
    }

    std::int64_t number = 0;
    double gravity = 0;
    double ups = 0;
};

void stepBy(GameEngine& engine, int ticks)
{
    for (; ticks > 0; --ticks)
        engine.step();
}

} // namespace

/// Calls take effect in the order in which they were made, and `settled` says when.
class OrderTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aPausedStartRunsNoTick()
    {
        for (const bool inOneCall : {true, false}) {
            GameEngine engine(Echo::info());
            engine.setSettings({.speed = LoopSettings::maxSpeed});
            inOneCall ? engine.startPaused() : (engine.start(), engine.pause());
            QVERIFY(settles(engine));
            QCOMPARE(engine.state(), State::Paused);
            QCOMPARE(engine.tick(), 0);
        }
    }

    void whenSettledTheTickAndTheWatchedValuesShowEveryCall()
    {
        GameEngine engine(Echo::info());
        engine.setSettings({.speed = LoopSettings::maxSpeed});
        std::vector<std::array<double, 3>> seen;
        connect(&engine, &GameEngine::settled, [&] {
            seen.push_back({static_cast<double>(engine.tick()), *engine.watched("tick"), *engine.watched("gravity")});
        });
        engine.startPaused();
        stepBy(engine, 5);
        engine.setParameter("gravity", 1);
        stepBy(engine, 5);
        engine.seek(4);
        engine.step();
        QVERIFY(seen.empty() && settles(engine));
        engine.step();
        QVERIFY(settles(engine));
        QCOMPARE(seen, (std::vector<std::array<double, 3>>{{5, 5, 9.8}, {6, 6, 1}}));
        QCOMPARE(engine.length(), 10);

        engine.takeOver();
        engine.setParameter("gravity", 2);
        QVERIFY(settles(engine));
        QCOMPARE(seen.back()[2], 2);
        engine.pause();
        QVERIFY(settles(engine));
        QCOMPARE(seen.back()[1], seen.back()[0]);
        engine.stop();
        QVERIFY(settles(engine));
    }

    void theEngineAndTheGameAgreeAfterATakeOver_data()
    {
        QTest::addColumn<bool>("waits");
        QTest::newRow("one call at a time") << true;
        QTest::newRow("all at once") << false;
    }
    void theEngineAndTheGameAgreeAfterATakeOver()
    {
        QFETCH(bool, waits);
        GameEngine engine(Echo::info());
        engine.startPaused();
        stepBy(engine, 3);
        for (const auto& call : std::initializer_list<std::function<void()>>{
                 [&] { engine.setParameter("gravity", 50); }, [&] { engine.setSettings({.ups = Rate(90)}); },
                 [&] { engine.seek(2); }, [&] { engine.takeOver(); }}) {
            call();
            QVERIFY(!waits || settles(engine));
        }
        engine.step();
        QVERIFY(settles(engine));
        QCOMPARE(engine.parameter("gravity"), 9.8);
        QCOMPARE(engine.watched("gravity"), 9.8);
        QCOMPARE(engine.settings().ups.hertz(), 30);
        QCOMPARE(engine.watched("ups"), 30);
    }

    void anEditAfterATakeOverOutlastsTheSeekBeforeIt()
    {
        GameEngine engine(Echo::info());
        engine.startPaused();
        stepBy(engine, 3);
        engine.setParameter("gravity", 50);
        stepBy(engine, 3);
        engine.seek(1);
        engine.takeOver();
        engine.setParameter("gravity", 50);
        QVERIFY(settles(engine));
        QCOMPARE(engine.parameter("gravity"), 50);
        QCOMPARE(engine.watched("gravity"), 50);
    }

    void takingOverAtTheEndOfAReplayPlaysOnFromThere()
    {
        const QTemporaryDir folder;
        GameEngine engine(Echo::info());
        const QSignalSpy warnings(&engine, &GameEngine::warning);
        engine.setSettings({.speed = LoopSettings::maxSpeed});
        engine.startPaused();
        stepBy(engine, 20);
        QVERIFY(settles(engine) && engine.saveReplay(folder.filePath("run")));
        QVERIFY(!engine.openReplay(folder.filePath("missing")));
        QCOMPARE(warnings.size(), 1);
        for (int round = 0; round < 20; ++round) {
            QVERIFY(engine.openReplay(folder.filePath("run")));
            QVERIFY(eventually([&] { return engine.state() == State::Paused; }) && engine.isReplaying());
            QCOMPARE(engine.tick(), 20);
            engine.takeOver();
            QVERIFY(settles(engine));
            QCOMPARE(engine.state(), State::Running);
            QVERIFY(!engine.isReplaying() && engine.tick() >= 20);
        }
    }

    void aCheckNeverRunsBesideTheLiveGame()
    {
        struct Shared {
            std::atomic<int> inside = 0;
            std::atomic<bool> overlapped = false;
        };
        const auto shared = std::make_shared<Shared>();
        GameEngine engine(scripted({.update = [shared](const Tick& tick) {
            tick.watch("dt", tick.dt);
            shared->overlapped = ++shared->inside > 1 || shared->overlapped;
            std::this_thread::sleep_for(200us);
            --shared->inside;
        }}));
        engine.setSettings({.speed = LoopSettings::maxSpeed});
        for (const bool isStopped : {false, true}) {
            engine.start();
            QVERIFY(ranTicks(engine, 100));
            if (isStopped)
                engine.stop();
            const QFuture<Verification> check = EngineControl::of(engine).verify();
            isStopped ? engine.start() : engine.resume();
            QVERIFY(eventually([&] { return check.isFinished(); }) && ranTicks(engine, 10));
            QVERIFY(isStopped || check.result().outcome() == Verification::Outcome::Reproduces);
        }
        QVERIFY(!shared->overlapped);
    }

    void aLongSeekCanBeCancelled()
    {
        const auto isSlow = std::make_shared<std::atomic<bool>>();
        GameEngine engine(
            scripted({.update = [isSlow](const Tick&) { std::this_thread::sleep_for(*isSlow ? 50ms : 0ms); }}));
        engine.startPaused();
        stepBy(engine, 2000);
        QVERIFY(settles(engine));
        *isSlow = true;
        engine.seek(1999);
        QCOMPARE(engine.seekTarget(), 1999);
        QVERIFY(eventually([&] { return engine.tick() > 0 && engine.tick() < 1999; }));
        engine.cancelSeek();
        QVERIFY(settles(engine));
        QVERIFY(engine.tick() < 1999 && !engine.seekTarget());
        QCOMPARE(engine.length(), 2000);
    }

    void goingBackAfterRecordingHasStoppedKeepsTheRun()
    {
        GameEngine engine(Echo::info());
        const QSignalSpy warnings(&engine, &GameEngine::warning);
        engine.startPaused();
        stepBy(engine, 10);
        QVERIFY(settles(engine));
        EngineControl::of(engine).recordings().recording()->stop();
        stepBy(engine, 20);
        for (const auto& [target, reached] : {std::pair(29, 30), {4, 4}, {10, 30}}) {
            engine.seek(target);
            QVERIFY(settles(engine));
            QCOMPARE(engine.tick(), reached);
            QCOMPARE(engine.watched("tick"), reached);
        }
        QCOMPARE(warnings.size(), 1);
        VERIFY_CONTAINS(warnings[0][0].toString(), "Recording stopped at tick 10");
    }

    void aPauseIsNotPartOfTheReportsRate()
    {
        GameEngine engine(Echo::info());
        engine.setSettings({.ups = Rate(200), .maxLag = std::nullopt});
        engine.start();
        QVERIFY(ranTicks(engine, 50));
        engine.pause();
        QVERIFY(eventually([&] { return engine.stats().ups == 0; }));
        engine.resume();
        QVERIFY(ranTicks(engine, 50));
        engine.stop();
        QVERIFY(near(EngineControl::of(engine).meter().report({}, {})["ups"].toDouble(), 200, 30));
    }
};

TEST_CLASS("order", OrderTest)
#include "tst_order.moc"

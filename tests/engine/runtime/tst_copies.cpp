#include "checkpoints.h"
#include "copygames.h"
#include "enginecontrol.h"
#include "enginetest.h"

using namespace tickwork;
using namespace testing;

class CopiesTest : public QObject {
    Q_OBJECT

    /// What copying costs, on a clock and a gauge that only it moves.
    struct Costs {
        std::function<Nanos(int copy)> time = [](int) { return 10us; };
        std::function<CopyMeter::Reading(int copy)> memory = [](int) { return CopyMeter::Reading{}; };
        int copies = 0;
        WallTime now{};
        CopyMeter::Reading inUse{};
    };
    /// The checkpoints' ticks after a live run at 1000 UPS.
    static std::vector<std::int64_t> checkpointsAfter(std::int64_t ticks, Costs& costs)
    {
        GameInfo game = copied::info<copied::Sound>();
        game.copy = [&costs, copy = game.copy](const IGameLogic& original) {
            costs.now += costs.time(++costs.copies);
            const CopyMeter::Reading taken = costs.memory(costs.copies);
            costs.inUse.process.resident += taken.process.resident;
            costs.inUse.process.reserved += taken.process.reserved;
            costs.inUse.heap += taken.heap;
            return copy(original);
        };
        GameSession session(std::make_shared<const GameInfo>(game), {});
        Checkpoints checkpoints(CopyMeter([&] { return costs.inUse; }), [&] { return costs.now; });
        Scene scene;
        const auto render = [&]() -> const Scene& {
            session.render(scene);
            return scene;
        };
        while (session.tick() < ticks) {
            session.step();
            checkpoints.offer(session, render, 1000);
        }
        std::vector<std::int64_t> kept{ticks + 1};
        while (kept.back() > 0)
            kept.push_back(checkpoints.before(kept.back() - 1));
        return {kept.rbegin(), kept.rend()};
    }
    static std::int64_t widestGap(const std::vector<std::int64_t>& ticks)
    {
        std::vector<std::int64_t> gaps(ticks.size());
        std::adjacent_difference(ticks.begin(), ticks.end(), gaps.begin());
        return std::ranges::max(gaps);
    }

    static bool pausesAfter(GameEngine& engine, std::int64_t tick)
    {
        engine.resume();
        const bool ran = eventually([&] { return engine.tick() > tick && !engine.isReplaying(); });
        engine.pause();
        return ran && settles(engine);
    }
    static void addFaultyGames()
    {
        using namespace copied;
        QTest::addColumn<GameInfo>("game");
        QTest::newRow("shares") << info<Shares<1>>();
        QTest::newRow("shares late") << info<Shares<100>>();
        QTest::newRow("shares unseen") << info<SharesUnseen>();
        QTest::newRow("raw pointer") << info<OwnsRawPointer>();
        QTest::newRow("forgets") << info<Forgets>();
        QTest::newRow("forgets unseen") << info<ForgetsUnseen>();
        QTest::newRow("points") << info<PointsIntoOriginal>();
        QTest::newRow("throws") << info<ThrowsInCopy>();
    }

private Q_SLOTS:
    void twoSlowCopiesDoNotEndCheckpoints()
    {
        Costs costs{.time = [](int copy) { return copy == 3 || copy == 4 ? 50ms : 10us; }};
        const std::vector<std::int64_t> kept = checkpointsAfter(20'000, costs);
        QCOMPARE(kept.at(kept.size() - 2), 20'000 / 64 * 64);
        QVERIFY(widestGap(kept) <= 5100);
    }

    void copiesThatAlwaysHoldUpTicksBecomeRareButGoOn()
    {
        Costs costs{.time = [](int) { return 20ms; }};
        const std::vector<std::int64_t> kept = checkpointsAfter(100'000, costs);
        QVERIFY(costs.copies <= 12);
        QVERIFY(kept.at(kept.size() - 2) > 50'000);
    }

    /// As MuJoCo's do, each copy allocates 14 MB and touches 200 kB. Every other one reuses freed memory.
    void tenMinutesOfASimulationKeepCloseCheckpoints()
    {
        Costs costs{.time = [](int) { return 300us; },
                    .memory =
                        [](int copy) {
                            return CopyMeter::Reading{
                                copy % 2 == 1 ? os::MemoryUse{200'000, 14 << 20} : os::MemoryUse{}, 14 << 20};
                        }};
        const std::vector<std::int64_t> kept = checkpointsAfter(600'000, costs);
        QCOMPARE(widestGap(kept), 512);
        QVERIFY((std::ssize(kept) - 2) * 200'000 <= Checkpoints::budgetBytes);
    }

    void aCopyThatWasPutOffLeavesNoDoubleGap()
    {
        Costs costs{.time = [](int copy) { return copy % 7 < 2 ? 1500us : 300us; },
                    .memory =
                        [](int) {
                            return CopyMeter::Reading{{200'000, 200'000}, 200'000};
                        }};
        QVERIFY(widestGap(checkpointsAfter(600'000, costs)) < 768);
    }

    void aCopyThatReusesFreedMemoryIsWeighed()
    {
        struct Grid : copied::Sound {
            void update(const Tick& /*tick*/) override { cells = std::vector(cells); }
            std::vector<char> cells = std::vector<char>(2 << 20, 1);
        };
        GameSession session(std::make_shared<const GameInfo>(copied::info<Grid>()), {});
        CopyMeter meter;
        std::vector<GameSession> copies;
        for (int copy = 0; copy < 10; ++copy) {
            session.step();
            session.step();
            copies.push_back(meter.copy(session));
        }
        QVERIFY(meter.lastBytes() > 1 << 20);
    }

    void checkpointsComeBackAfterALargeLevel()
    {
        Costs costs{.memory = [](int copy) {
            const std::int64_t bytes = copy <= 3 ? 300 << 20 : 1000;
            return CopyMeter::Reading{{bytes, bytes}, bytes};
        }};
        QVERIFY(checkpointsAfter(20'000, costs).size() > 250);
    }

    void anotherThreadsMemoryIsNotHeldAgainstLaterCopies()
    {
        Costs costs{.memory = [](int copy) {
            return CopyMeter::Reading{{copy == 5 ? 300 << 20 : copy == 9 ? 200 << 20 : 0}};
        }};
        QVERIFY(widestGap(checkpointsAfter(20'000, costs)) <= 192);
    }

    void aCopyThatRunsOutOfMemoryDoesNotStopTheGame()
    {
        Costs costs{.time = [](int copy) { return copy <= 2 ? throw std::bad_alloc() : 10us; }};
        QCOMPARE(checkpointsAfter(1000, costs).at(1), 448);
    }

    void predictionLeavesTheGameRight_data() { addFaultyGames(); }
    void predictionLeavesTheGameRight()
    {
        QFETCH(GameInfo, game);
        GameEngine engine(game);
        const QSignalSpy warnings(&engine, &GameEngine::warning);
        engine.setSettings({.ups = Rate(200), .prediction = true});
        engine.start();
        QVERIFY(pausesAfter(engine, 200));
        QCOMPARE(engine.watched("age"), engine.tick());
        QCOMPARE(EngineControl::of(engine).meter().progress().prediction, PredictionState::FaultyCopy);
        QVERIFY(eventually([&] { return !warnings.isEmpty(); }));
        QCOMPARE(warnings.size(), 1);
        VERIFY_CONTAINS(warnings[0][0].toString(), "The game's copy");
    }

    void aRewindLeavesTheGameRight_data() { addFaultyGames(); }
    void aRewindLeavesTheGameRight()
    {
        QFETCH(GameInfo, game);
        GameEngine engine(game);
        const QSignalSpy warnings(&engine, &GameEngine::warning);
        engine.setSettings({.ups = Rate(1000)});
        engine.start();
        QVERIFY(pausesAfter(engine, 200));
        const std::int64_t length = engine.tick();
        for (const std::int64_t tick : {length - 1, std::int64_t{130}, length}) {
            engine.seek(tick);
            QVERIFY(settles(engine));
            QCOMPARE(engine.watched("age"), tick);
        }
        QVERIFY(pausesAfter(engine, length + 10));
        QCOMPARE(engine.watched("age"), engine.tick());
        QCOMPARE(warnings.size(), 1);
        VERIFY_CONTAINS(warnings[0][0].toString(), "a rewind runs the game again from its start");
    }

    void aFaultThatShowsWhileARewindPlaysIsPutRight()
    {
        GameEngine engine(copied::info<copied::ForgetsUnseen>());
        const QSignalSpy warnings(&engine, &GameEngine::warning);
        engine.setSettings({.ups = Rate(1000)});
        engine.start();
        QVERIFY(pausesAfter(engine, 250));
        engine.seek(130);
        QVERIFY(settles(engine));
        QCOMPARE(warnings.size(), 0);
        QVERIFY(pausesAfter(engine, 260));
        QCOMPARE(engine.watched("age"), engine.tick());
        QCOMPARE(warnings.size(), 1);
    }

    /// A trial in its first ticks would see nothing wrong, and would free its memory twice.
    void aRawPointerBehindATitleScreenIsNotFreedTwice()
    {
        struct Titled : copied::OwnsRawPointer {
            void update(const Tick& tick) override { *age = tick.number < 10 ? 0 : static_cast<int>(tick.number); }
        };
        GameEngine engine(copied::info<Titled>());
        engine.setSettings({.ups = Rate(1000)});
        engine.start();
        QVERIFY(pausesAfter(engine, 200));
        engine.seek(130);
        QVERIFY(settles(engine));
        QCOMPARE(engine.watched("age"), 130);
    }

    void aChangedGameThatWatchesNowAndThenIsNotPutDownToItsCopy()
    {
        static std::atomic<int> step;
        struct Changing : copied::Sound {
            void update(const Tick& tick) override
            {
                age += tick.number < 150 ? 1 : step.load();
                if (tick.number == 5)
                    tick.watch("hit", 1);
            }
        };
        GameEngine engine(copied::info<Changing>());
        const QSignalSpy warnings(&engine, &GameEngine::warning);
        step = 1;
        engine.setSettings({.ups = Rate(1000)});
        engine.start();
        QVERIFY(pausesAfter(engine, 1500));
        const std::int64_t length = engine.tick();
        step = 2;
        engine.seek(100);
        QVERIFY(settles(engine));
        QVERIFY(pausesAfter(engine, length));
        for (const QList<QVariant>& warning : warnings)
            VERIFY_CONTAINS(warning[0].toString(), "the game is not what was recorded");
        QCOMPARE(engine.watched("age"), length + 2 * (engine.tick() - length));
    }

    void aChangedGameIsNotPutDownToItsCopy()
    {
        static std::atomic<int> step;
        struct Changing : copied::Sound {
            void update(const Tick& /*tick*/) override { age += step; }
        };
        GameEngine engine(copied::info<Changing>());
        const QSignalSpy warnings(&engine, &GameEngine::warning);
        step = 1;
        engine.setSettings({.ups = Rate(1000)});
        engine.start();
        QVERIFY(pausesAfter(engine, 200));
        const std::int64_t length = engine.tick();
        step = 2;
        engine.seek(150);
        QVERIFY(settles(engine));
        QCOMPARE(warnings.size(), 1);
        VERIFY_CONTAINS(warnings[0][0].toString(), "the game is not what was recorded");
        engine.seek(length);
        QVERIFY(settles(engine));
        QCOMPARE(engine.watched("age"), length);
    }
};

TEST_CLASS("copies", CopiesTest)
#include "tst_copies.moc"

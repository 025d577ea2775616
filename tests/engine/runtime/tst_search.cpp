#include "copygames.h"
#include "gamefailure.h"
#include "inputscript.h"
#include "probegame.h"
#include "search.h"
#include "testmain.h"

using namespace tickwork;
using namespace testing;

class SearchTest : public QObject {
    Q_OBJECT

    /// A search in this process, which ends after some ticks.
    struct Trial : FailureDetector {
        struct OutOfTicks {};

        explicit Trial(SharedState& state, const QStringList& conditions = {}) : FailureDetector(state, conditions) {}
        void enterCall(const char* call) override
        {
            if (!call && state().ticksTried > mostTicks)
                throw OutOfTicks{};
        }
        /// What the game threw, or which condition it met; empty if it did neither.
        QString run(const GameInfo& game, Rate rate, std::int64_t ticks, std::uint64_t seed = 1)
        {
            mostTicks = ticks;
            state().memoryLimit = 48 << 20;
            const InputScript base{std::make_shared<const GameInfo>(game), {1, rate}};
            try {
                Search(base.record(), *this, *tree, seed, true).run();
            } catch (const GameError& error) {
                return QString(error.call) + ' ' + error.what();
            } catch (const Violation& violation) {
                return QString::fromStdString(violation.detail);
            } catch (const OutOfTicks&) {
                return {};
            }
        }

        std::unique_ptr<InputTree> tree = std::make_unique<InputTree>();
        std::int64_t mostTicks = 0;
    };

    /// It throws once Left, Right and Left have each been held for a second.
    struct ThreeHolds : IGameLogic {
        void input(const Input& input) override { isHeld = input.axis(Key::Left, Key::Right) == (holds == 1 ? 1 : -1); }
        void update(const Tick& tick) override
        {
            heldFor = isHeld && heldFor < 1 ? heldFor + tick.dt : 0;
            if (heldFor >= 1 && ++holds == 3)
                throw std::logic_error("three holds");
        }
        void render(Scene& scene) const override { scene.watch("holds", holds); }
        bool isHeld = false;
        float heldFor = 0;
        int holds = 0;
    };

    std::unique_ptr<SharedState> m_state;

private Q_SLOTS:
    void init() { m_state = std::make_unique<SharedState>(); }

    void holdsLastFromATapToSecondsAtAnyRate()
    {
        for (const int ups : {10, 1000}) {
            const GameInfo game = copied::info<ThreeHolds>();
            GameSession session(std::make_shared<const GameInfo>(game), {1, Rate(ups)});
            RandomPlayer player(game, 1);
            session.reportReadsTo(player.reads());
            session.step();
            std::vector<double> seconds;
            for (int stretch = 0; stretch < 100; ++stretch) {
                std::int64_t last = 0;
                for (std::int64_t tick = 1, length = player.beginStretch(Rate(ups)); tick <= length; ++tick) {
                    if (player.next(session.input(), {}).empty())
                        continue;
                    if (last > 0)
                        seconds.push_back(static_cast<double>(tick - last) / ups);
                    last = tick;
                }
            }
            QCOMPARE(std::ranges::min(seconds), 1.0 / ups);
            QVERIFY(std::ranges::count_if(seconds, [](double each) { return each > 1; }) > 20);
        }
    }

    void aBugBehindThreeLongHoldsIsFoundAtAHighRate()
    {
        QCOMPARE(Trial(*m_state).run(copied::info<ThreeHolds>(), Rate(1000), 800'000), "update() three holds");
    }

    void aFailureInCleanupIsFoundInAGameThatIsCopied()
    {
        struct Untidy : ThreeHolds {
            void update(const Tick& /*tick*/) override { holds = isHeld ? 2 : holds; }
            void cleanup() override
            {
                // Not in the stretches that only check the game.
                static int games = 0;
                if (++games > 4 && holds == 2)
                    throw std::logic_error("left open");
            }
        };
        QCOMPARE(Trial(*m_state).run(copied::info<Untidy>(), Rate(30), 3'000'000), "cleanup() left open");
    }

    void aFaultyCopyIsNotUsedOrTakenForABug()
    {
        struct Checked : copied::Shares<1> {
            void update(const Tick& tick) override
            {
                if (++*shared != tick.number)
                    throw std::logic_error("age is not the tick");
            }
        };
        QCOMPARE(Trial(*m_state).run(copied::info<Checked>(), Rate(30), 20'000), QString());
        QVERIFY(m_state->refusesCopies);
        VERIFY_CONTAINS(m_state->copyFault.text(), "copy shares state");
    }

    void aConditionsNameMustMatchExactly()
    {
        QCOMPARE(Trial(*m_state, {"Age>5"}).run(copied::info<copied::Sound>(), Rate(30), 1000), QString());
        QCOMPARE(m_state->conditionsSeen.load(), 0U);
        QCOMPARE(m_state->watchedNames.text(), "age\n");
        QCOMPARE(Trial(*m_state, {"age>5"}).run(copied::info<copied::Sound>(), Rate(30), 2000), "age>5");
        QCOMPARE(m_state->tick.load(), 6);
    }

    void theTableKeepsTheShortestPathToEachState()
    {
        StateTable table(64);
        const std::array values{WatchedValue{"room", 3}};
        QVERIFY(table.visit(values, {1, 100}));
        table.visit(std::array{WatchedValue{"room", 4}}, {2, 100});
        QVERIFY(!table.visit(values, {3, 100}));
        table.visit(std::array{WatchedValue{"room", 4}}, {4, 100});
        QVERIFY(table.visit(values, {5, 50}));
        Random random(1);
        std::set<std::uint32_t> chosen;
        for (int i = 0; i < 50; ++i)
            chosen.insert(table.choose(random).lastInput);
        QCOMPARE(chosen, (std::set<std::uint32_t>{2, 5}));
    }

    void aDamagedTreeCannotLoop()
    {
        const auto tree = std::make_unique<InputTree>();
        tree->inputs[1] = {.tick = 1, .parent = 2};
        tree->inputs[2] = {.tick = 2, .parent = 1};
        QCOMPARE(tree->pathTo(2).size(), 2U);
        QVERIFY(tree->pathTo(0xffffffff).empty());
    }

    void failuresAreAlikeOnlyInOnePlace()
    {
        const GameFailure first{TaskStatus::Exception, 9, "input()", "index 3 of 3", 0, 77};
        QVERIFY(first.isLike({TaskStatus::Exception, 1, "input()", "index 0 of 0", 0, 77}));
        QVERIFY(!first.isLike({TaskStatus::Exception, 9, "input()", "index 3 of 3", 0, 78}));
        QVERIFY(!first.isLike({TaskStatus::Exception, 9, "input()", "no key", 0, 77}));
        const GameFailure assertion{TaskStatus::Crash, 9, "input()", "a.cpp:10: Assertion failed", 0, 77};
        QVERIFY(!assertion.isLike({TaskStatus::Crash, 9, "input()", "a.cpp:12: Assertion failed", 0, 77}));
    }
};

TEST_CLASS("search", SearchTest)
#include "tst_search.moc"

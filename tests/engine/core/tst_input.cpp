#include "gamesession.h"
#include "inputqueue.h"
#include "probegame.h"
#include "property.h"
#include "testmain.h"

#include <map>

using namespace tickwork;

namespace {

/// The watched values of an InputCounter after it has had these events at this rate.
std::map<std::string, double> deliver(Rate ups, const std::vector<StampedEvent>& events)
{
    InputQueue queue;
    for (const StampedEvent& event : events)
        queue.push(event);
    GameSession session(std::make_shared<GameInfo>(testing::InputCounter::info()), {.rate = ups});
    while (WallTime{session.time()} < events.back().stamp + 1s) {
        std::vector<StampedEvent> taken;
        queue.take(WallTime{ups.timeOf(session.tick() + 1)}, taken);
        for (const StampedEvent& event : taken)
            session.apply(event.event);
        session.step();
    }
    Scene scene;
    session.render(scene);
    std::map<std::string, double> values;
    for (const WatchedValue& value : scene.watched())
        values[value.name] = value.value;
    return values;
}

} // namespace

class InputTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void noPressIsLostOrDoubled()
    {
        for (const auto& [ups, eventRate] : {std::pair(30, 240), {240, 30}, {1, 1000}}) {
            std::vector<StampedEvent> events;
            events.reserve(200);
            for (int i = 0; i < 200; ++i)
                events.push_back({WallTime{Rate(eventRate).timeOf(i)}, KeyEvent{Key::Up, i % 2 == 0}});
            auto seen = deliver(Rate(ups), events);
            QCOMPARE(seen["presses"], 100);
            QCOMPARE(seen["releases"], 100);
        }
    }

    void aTapInsideOneTickIsSeen()
    {
        auto seen =
            deliver(Rate(10), {{WallTime{20ms}, KeyEvent{Key::Up, true}}, {WallTime{25ms}, KeyEvent{Key::Up, false}}});
        QCOMPARE(seen["presses"], 1);
        QCOMPARE(seen["releases"], 1);
        QCOMPARE(seen["held"], 0);
    }

    void aTapSteersForOneTickAndOppositeKeysCancel()
    {
        struct Steered : IGameLogic {
            void input(const Input& input) override { x += input.axis(Key::Left, Key::Right); }
            void update(const Tick& /*tick*/) override {}
            void render(Scene& scene) const override { scene.watch("x", x); }
            float x = 0;
        };
        GameSession session(std::make_shared<GameInfo>(describeGame<Steered>({})), {});
        const auto xAfter = [&](std::initializer_list<KeyEvent> keys) {
            for (const KeyEvent& key : keys)
                session.apply(key);
            session.step();
            Scene scene;
            session.render(scene);
            return scene.watched().front().value;
        };
        QCOMPARE(xAfter({{Key::Right, true}, {Key::Right, false}}), 1);
        QCOMPARE(xAfter({}), 1);
        QCOMPARE(xAfter({{Key::Left, true}}), 0);
        QCOMPARE(xAfter({{Key::Right, true}}), 0);
    }

    void movementsAddUp()
    {
        for (const int count : {1000, 5000}) {
            std::vector<StampedEvent> events;
            events.reserve(5000);
            for (int i = 0; i < count; ++i)
                events.push_back({WallTime{i * 1ms}, PointerEvent{{}, {1, 0}}});
            QCOMPARE(deliver(Rate(30), events)["moved x"], count);
        }
    }

    void eachEventReachesTheFirstTickDueAfterItAndNoOther()
    {
#ifdef Q_OS_WIN
        QSKIP("RapidCheck is not built for Windows.");
#else
        QVERIFY(testing::holds([](const std::vector<std::uint8_t>& gaps) {
            const Nanos interval = 1ms * *rc::gen::inRange(1, 200);
            InputQueue queue;
            WallTime stamp{1ms};
            for (const std::uint8_t gap : gaps)
                queue.push({stamp += 1ms * gap, KeyEvent{}});
            std::size_t arrived = 0;
            for (WallTime due{}; due < stamp + 1s; due += interval) {
                std::vector<StampedEvent> taken;
                queue.take(due, taken);
                for (const StampedEvent& event : taken)
                    RC_ASSERT(event.stamp <= due && event.stamp > due - interval);
                arrived += taken.size();
            }
            RC_ASSERT(arrived == gaps.size());
        }));
#endif
    }
};

TEST_CLASS("input", InputTest)
#include "tst_input.moc"

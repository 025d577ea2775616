#include "condition.h"
#include "probegame.h"
#include "shrinker.h"
#include "testmain.h"

using namespace tickwork;
using namespace testing;

class ShrinkingTest : public QObject {
    Q_OBJECT

    /// Ten minutes of letters that go down and up.
    static InputScript busyPlay()
    {
        InputScript script{.game = std::make_shared<const GameInfo>(scripted({})), .length = 36'000};
        Random random(3);
        for (std::int64_t tick = 5; tick < script.length; tick += random.below(12))
            script.steps.push_back(
                {tick, Event(KeyEvent{static_cast<Key>('A' + random.below(26)), random.below(2) == 0})});
        return script;
    }

    /// X, Y and Z in that order, with ten ticks or more from Y to Z.
    static std::optional<std::int64_t> failsAt(const InputScript& script)
    {
        char wanted = 'X';
        std::int64_t last = 0;
        for (const auto& [tick, what] : script.steps) {
            const auto& key = std::get<KeyEvent>(std::get<Event>(what));
            if (tick > script.length || !key.down || key.key != static_cast<Key>(wanted) ||
                (wanted == 'Z' && tick < last + 10))
                continue;
            last = tick;
            if (wanted++ == 'Z')
                return tick;
        }
        return std::nullopt;
    }

private Q_SLOTS:
    void onlyTheInputsAndTheWaitThatMatterRemain()
    {
        const InputScript shortest = Shrinker::shrink(busyPlay(), failsAt, [] { return true; });
        QCOMPARE(shortest.inWords(),
                 (QStringList{"hold X from tick 1 to 11", "hold Y from tick 1 to 11", "press Z at tick 11"}));
    }

    void stoppingKeepsAScriptThatStillFails()
    {
        int trials = 0;
        const InputScript best = Shrinker::shrink(busyPlay(), failsAt, [&] { return ++trials < 10; });
        QVERIFY(best.steps.size() > 3 && best.steps.size() < 1000 && failsAt(best) == best.length);
    }

    void aScriptSurvivesItsRecording()
    {
        InputScript script = busyPlay();
        script.steps.insert(script.steps.begin(), {1, OwnedMessage{"ring", "twice"}});
        const InputScript again = InputScript::of(script.record());
        QVERIFY(again.length == script.length && again.inWords() == script.inWords());
        QCOMPARE(again.inWords().front(), "send \"ring\" before tick 1");
    }

    void conditionsReadAsPeopleTypeThem()
    {
        for (const char* text : {"ball x<-1.5", " ball x < -1,5 ", "ball x<=-2", "ball x != 0", "ball x=-2"}) {
            const Condition condition(text);
            QVERIFY2(condition.name == "ball x" && condition.test.holdsFor(-2) && !condition.test.holdsFor(0), text);
        }
        for (const char* text : {"x", ">4", "x>", "x>many", "x=>4", "0<x<4"})
            QVERIFY2(!errorOf([&] { return Condition(text); }).isEmpty(), text);
    }
};

TEST_CLASS("shrinking", ShrinkingTest)
#include "tst_shrinking.moc"

#include "enginetest.h"
#include "probegame.h"

#include <tickwork/gamerunner.h>

using namespace tickwork;
using namespace testing;

/// The engine's calls and properties that take a name, and what each does with a wrong one.
class ByNameTest : public QObject {
    Q_OBJECT

    static QVariant valueIn(const GameEngine& engine, const char* property, const QString& name)
    {
        return engine.property(property).toMap().value(name);
    }

private Q_SLOTS:
    void everySettingReadsBackAndCanBeSetToWhatWasRead()
    {
        GameEngine engine(scripted({}));
        const QVariantMap wanted{{"ups", 59.94},        {"vsync", false},         {"speed", "max"}, {"max-lag", 100.0},
                                 {"tick-cost", "2..6"}, {"frame-start", "early"}, {"fps", 0.0}};
        for (const auto& [name, value] : wanted.asKeyValueRange()) {
            QVERIFY(engine.setSetting(name, value));
            QCOMPARE(valueIn(engine, "settings", name), value);
        }
        QCOMPARE(engine.settings().ups, Rate(5994, 100));
        QVERIFY(engine.setSetting("ups", 100.0 / 3));
        const LoopSettings before = engine.settings();
        const QVariantMap all = engine.property("settings").toMap();
        for (const auto& [name, value] : all.asKeyValueRange())
            QVERIFY(engine.setSetting(name, value));
        QVERIFY(engine.settings() == before);
    }

    void parametersTellOfEachChangeAlsoByARecording()
    {
        GameEngine engine(scripted({}, {{.name = "gain", .initial = 1, .maximum = 9},
                                        {.name = "wind", .kind = Parameter::Kind::Toggle},
                                        {.name = "kick", .kind = Parameter::Kind::Action}}));
        QCOMPARE(engine.property("parameters").toMap(), (QVariantMap{{"gain", 1.0}, {"wind", false}}));
        engine.startPaused();
        engine.step();
        QVERIFY(settles(engine));
        const QSignalSpy changes(&engine, &GameEngine::parametersChanged);
        engine.setParameter("gain", 20);
        engine.step();
        QVERIFY(settles(engine));
        QCOMPARE(changes.size(), 1);
        QCOMPARE(valueIn(engine, "parameters", "gain"), 9);
        engine.seek(1);
        QVERIFY(settles(engine));
        QCOMPARE(changes.size(), 2);
        QCOMPARE(valueIn(engine, "parameters", "gain"), 1);
    }

    void keysAreSetAndListedByName()
    {
        GameEngine engine(InputCounter::info());
        const QSignalSpy changes(&engine, &GameEngine::keysChanged);
        QVERIFY(engine.setKeyNamed("up", true));
        engine.startPaused();
        engine.step();
        QVERIFY(settles(engine));
        QCOMPARE(valueIn(engine, "watched", "held"), 1);
        QCOMPARE(engine.property("keys").toStringList(), QStringList{"Up"});
        QCOMPARE(changes.size(), 1);
        engine.setKey(Key::Up, false);
        QVERIFY(eventually([&] { return changes.size() == 2; }));
        QVERIFY(engine.property("keys").toStringList().isEmpty());
    }

    void theLastFiguresOfARunAreAnnounced()
    {
        GameEngine engine(scripted({}));
        QVariant ticks;
        connect(&engine, &GameEngine::statsUpdated, this, [&] { ticks = valueIn(engine, "stats", "ticks"); });
        engine.startPaused();
        engine.step();
        QVERIFY(settles(engine));
        ticks.clear();
        engine.stop();
        QCOMPARE(ticks, 1);
    }

    void whatIsRefusedGivesAWarning()
    {
        GameEngine engine(scripted({}));
        QSignalSpy warnings(&engine, &GameEngine::warning);
        const auto warning = [&] {
            return eventually([&] { return warnings.size() == 1; }) ? warnings.takeFirst().first().toString() : "none";
        };
        QVERIFY(!engine.setKeyNamed("Sapce", true));
        QCOMPARE(warning(), "No key is named \"Sapce\".");
        QVERIFY(!engine.setSetting("usp", 60));
        QCOMPARE(warning(), "\"usp\" is not a setting");
        QVERIFY(!engine.setSetting("ups", -1));
        QVERIFY(warning().contains("from 1 to 10000"));
        engine.setStored({{"best", 3}, {"", 1}, {"worst", NAN}, {std::string(257, 'x'), 1}});
        QVERIFY(warning().contains("left out: 3."));
        QVERIFY(engine.stored() == (StoredValues{{"best", 3}}));
        QVERIFY(!engine.messageSender(QString(257, 'x')).send({}));
        QVERIFY(warning().contains("256 bytes"));
    }

    void aRunnerCanBeMovedAndTreatsAnAxisAsTheEngineDoes()
    {
        int cleanups = 0;
        float axis = 1;
        {
            GameRunner first(scripted({.input = [&](const Input& input) { axis = input.axis(Axis::LeftX); },
                                       .cleanup = [&] { ++cleanups; }}));
            GameRunner second = std::move(first);
            second.setAxis(Axis::LeftX, NAN);
            second.run();
        }
        QCOMPARE(axis, 0);
        QCOMPARE(cleanups, 1);
    }
};

TEST_CLASS("byname", ByNameTest)
#include "tst_byname.moc"

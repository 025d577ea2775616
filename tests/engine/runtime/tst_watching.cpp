#include "enginecontrol.h"
#include "enginetest.h"
#include "probegame.h"
#include "valuecsv.h"
#include "valuecurve.h"

#include <tickwork/gamerunner.h>

#include <QTemporaryDir>

#include <set>

using namespace tickwork;
using namespace testing;

namespace {

struct Spiky : IGameLogic {
    void update(const Tick& tick) override
    {
        number = static_cast<double>(tick.number);
        tick.watch("spike", tick.number % 100 == 7 ? tick.parameters.number("height") : 0);
    }
    void render(Scene& scene) const override
    {
        scene.watch("=half", number / 2);
        if (number >= 3)
            scene.watch("late, \"too\"", NAN);
    }
    static GameInfo info()
    {
        return describeCopyableGame<Spiky>(
            {.id = "spiky", .parameters = {{.name = "height", .initial = 5, .maximum = 9}}});
    }

    double number = 0;
};

} // namespace

class WatchingTest : public QObject {
    Q_OBJECT

    QByteArrayList savedLines() const
    {
        QFile file(m_path);
        return file.open(QIODevice::ReadOnly) ? file.readAll().trimmed().split('\n') : QByteArrayList();
    }

    QTemporaryDir m_folder;
    QString m_path = m_folder.filePath("values.csv");

private Q_SLOTS:
    void aTicksValuesAreInItsSceneAlsoAfterASeek()
    {
        GameRunner runner(Spiky::info());
        runner.run(7);
        QCOMPARE(runner.watched("spike"), 5);

        GameEngine engine(Spiky::info());
        engine.setSettings({.ups = Rate(1000)});
        engine.start();
        QVERIFY(ranTicks(engine, 200));
        // 128 is a checkpoint, so no tick runs there.
        for (const auto& [tick, spike] : {std::pair(107, 5.0), {128, 0.0}}) {
            engine.seek(tick);
            QVERIFY(settles(engine));
            QCOMPARE(engine.watched("spike"), spike);
        }
    }

    void atAHighRateNoTickIsMissingAndSamplesSaySo()
    {
        GameEngine engine(Spiky::info());
        EngineControl& control = EngineControl::of(engine);
        control.setLimit({.ticks = 1000});
        engine.setSettings({.ups = Rate(4000)});
        engine.start();
        QVERIFY(eventually([&] { return engine.state() == GameEngine::State::Stopped; }));
        Trace trace = control.meter().trace();
        QCOMPARE(control.values().addTo(trace, 10'000), 0);
        std::int64_t next = 1;
        for (const WatchRecord& watch : trace.watches) {
            if (trace.names.at(watch.name) == "spike")
                QVERIFY(watch.tick == next++ && !watch.isSample);
        }
        QCOMPARE(next, 1001);
        ValueLog& log = control.values().present().log();
        const ValueCurve spikes = ValueCurve::of(log, "spike", {1, 1000}, 4);
        QCOMPARE(std::count_if(spikes.pieces.begin(), spikes.pieces.end(),
                               [](auto& each) { return each.values.greatest == 5; }),
                 10);
        QVERIFY(!spikes.isSampled);
        QVERIFY(ValueCurve::of(log, "=half", {1, 1000}, 1).isSampled);
    }

    void theTableHasEachTickOnceWhateverWasRewound()
    {
        GameEngine engine(Spiky::info());
        EngineControl& control = EngineControl::of(engine);
        control.values().keepAll();
        engine.setSettings({.ups = Rate(4)});
        engine.startPaused();
        const auto stepBy = [&](int ticks) {
            while (ticks-- > 0)
                engine.step();
        };
        stepBy(12);
        engine.seek(2);
        stepBy(3);
        engine.takeOverPaused();
        engine.setParameter("height", 8);
        stepBy(3);
        QVERIFY(settles(engine));
        control.values().collect();
        QCOMPARE(ValueCsv::save(control.values().present().log(), m_path).rows, 8);
        const QByteArrayList lines = savedLines();
        QCOMPARE(lines.at(0), "tick,time,'=half,spike,\"late, \"\"too\"\"\"");
        QCOMPARE(lines.at(1), "1,0.25,0.5,0,");
        QCOMPARE(lines.at(7), "7,1.75,3.5,8,nan");

        const ValueCsv::Outcome again =
            ValueCsv::saveRun(RecordingSnapshot(control.recordings().recording()), m_path, [](double) { return true; });
        QVERIFY(again.notes.isEmpty());
        QCOMPARE(savedLines(), lines);
    }

    void everyValueHasItsOwnHeadingWithItsUnitAndTimeFollowsTheRate()
    {
        GameEngine engine(scripted({.update = [](const Tick& tick) { tick.watch("hp", 3, "%"); },
                                    .render =
                                        [](Scene& scene) {
                                            for (const double hp : {1, 2})
                                                scene.watch("hp", hp);
                                            scene.watch("time", 1e6);
                                        }}));
        engine.setSettings({.ups = Rate(4)});
        engine.startPaused();
        engine.step();
        engine.setSettings({.ups = Rate(2)});
        engine.step();
        const QSignalSpy exported(&engine, &GameEngine::valuesExported);
        QVERIFY(settles(engine) && engine.exportValues(m_path) && eventually([&] { return !exported.isEmpty(); }));
        QCOMPARE(savedLines(), (QByteArrayList{"tick,time,hp,hp (2),time (watched),hp (3) [%]", "1,0.25,1,2,1000000,3",
                                               "2,0.75,1,2,1000000,3"}));
        QCOMPARE(engine.watched("hp"), 1);
        QCOMPARE(engine.watched("hp (3)"), 3);
        QCOMPARE(engine.property("watched").toMap()["hp (2)"], 2);
    }

    void theEngineCanBeDrivenByName()
    {
        GameEngine engine(Spiky::info());
        bool isKnown = false;
        QVERIFY(QMetaObject::invokeMethod(&engine, "setParameter", Q_RETURN_ARG(bool, isKnown),
                                          Q_ARG(QString, "height"), Q_ARG(double, 2)));
        for (const char* call : {"startPaused", "step", "step", "step"})
            QVERIFY(QMetaObject::invokeMethod(&engine, call));
        QVERIFY(QMetaObject::invokeMethod(&engine, "seek", Q_ARG(qint64, 2)) && settles(engine));
        QVERIFY(isKnown && engine.property("replaying").toBool());
        QCOMPARE(engine.property("tick"), 2);
        QCOMPARE(engine.property("length"), 3);
        QCOMPARE(engine.property("state").toString(), "Paused");
    }

    void everyKeyHasItsOwnNameAndIsReplayed()
    {
        QCOMPARE(allKeys().size(), 115);
        std::set<std::string_view> names;
        for (const Key key : allKeys())
            QVERIFY(names.insert(keyName(key)).second);
        for (const auto& [key, name] : {std::pair(Key::Menu, "Menu"),
                                        {Key::Tab, "Tab"},
                                        {Key::Q, "Q"},
                                        {Key::F12, "F12"},
                                        {Key::PadRight, "Pad Right"},
                                        {Key::KeypadEnter, "Keypad Enter"},
                                        {Key{200}, ""}})
            QCOMPARE(std::string(keyName(key)), name);

        const auto presses = std::make_shared<std::atomic<std::size_t>>(0);
        const GameInfo game = scripted({.input = [presses](const Input& input) {
            for (const Key key : allKeys())
                *presses += static_cast<std::size_t>(input.pressed(key));
        }});
        GameEngine engine(game);
        engine.startPaused();
        for (const Key key : allKeys())
            engine.setKey(key, true);
        engine.step();
        QVERIFY(settles(engine) && engine.saveReplay(m_folder.filePath("keys.twreplay")));
        GameRunner::fromReplay(game, m_folder.filePath("keys.twreplay").toStdU16String()).run();
        QCOMPARE(presses->load(), 2 * allKeys().size());
    }
};

TEST_CLASS("watching", WatchingTest)
#include "tst_watching.moc"

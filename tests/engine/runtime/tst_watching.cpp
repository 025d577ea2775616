#include "enginecontrol.h"
#include "enginetest.h"
#include "probegame.h"
#include "valuetable.h"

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

    void atAThousandUpsNoTickIsMissingAndSamplesSaySo()
    {
        GameEngine engine(Spiky::info());
        EngineControl& control = EngineControl::of(engine);
        control.setLimit({.ticks = 1000});
        engine.setSettings({.ups = Rate(1000)});
        engine.start();
        QVERIFY(eventually([&] { return engine.state() == GameEngine::State::Stopped; }));
        const Trace& trace = control.meter().trace();
        std::int64_t next = 1;
        for (const WatchRecord& watch : trace.watches) {
            if (trace.names.at(watch.name) == "spike")
                QVERIFY(watch.tick == next++ && !watch.isSample);
        }
        QCOMPARE(next, 1001);
        const WatchHistory::Curve spikes = control.meter().curve("spike", 0, 1000);
        QCOMPARE(std::count_if(spikes.stretches.begin(), spikes.stretches.end(),
                               [](auto& each) { return each.greatest == 5; }),
                 10);
        QVERIFY(!spikes.isSampled && control.meter().curve("=half", 0, 1000).isSampled);
    }

    void theTableHasEachTickOnceWhateverWasRewound()
    {
        GameEngine engine(Spiky::info());
        EngineControl& control = EngineControl::of(engine);
        const auto table = std::make_shared<ValueTable>();
        connect(&control, &EngineControl::runStarted, this, [&] { control.collectValuesIn(table); });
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
        QCOMPARE(table->save(m_path).rows, 8);
        const QByteArrayList lines = savedLines();
        QCOMPARE(lines.at(0), "tick,time,'=half,spike,\"late, \"\"too\"\"\"");
        QCOMPARE(lines.at(1), "1,0.25,0.5,0,");
        QCOMPARE(lines.at(7), "7,1.75,3.5,8,nan");

        const ValueTable::Outcome again =
            ValueTable::saveRun(control.recordings().recording(), m_path, [](double) { return true; });
        QVERIFY(again.notes.isEmpty());
        QCOMPARE(savedLines(), lines);
    }

    void aLongTableComesBackWholeFromItsTemporaryFile()
    {
        GameSession session(std::make_shared<const GameInfo>(Spiky::info()), {.values = {{5}}});
        ValueTable table;
        while (session.tick() < 60'000) {
            session.step();
            table.add(session);
            table.spool();
        }
        table.cutAfter(50'000);
        QCOMPARE(table.save(m_path).rows, 50'000);
        const QByteArrayList lines = savedLines();
        for (int tick = 1; tick <= 50'000; ++tick)
            QCOMPARE(lines.at(tick).split(',').at(2).toDouble(), tick / 2.0);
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

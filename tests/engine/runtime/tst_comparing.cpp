#include "enginecontrol.h"
#include "enginetest.h"
#include "valuefinder.h"

#include <QTemporaryDir>

using namespace tickwork;
using namespace testing;

/// Scans, searches, reruns and references, through a real engine.
class ComparingTest : public QObject {
    Q_OBJECT

    using State = GameEngine::State;
    using Kind = ValueFinder::Result::Kind;

    /// From tick 10 on "y" grows by "gain". "saw" counts from 0 to 99, again and again.
    struct Climber : IGameLogic {
        void update(const Tick& tick) override
        {
            y += tick.number >= 10 ? tick.parameters.number("gain") : 0;
            saw = static_cast<double>(tick.number % 100);
            tick.watch("y", y);
        }
        void render(Scene& scene) const override { scene.watch("saw", saw); }
        double y = 0;
        double saw = 0;
    };
    static GameInfo climber()
    {
        return describeGame<Climber>(
            {.id = "climber", .parameters = {{.name = "gain", .initial = 1, .maximum = 9}, {.name = "other"}}});
    }
    static RunValues& valuesOf(GameEngine& engine)
    {
        RunValues& values = EngineControl::of(engine).values();
        values.collect();
        return values;
    }
    static bool runTo(GameEngine& engine, int ticks)
    {
        engine.startPaused();
        for (int tick = 0; tick < ticks; ++tick)
            engine.step();
        return settles(engine);
    }
    static double yAt(const ValueSource& run, std::int64_t tick) { return run.log().read("y", tick).value(); }
    static std::optional<ValueFinder::Result> find(GameEngine& engine, const char* name, double above,
                                                   std::int64_t after)
    {
        ValueFinder finder(valuesOf(engine));
        std::optional<ValueFinder::Result> result;
        connect(&finder, &ValueFinder::ended, [&](ValueFinder::Result ended) { result = ended; });
        finder.find({.name = name, .limit = above, .ifMore = true}, after);
        eventually([&] { return result.has_value(); });
        return result;
    }
    static bool scanAll(RunValues& values, ValueSource& run)
    {
        return values.scan(run, {{"y", "saw"}, {1, run.length()}}) && eventually([&] { return !run.progress(); });
    }

    QTemporaryDir m_folder;
    QString m_replay = m_folder.filePath("run.twreplay");

private Q_SLOTS:
    void initTestCase()
    {
        GameEngine engine(climber());
        QVERIFY(runTo(engine, 300) && engine.saveReplay(m_replay));
    }

    void aSearchReadsTheRestOfAnOpenedReplayWithoutMovingIt()
    {
        GameEngine engine(climber());
        QVERIFY(engine.openReplay(m_replay));
        engine.seek(20);
        QVERIFY(settles(engine));
        QVERIFY(!valuesOf(engine).present().log().read("saw", 15).isKnown());
        QCOMPARE(find(engine, "y", 200, 0).value().tick, 210);
        QCOMPARE(find(engine, "saw", 89, 0).value().tick, 90);
        QCOMPARE(find(engine, "saw", 89, 90).value().tick, 190);
        QCOMPARE(find(engine, "saw", 89, 290).value().kind, Kind::NotFound);
        QCOMPARE(find(engine, "Saw", 0, 0).value().kind, Kind::NeverWatched);
        QCOMPARE(engine.tick(), 20);
        QCOMPARE(engine.watched("y"), 11);
    }

    void aSeekOverTicksDoesNotPassForHavingSeenTheirScenes()
    {
        GameEngine engine(climber());
        QVERIFY(engine.openReplay(m_replay));
        engine.seek(300);
        QVERIFY(settles(engine));
        QCOMPARE(find(engine, "saw", 89, 0).value().tick, 90);
    }

    void aPlotGetsAScanOnlyWhileOneCouldHelp()
    {
        GameEngine engine(climber());
        QVERIFY(engine.openReplay(m_replay));
        engine.seek(200);
        QVERIFY(settles(engine));
        RunValues& values = valuesOf(engine);
        QCOMPARE(values.present().log().timeOf(300), 10s);
        const auto isScanned = [&](bool wasIncomplete) {
            values.complete(values.present(), {{"saw"}, {1, 100}}, wasIncomplete);
            return values.present().progress() && eventually([&] { return !values.present().progress(); });
        };
        QVERIFY(isScanned(true));
        QVERIFY(!isScanned(true));
        QVERIFY(!isScanned(false));
        QVERIFY(isScanned(true));
        engine.takeOverPaused();
        QVERIFY(settles(engine));
        values.collect();
        QVERIFY(isScanned(true));
    }

    void aSearchSaysSoIfItCannotLookAtEveryTick()
    {
        GameEngine engine(climber());
        engine.setRecording(false);
        engine.setSettings({.ups = Rate(2000)});
        engine.start();
        QVERIFY(ranTicks(engine, 120));
        QCOMPARE(find(engine, "y", 100, 0).value().tick, 110);
        QCOMPARE(find(engine, "saw", 100, 0).value().kind, Kind::CannotTell);
    }

    void aLiveRunPausesAtTheVeryTickAndOnlyAsItBeginsToHold()
    {
        for (const double speed : {1.0, LoopSettings::maxSpeed}) {
            GameEngine engine(climber());
            EngineControl::of(engine).setPauseCondition({{.name = "saw", .limit = 90, .ifMore = true}});
            engine.setSettings({.ups = Rate(5000), .speed = speed});
            engine.start();
            for (const int tick : {91, 191}) {
                QVERIFY(eventually([&] { return engine.state() == State::Paused; }));
                QCOMPARE(engine.tick(), tick);
                QCOMPARE(engine.watched("saw"), 91);
                engine.resume();
            }
        }
    }

    void aRerunComesBackToItsTickAndKeepsTheEarlierRun()
    {
        GameEngine engine(climber());
        QVERIFY(runTo(engine, 50));
        engine.seek(20);
        QVERIFY(!engine.rerun("nothing", 1));
        QVERIFY(engine.rerun("gain", 2));
        QVERIFY(engine.rerun("other", 1));
        QVERIFY(engine.rerun("gain", 3));
        engine.step();
        QVERIFY(settles(engine));
        QCOMPARE(engine.tick(), 21);
        QCOMPARE(engine.watched("y"), 36);
        QCOMPARE(engine.parameter("other"), 1);
        QCOMPARE(engine.state(), State::Paused);
        QVERIFY(engine.isReplaying());
        const RunValues& values = valuesOf(engine);
        QCOMPARE(yAt(values.present(), 50), 123);
        QCOMPARE(yAt(*values.reference()->source, 50), 41);
    }

    void callsAfterARerunWaitForIt()
    {
        GameEngine engine(climber());
        QVERIFY(runTo(engine, 20) && engine.rerun("gain", 2));
        engine.takeOverPaused();
        engine.setParameter("gain", 5);
        engine.step();
        QVERIFY(settles(engine));
        QCOMPARE(engine.watched("y"), 27);
    }

    void aCancelledRerunBringsBackTheRunAsItWas()
    {
        GameEngine engine(climber());
        QVERIFY(runTo(engine, 50) && engine.rerun("gain", 2));
        delete EngineControl::of(engine).findChild<QFutureWatcherBase*>();
        QVERIFY(settles(engine));
        QCOMPARE(engine.watched("y"), 41);
        QCOMPARE(engine.parameter("gain"), 1);
        QVERIFY(!valuesOf(engine).reference());

        QVERIFY(engine.rerun("gain", 2));
        engine.stop();
        QVERIFY(settles(engine));
        QCOMPARE(engine.state(), State::Stopped);
    }

    void whatATakeOverAbandonsCanStillBeRead()
    {
        GameEngine engine(climber());
        QVERIFY(engine.openReplay(m_replay));
        engine.seek(20);
        engine.takeOverPaused();
        engine.setParameter("gain", 5);
        engine.step();
        QVERIFY(settles(engine));
        RunValues& values = valuesOf(engine);
        ValueSource& earlier = *values.reference()->source;
        QCOMPARE(values.present().length(), 21);
        QCOMPARE(earlier.length(), 300);
        QVERIFY(scanAll(values, earlier) && scanAll(values, values.present()));
        QCOMPARE(yAt(earlier, 21), 12);
        QCOMPARE(yAt(earlier, 300), 291);
        QCOMPARE(yAt(values.present(), 21), 16);
        QCOMPARE(earlier.problem(), "");
    }

    void aRestartKeepsTheEarlierRunOnlyIfAParameterHasChanged()
    {
        GameEngine engine(climber());
        QVERIFY(runTo(engine, 12) && runTo(engine, 12));
        QVERIFY(!valuesOf(engine).reference());
        engine.setParameter("gain", 2);
        QVERIFY(runTo(engine, 12));
        QCOMPARE(yAt(*valuesOf(engine).reference()->source, 12), 3);
    }

    void aChosenReplayStaysTheReferenceUntilTheGameChanges()
    {
        GameEngine engine(climber());
        QSignalSpy warnings(&engine, &GameEngine::warning);
        QVERIFY(engine.compareWith(m_replay));
        QVERIFY(!engine.compareWith(m_folder.filePath("missing")));
        QCOMPARE(warnings.size(), 1);
        QVERIFY(runTo(engine, 12) && engine.rerun("gain", 4) && settles(engine));
        RunValues& values = valuesOf(engine);
        QCOMPARE(values.reference()->name, "run.twreplay");
        QVERIFY(scanAll(values, *values.reference()->source));
        QCOMPARE(yAt(*values.reference()->source, 300), 291);
        engine.setGame(describeGame<Climber>({.id = "another"}));
        QVERIFY(!values.reference());
    }

    void aScanSaysIfTheGameIsNotWhatWasRecorded()
    {
        struct Changed : Climber {
            void render(Scene& scene) const override
            {
                scene.watch("saw", y > 50 ? -1 : saw);
                if (y > 100)
                    throw std::runtime_error("too high");
            }
        };
        GameEngine engine(describeGame<Changed>(climber()));
        QVERIFY(engine.openReplay(m_replay));
        engine.seek(0);
        QVERIFY(settles(engine));
        QCOMPARE(find(engine, "y", 200, 0).value().tick, 110);
        VERIFY_CONTAINS(valuesOf(engine).present().problem(), "From tick 60 the game is not what was recorded");
        VERIFY_CONTAINS(valuesOf(engine).present().problem(), "too high");
    }

    void aHostExportsTheValues()
    {
        GameEngine engine(climber());
        const QSignalSpy warnings(&engine, &GameEngine::warning);
        const QSignalSpy exported(&engine, &GameEngine::valuesExported);
        QFile file(m_folder.filePath("v.csv"));
        QVERIFY(!engine.exportValues(file.fileName()));
        QVERIFY(runTo(engine, 12));
        QVERIFY(!engine.exportValues(m_folder.filePath("no/folder.csv")));
        QCOMPARE(warnings.size(), 2);
        QVERIFY(engine.exportValues(file.fileName()) && eventually([&] { return !exported.isEmpty(); }));
        QCOMPARE(exported.front(), (QVariantList{file.fileName(), 12}));
        QVERIFY(file.open(QIODevice::ReadOnly));
        QVERIFY(file.readAll().endsWith("\n12,0.4,12,3\n"));
    }
};

TEST_CLASS("comparing", ComparingTest)
#include "tst_comparing.moc"

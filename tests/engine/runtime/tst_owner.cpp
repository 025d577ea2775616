#include "enginetest.h"
#include "files.h"
#include "probegame.h"
#include "replayfile.h"
#include "runcontroller.h"

#include <tickwork/gamerunner.h>

#include <QSemaphore>
#include <QTemporaryDir>

using namespace tickwork;
using namespace testing;

/// How runs are set aside and end, and what they leave in the saved settings.
class OwnerTest : public QObject {
    Q_OBJECT

    using State = GameEngine::State;
    QTemporaryDir m_folder;
    SavedSettings m_unsaved{QString()};

    static GameInfo quitsAt(std::int64_t last)
    {
        return scripted({.update = [last](const Tick& tick) {
            tick.watch("left", static_cast<double>(last - tick.number));
            if (tick.number == last)
                tick.quit();
        }});
    }

private Q_SLOTS:
    void anInterludeLeavesTheVeryGameItsFilesAndItsFigures()
    {
        const auto starts = std::make_shared<std::atomic<int>>();
        const GameInfo own =
            scripted({.init = [starts](const Setup&) { ++*starts; }}, {{.name = "gain", .maximum = 9}});
        const RunFiles::Paths paths{.record = m_folder.filePath("own.twreplay"),
                                    .values = m_folder.filePath("own.csv")};
        RunController run({own}, m_unsaved, {.game = own, .settings = {.ups = Rate(45)}, .outputs = paths});
        GameEngine& engine = run.engine();
        run.open({.isPaused = true});
        engine.step();
        engine.step();
        engine.setParameter("gain", 4);
        QVERIFY(settles(engine));

        run.beginInterlude(InputCounter::info());
        engine.setSettings({.ups = Rate(1000), .interpolation = false});
        QVERIFY(ranTicks(engine, 5));
        run.endInterlude();
        QVERIFY(settles(engine));
        QCOMPARE(engine.game().id, own.id);
        QCOMPARE(engine.state(), State::Paused);
        QCOMPARE(engine.tick(), 2);
        QCOMPARE(engine.stats().ticks, 2);
        QCOMPARE(engine.parameter("gain"), 4);
        QVERIFY(engine.settings() == LoopSettings{.ups = Rate(45)});
        QCOMPARE(*starts, 1);

        engine.step();
        QVERIFY(settles(engine));
        // Ending in the middle of another must finish this run's files too.
        run.beginInterlude(InputCounter::info());
        QVERIFY(!run.finish().hasFailed);
        const ReplayFile recorded = ReplayFile::open(paths.record, {own});
        QCOMPARE(recorded.note, "");
        QCOMPARE(recorded.recording->length(), 3);
        QFile values(paths.values);
        QVERIFY(values.open(QIODevice::ReadOnly));
        QCOMPARE(values.readAll().count('\n'), 4);
    }

    void aRunningGameRunsAgainAndKnowsOfAKeyThatWasLetGo()
    {
        RunController run({}, m_unsaved, {.game = InputCounter::info()});
        GameEngine& engine = run.engine();
        run.open({});
        run.control().sendInput(KeyEvent{Key::Up, true}, {});
        QVERIFY(eventually([&] { return engine.watched("held") == 1; }));
        run.beginInterlude(InputCounter::info());
        QVERIFY(eventually([&] { return engine.watched("presses") == 0; }));
        run.endInterlude();
        QCOMPARE(engine.state(), State::Running);
        QVERIFY(eventually([&] { return engine.watched("releases") == 1; }));
        QCOMPARE(engine.watched("presses"), 1);
    }

    void aFileThatWasStillLoadingArrivesAfterTheInterlude()
    {
        const auto gate = std::make_shared<QSemaphore>();
        const auto load = [gate](const std::filesystem::path&) {
            gate->acquire();
            return LoadResult{7};
        };
        const GameInfo own =
            scripted({.update = [](const Tick& tick) { tick.watch("level", *tick.parameters.file<int>("level")); }},
                     {{.name = "level", .kind = Parameter::Kind::File, .load = load}});
        Files::save(m_folder.filePath("level"), "7");
        RunController run({}, m_unsaved, {.game = own, .files = {{"level", m_folder.filePath("level")}}});
        run.open({});
        run.beginInterlude(InputCounter::info());
        QVERIFY(ranTicks(run.engine(), 1));
        run.endInterlude();
        gate->release(2);
        QVERIFY(eventually([&] { return run.engine().watched("level") == 7; }));
    }

    void aScoreFromAnInterludeOutlivesTheRunThatNeverSawIt()
    {
        const GameInfo game =
            scripted({.update = [](const Tick& tick) { tick.store("best", static_cast<double>(tick.number)); }});
        const QString path = m_folder.filePath("interlude.ini");
        SavedSettings saved(path);
        RunController run({game}, saved, {.game = game, .settings = {.ups = Rate(1000)}});
        run.open({.isPaused = true});
        run.beginInterlude(game);
        QVERIFY(ranTicks(run.engine(), 30));
        run.endInterlude();
        run.control().step();
        QVERIFY(settles(run.engine()));
        saved.flush();
        QVERIFY(SavedSettings(path).storedValues(game).at("best") >= 30);
    }

    void onlyALiveTickQuits()
    {
        RunController run({}, m_unsaved, {.game = quitsAt(5), .settings = {.ups = Rate(1000)}});
        GameEngine& engine = run.engine();
        const QSignalSpy quits(&engine, &GameEngine::gameQuit);
        const QSignalSpy ends(&run, &RunController::ended);
        run.open({});
        QVERIFY(eventually([&] { return !quits.isEmpty(); }));
        QCOMPARE(engine.state(), State::Stopped);
        QCOMPARE(engine.length(), 5);

        engine.seek(5);
        const QFuture<Verification> check = run.control().verify();
        engine.seek(2);
        engine.resume();
        QVERIFY(
            eventually([&] { return check.isFinished() && engine.state() == State::Paused && engine.tick() == 5; }));
        QCOMPARE(check.result().outcome(), Verification::Outcome::Reproduces);
        QCOMPARE(quits.size(), 1);
        QCOMPARE(ends.size(), 1);

        GameRunner runner(quitsAt(2));
        runner.run();
        QVERIFY(!runner.hasQuit());
        runner.run();
        QVERIFY(runner.hasQuit());
    }

    void aPredictedTickDoesNotQuit()
    {
        struct QuitsInCopies : IGameLogic {
            QuitsInCopies() = default;
            QuitsInCopies(const QuitsInCopies& /*original*/) : isCopy(true) {}
            void update(const Tick& tick) override { isCopy ? tick.quit() : void(); }
            void render(Scene& /*scene*/) const override {}
            bool isCopy = false;
        };
        GameEngine engine(describeCopyableGame<QuitsInCopies>({}));
        engine.setSettings({.ups = Rate(100), .prediction = true});
        engine.start();
        QVERIFY(ranTicks(engine, 10));
        QCOMPARE(EngineControl::of(engine).meter().progress().prediction, PredictionState::On);
    }

    void aHostsPressesDoNotPileUpInAPause()
    {
        GameEngine engine(InputCounter::info());
        engine.startPaused();
        for (const bool endsDown : {false, true}) {
            for (int i = 0; i < 100; ++i)
                engine.setKey(Key::Up, i % 2 == 0);
            engine.setKey(Key::Up, endsDown);
            engine.step();
            QVERIFY(settles(engine));
            QCOMPARE(engine.watched("presses"), endsDown ? 1 : 0);
            QCOMPARE(engine.watched("releases"), 0);
        }
    }

    void twoCopiesKeepEachOthersStoredValues_data()
    {
        QTest::addColumn<QList<double>>("ours");
        QTest::addColumn<double>("theirs");
        QTest::addColumn<double>("inForce");
        QTest::newRow("their higher score") << QList{30.0, 119.0, 120.0} << 3000.0 << 3000.0;
        QTest::newRow("our higher score") << QList{30.0, 100.0, 3000.0} << 120.0 << 3000.0;
        QTest::newRow("their shorter time") << QList{90.0, 80.0, 70.0} << 41.5 << 41.5;
        QTest::newRow("our shorter time") << QList{90.0, 80.0, 41.5} << 70.0 << 41.5;
    }
    void twoCopiesKeepEachOthersStoredValues()
    {
        QFETCH(QList<double>, ours);
        QFETCH(double, theirs);
        QFETCH(double, inForce);
        const QString path = m_folder.filePath(QString(QTest::currentDataTag()) + ".ini");
        const GameInfo game = InputCounter::info();
        SavedSettings saved(path);
        const QSignalSpy warnings(&saved, &SavedSettings::warning);
        saved.saveStoredValue(game, "best", ours.takeFirst());
        saved.flush();
        SavedSettings(path).saveStoredValue(game, "best", theirs);
        for (const double value : ours)
            saved.saveStoredValue(game, "best", value);
        saved.flush();

        QCOMPARE(SavedSettings(path).storedValues(game).at("best"), inForce);
        QCOMPARE(warnings.size(), 1);
        QFile file(path);
        QVERIFY(file.open(QIODevice::ReadOnly | QIODevice::Text));
        const QByteArray text = file.readAll();
        for (const double value : {theirs, ours.back()})
            VERIFY_CONTAINS(text, "best=" + QString::number(value) + '\n');
    }
};

TEST_CLASS("owner", OwnerTest)
#include "tst_owner.moc"

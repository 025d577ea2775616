#include "enginecontrol.h"
#include "enginetest.h"
#include "files.h"
#include "replayfile.h"
#include "rerun.h"
#include "valuecsv.h"
#include "valuefiller.h"

#include <tickwork/gamerunner.h>

#include <QTemporaryDir>

using namespace tickwork;
using namespace testing;

namespace {

/// Counts the calls that would have killed a real game.
std::atomic<int> fatalCalls = 0;

struct Doomed : IGameLogic {
    static GameInfo info() { return describeCopyableGame<Doomed>({.id = "doomed", .parameters = {{.name = "other"}}}); }
    void input(const Input& input) override { fatalCalls += input.pressed(Key::X); }
    void receive(const Message& message) override { message.name == "fatal" ? ++fatalCalls : ++received; }
    void update(const Tick& /*tick*/) override {}
    void render(Scene& scene) const override { scene.watch("received", received); }

    int received = 0;
};

} // namespace

/// A replay that holds a crash: nothing makes the fatal call unless it is asked to.
class FatalTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    const QString m_path = m_folder.filePath("crash.twreplay");

    /// Ticks 1 to 9 are sound, and so is a message after them. Then comes a fatal message, or a fatal tick.
    void writeCrash(bool isInMessage, bool saysWhere, std::int64_t length) const
    {
        const GameInfo game = Doomed::info();
        std::string entries;
        ReplayFormat::addMessage(entries, 9, {"sound", {}});
        if (isInMessage)
            ReplayFormat::addMessage(entries, 0, {"fatal", {}});
        else
            ReplayFormat::addEvent(entries, 1, KeyEvent{Key::X, true}, game);
        std::string bytes = ReplayFormat::beginning(game, {.rate = Rate(1000), .values = {{}}});
        const GamePosition crash = isInMessage ? GamePosition{9, 2} : GamePosition{10, 0};
        ReplayFormat::writeCrashEnding(0, length, {entries, {}},
                                       {true, saysWhere ? std::optional(crash) : std::nullopt},
                                       [&](std::string_view part) { bytes += part; });
        Files::save(m_path, QByteArray::fromStdString(bytes));
    }
    std::shared_ptr<Recording> open() const { return ReplayFile::open(m_path, {Doomed::info()}).recording; }

private Q_SLOTS:
    void initTestCase_data()
    {
        QTest::addColumn<bool>("isInMessage");
        QTest::addColumn<bool>("saysWhere");
        QTest::addColumn<int>("length");
        QTest::newRow("tick") << false << true << 10;
        QTest::newRow("message") << true << true << 9;
        QTest::newRow("tick, as 1.2 wrote it") << false << false << 10;
        QTest::newRow("message, as 1.2 wrote it") << true << false << 9;
        QTest::newRow("tick in the middle") << false << true << 30;
        QTest::newRow("message in the middle") << true << true << 30;
    }
    void init()
    {
        QFETCH_GLOBAL(bool, isInMessage);
        QFETCH_GLOBAL(bool, saysWhere);
        QFETCH_GLOBAL(int, length);
        writeCrash(isInMessage, saysWhere, length);
        fatalCalls = 0;
    }

    void playingSeekingPredictingAndCheckingStopShortAndAStepGoesIn()
    {
        GameEngine engine(Doomed::info());
        const QSignalSpy warnings(&engine, &GameEngine::warning);
        engine.setSettings({.prediction = true});
        QVERIFY(engine.openReplay(m_path));
        QVERIFY(eventually([&] { return engine.state() == GameEngine::State::Paused; }));
        QCOMPARE(engine.tick(), 9);
        engine.seek(3);
        engine.seek(engine.length());
        QVERIFY(settles(engine));
        QCOMPARE(engine.tick(), 9);
        QCOMPARE(engine.watched("received"), 1);
        QCOMPARE(warnings.size(), 1);
        VERIFY_CONTAINS(warnings[0][0].toString(), "The run crashed");
        const QFuture<Verification> check = EngineControl::of(engine).verify();
        QVERIFY(eventually([&] { return check.isFinished(); }));
        VERIFY_CONTAINS(check.result().text(), "so this stops just before");
        QCOMPARE(fatalCalls, 0);

        engine.step();
        QVERIFY(settles(engine));
        QCOMPARE(fatalCalls, 1);
        QVERIFY(!EngineControl::of(engine).recordings().recording()->crash());
    }

    void aCopyARerunAndTheValuesStopShortToo()
    {
        const GamePosition crash = open()->crash().value();
        ReplayFile::save(m_path, *open());
        QVERIFY(open()->crash() == crash);

        const Rerun rerun = LoggedRerun::inBackground(open(), {{0, {1}}}).result();
        QVERIFY(rerun.recording->crash() == crash);
        QCOMPARE(rerun.recording->length(), open()->length());
        QVERIFY(!rerun.failedAt);

        const auto values =
            ValueCsv::saveRun(RecordingSnapshot(open()), m_folder.filePath("v.csv"), [](double) { return true; });
        QCOMPARE(values.rows, 9);
        QVERIFY(values.hasFailed);
        QCOMPARE(fatalCalls, 0);
    }

    void takingOverLeavesTheFatalCallOut()
    {
        GameEngine engine(Doomed::info());
        QVERIFY(engine.openReplay(m_path));
        engine.seek(9);
        engine.takeOver();
        QVERIFY(eventually([&] { return engine.tick() > 12 && !engine.isReplaying(); }));
        QVERIFY(engine.saveReplay(m_path));
        QVERIFY(!open()->crash());
        const Verification check = Verification::run(open(), [](double) { return true; });
        QVERIFY2(check.outcome() == Verification::Outcome::Reproduces && check.comparison.matched > 0,
                 qPrintable(check.text()));
        QCOMPARE(fatalCalls, 0);
    }

    void aRunnerIsUnattendedAndGoesIn()
    {
        GameRunner runner = GameRunner::fromReplay(Doomed::info(), m_path.toStdString());
        runner.run(runner.replayLength());
        QCOMPARE(fatalCalls, 1);
    }

    void aCrashInInitIsRefusedAndThePresentRunGoesOn()
    {
        const std::shared_ptr<Recording> recording = open();
        recording->setCrash(GamePosition{});
        ReplayFile::save(m_path, *recording);
        GameEngine engine(Doomed::info());
        const QSignalSpy warnings(&engine, &GameEngine::warning);
        engine.start();
        QVERIFY(!engine.openReplay(m_path));
        VERIFY_CONTAINS(warnings.at(0).at(0).toString(), "crashed as it started");
        QVERIFY(ranTicks(engine, 1));
    }
};

TEST_CLASS("fatal", FatalTest)
#include "tst_fatal.moc"

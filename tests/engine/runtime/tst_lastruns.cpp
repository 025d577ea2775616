#include "enginetest.h"
#include "files.h"
#include "inputscript.h"
#include "probegame.h"
#include "recordingwriter.h"
#include "replayfile.h"
#include "rerun.h"
#include "runcontroller.h"

#include <QDateTime>
#include <QProcess>
#include <QTemporaryDir>

using namespace tickwork;
using namespace testing;

namespace {

GameInfo fragileGame()
{
    return scripted({.init = [](const Setup& setup) { setup.parameters.isOn("bad") ? std::abort() : void(); }},
                    {{.name = "bad"}});
}

/// A second process, which dies while its present run is a sound one.
const bool registeredChild = registerTest("rerun-and-crash", [](int /*argc*/, char** argv) {
    const std::shared_ptr<Recording> run =
        InputScript{std::make_shared<GameInfo>(fragileGame()), {.values = {{}}}, {}, 20}.record();
    CrashReport::install("test");
    CrashReport::prepare({run, {QString::fromLocal8Bit(argv[1])}});
    Rerun::of(run, {{0, {1}}}, [](double) { return true; });
    return 0;
});

} // namespace

/// Which runs are kept, and their values.
class LastRunsTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;
    SavedSettings m_saved{QString()};
    const GameInfo m_game = InputCounter::info();
    int m_added = 0;

    KeptRuns runs() const { return KeptRuns(m_folder->filePath("runs")); }
    /// Newest first.
    QList<qint64> lengths() const
    {
        QList<qint64> all;
        for (const KeptRuns::Entry& entry : runs().entries())
            all << entry.ticks;
        return all;
    }
    /// As a run that starts later than the others. Without hashes it is small, as one at the highest speed is.
    void add(std::int64_t ticks, bool isHashed = true)
    {
        runs().makeRoom();
        const auto recording = std::make_shared<Recording>(std::make_shared<GameInfo>(m_game), StartState{});
        RecordingWriter writer(recording);
        for (std::int64_t tick = 1; tick <= ticks; ++tick) {
            writer.beginTick(tick, {});
            if (isHashed || tick == ticks)
                writer.addHash({}, 30);
            writer.endTick();
        }
        QFile file(runs().newPath(KeptRuns::Kind::Run, m_game.id));
        ReplayFile::save(file.fileName(), *recording);
        QVERIFY(file.open(QIODevice::ReadWrite));
        QVERIFY(file.setFileTime(QDateTime::fromSecsSinceEpoch(1'000'000 + ++m_added), QFile::FileModificationTime));
    }
    static bool advance(RunController& run, int ticks)
    {
        for (; ticks > 0; --ticks)
            run.control().step();
        return settles(run.engine());
    }

private Q_SLOTS:
    void init() { m_folder.emplace(); }

    void shortRunsPushOutNoLongOne()
    {
        add(3000);
        Random random(1);
        for (int i = 0; i < 200; ++i) {
            i % 2 == 0 ? add(1 + random.below(2999)) : add(5000, false);
            QVERIFY(lengths().contains(3000));
            QVERIFY(std::cmp_less_equal(lengths().size(), KeptRuns::mostRuns));
        }
    }

    void theNewestTenStayAndTenAsLongPushOneOut()
    {
        for (int ticks = 100; ticks < 115; ++ticks)
            add(ticks);
        runs().makeRoom();
        QCOMPARE(lengths(), (QList<qint64>{114, 113, 112, 111, 110, 109, 108, 107, 106, 105}));
    }

    void takingOverKeepsTheLongerRun_data()
    {
        QTest::addColumn<bool>("keepsAll");
        QTest::newRow("as usual") << true;
        QTest::newRow("--defaults") << false;
    }
    void takingOverKeepsTheLongerRun()
    {
        QFETCH(bool, keepsAll);
        RunController run({m_game}, m_saved, {.game = m_game, .runs = runs(), .keepsAllRuns = keepsAll});
        const QSignalSpy said(&run, &RunController::confirmation);
        run.open({.isPaused = true});
        QVERIFY(advance(run, 50));
        run.control().seek(7);
        run.takeOver();
        QVERIFY(advance(run, 3));
        QVERIFY(eventually([&] { return !said.isEmpty(); }));
        QCOMPARE(said[0][0], "The longer run, of 50 ticks, is kept under File > Last runs.");
        const std::vector<KeptRuns::Entry> others = run.control().recordings().lastRuns();
        QCOMPARE(others.size(), 1);
        const ReplayFile longer = ReplayFile::open(others[0].file.filePath(), {m_game});
        QCOMPARE(longer.note, "");
        QCOMPARE(Verification::run(longer.recording, [](double) { return true; }).comparison.matched, 50);

        // The short retries hold the long run's bytes too, but are not taken for long runs.
        for (int retry = 0; retry < 12; ++retry) {
            run.control().seek(7);
            run.takeOver();
            QVERIFY(advance(run, 2));
        }
        run.finish();
        QVERIFY(lengths().contains(50));
    }

    void takingOverARerunKeepsItToo()
    {
        const GameInfo game = scripted({}, {{.name = "gain"}});
        RunController run({game}, m_saved, {.game = game, .runs = runs(), .keepsAllRuns = false});
        run.open({.isPaused = true});
        QVERIFY(advance(run, 20));
        run.control().seek(7);
        QVERIFY(settles(run.engine()));
        run.rerunWith({0, {1}});
        QVERIFY(eventually([&] { return run.engine().parameter("gain") == 1 && run.engine().tick() == 7; }));
        run.takeOver();
        QVERIFY(settles(run.engine()));
        run.finish();
        QCOMPARE(lengths(), QList<qint64>{20});
    }

    void aCrashWithAnotherValueDoesNotSpoilTheRun()
    {
        const QString path = m_folder->filePath("sound.twreplay");
        QProcess child;
        child.start(QCoreApplication::applicationFilePath(), {"rerun-and-crash", path});
        QVERIFY(child.waitForFinished());
        VERIFY_CONTAINS(child.readAllStandardError(), "crashed in init()");
        const ReplayFile file = ReplayFile::open(path, {fragileGame()});
        QCOMPARE(file.recording->length(), 20);
        QVERIFY(!file.recording->crash());
    }

    void eachRunHasItsOwnFileOfValues()
    {
        const auto rowsOf = [&](const QString& name) {
            QFile file(m_folder->filePath(name));
            return file.open(QIODevice::ReadOnly) ? file.readAll().count('\n') - 1 : -1;
        };
        Files::save(m_folder->filePath("v-3.csv"), "an older file\n");
        RunController run({m_game}, m_saved, {.game = m_game, .outputs = {.values = m_folder->filePath("v.csv")}});
        for (const int ticks : {5, 0, 6, 7, 0}) {
            run.open({.isPaused = true});
            QVERIFY(advance(run, ticks));
        }
        QVERIFY(!run.finish().hasFailed);
        QCOMPARE((QList{rowsOf("v.csv"), rowsOf("v-2.csv"), rowsOf("v-3.csv"), rowsOf("v-4.csv"), rowsOf("v-5.csv")}),
                 (QList<qsizetype>{5, 6, 0, 7, -1}));
    }
};

TEST_CLASS("lastruns", LastRunsTest)
#include "tst_lastruns.moc"

// When `verify`, `explore` and `shrink` may pass a game, may blame it, and must do neither.
#include "program.h"

#include <csignal>

using namespace testing;

class VerdictsTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    QString m_found = m_folder.filePath("found.twreplay");

    QString record(const QString& options) const
    {
        const QString path = m_folder.filePath("run.twreplay");
        Program(words("--defaults --headless --speed max " + options) << "--record" << path, {}, PLANTED).finish();
        return path;
    }
    QStringList explore(const QString& options) const { return words("explore " + options) << "--output" << m_found; }
    /// The program under a limit that the shell sets.
    static QStringList limited(const QString& limit, const QStringList& arguments)
    {
        return QStringList{"-c", "ulimit " + limit + " && exec \"$@\"", "sh", PLANTED} + arguments;
    }
    /// The processes that work in this temporary folder.
    static QList<int> workersIn(const QTemporaryDir& folder)
    {
        QList<int> ids;
        for (const QString& id : QDir("/proc").entryList({"[0-9]*"})) {
            const QByteArray command = contentsOf("/proc/" + id + "/cmdline");
            if (command.contains("--play-for-parent") && command.contains(folder.path().toUtf8()))
                ids << id.toInt();
        }
        return ids;
    }

private Q_SLOTS:
    void init() { QFile::remove(m_found); }

    void verifyExitsWith3IfNothingWasCompared()
    {
        Program check({"verify", record("--game late --ticks 20")}, {}, PLANTED);
        QCOMPARE(check.finish(), 3);
        VERIFY_CONTAINS(check.errors, "could not be checked");
        QCOMPARE(check.output, "");
    }

    void verifyFailsAtTheFirstTickAtWhichAConditionHolds()
    {
        const QString run = m_folder.filePath("cubes.twreplay");
        const QString values = m_folder.filePath("values.csv");
        const QString updated = m_folder.filePath("updated.twreplay");
        Program(words("--defaults --headless --speed max --ups 5000 --ticks 5000 --game cubes --record")
                << run << "--values" << values)
            .finish();
        const QByteArrayList rows = contentsOf(values).trimmed().split('\n');
        const qsizetype column = rows.front().split(',').indexOf("first cube's height");
        const auto first = std::find_if(rows.begin() + 1, rows.end(), [&](const QByteArray& row) {
            return row.split(',').at(column).toDouble() < 2.5;
        });
        QVERIFY(first > rows.begin() + 1 && first < rows.end());

        Program fails(
            {"verify", run, "--fail-if", "hits<0", "--fail-if", "first cube's height < 2,5", "--update", updated});
        QCOMPARE(fails.finish(), 1);
        VERIFY_CONTAINS(fails.errors,
                        QString("Failed first cube's height < 2,5: at tick %1 it is 2.49").arg(first - rows.begin()));
        QVERIFY(!QFile::exists(updated));
        Program passes({"verify", run, "--fail-if", "hits<0"});
        QCOMPARE(passes.finish(), 0);
        VERIFY_CONTAINS(passes.output, "hits<0 holds at no tick");
        for (const char* wrong : {"Hits<0", "hits"})
            QCOMPARE(Program({"verify", run, "--fail-if", wrong}).finish(), 2);
    }

    void aCopyThatCrashesIsNamed()
    {
        Program check({"verify", record("--game hollow --ticks 20")}, {}, PLANTED);
        QCOMPARE(check.finish(), 1);
        VERIFY_CONTAINS(check.errors, "in a check of the game's copy");
    }

    void aChangedGameIsWarnedOfUntilItsReplayIsUpdated()
    {
        const QString run = record("--ticks 5");
        const QStringList changed{"CHANGED=1"};
        for (const QStringList& command : {QStringList{"render", run, m_folder.filePath("frames"), "--size", "32x32"},
                                           explore("--duration 0.1 --from " + run)}) {
            for (const bool isChanged : {false, true}) {
                Program program(command, isChanged ? changed : QStringList(), PLANTED);
                QCOMPARE(program.finish(), 0);
                QCOMPARE(program.errors.contains("At tick 1 the game is not what was recorded"), isChanged);
                QDir(m_folder.filePath("frames")).removeRecursively();
            }
        }
        QCOMPARE(Program({"verify", run}, changed, PLANTED).finish(), 1);
        QCOMPARE(Program({"verify", run, "--update", run}, changed, PLANTED).finish(), 2);
        QCOMPARE(Program({"verify", run, "--update", m_found}, changed, PLANTED).finish(), 0);
        QCOMPARE(Program({"verify", m_found}, changed, PLANTED).finish(), 0);
        QCOMPARE(Program({"verify", m_found}, {}, PLANTED).finish(), 1);
    }

    void hashesThatDoNotReproduceAreNotSaved()
    {
        QCOMPARE(Program({"verify", record("--game leaky --ticks 5"), "--update", m_found}, {}, PLANTED).finish(), 1);
        QVERIFY(!QFile::exists(m_found));
    }

    void aGameThatNeverRanGivesNoVerdict()
    {
        Program waiting(explore("--duration 0.1"), {"SECOND_COPY=waits"}, PLANTED);
        Program refused({"shrink", record("--ticks 5"), m_found}, {"SECOND_COPY=ends"}, PLANTED);
        QCOMPARE(refused.finish(), 3);
        VERIFY_CONTAINS(refused.errors, "already running");
        QCOMPARE(waiting.finish(), 3);
        VERIFY_CONTAINS(waiting.errors, "never started");
    }

    void aStartThatIsNeverReachedGivesNoVerdict()
    {
        Program program(explore("--duration 0.1 --from " + record("--ticks 1000")), {"SLOW=1"}, PLANTED);
        QCOMPARE(program.finish(), 3);
        VERIFY_CONTAINS(program.errors, "of the 1000 that it was to start from");
    }

    void aFullDiskGivesNoVerdict()
    {
        Program program(limited("-f 400", explore("--duration 1")), {}, "sh");
        QCOMPARE(program.finish(), 3);
        VERIFY_CONTAINS(program.errors, "Cannot write");
    }

    void aKilledWorkerIsNoCrashOfTheGame()
    {
        const QTemporaryDir work;
        Program program(explore("--duration 600 --jobs 3"), {"TMPDIR=" + work.path()}, PLANTED);
        QVERIFY(eventually([&] { return workersIn(work).size() == 3; }));
        QCOMPARE(::kill(workersIn(work).front(), SIGKILL), 0);
        QVERIFY(program.says("was killed from outside"));
        QVERIFY(program.says("ticks tried"));
        program.terminate();
        QCOMPARE(program.finish(), 0);
    }

    void memoryThatIsOnlyReservedIsNoFailure()
    {
        Program program(explore("--game arena --duration 1"), {}, PLANTED);
        QCOMPARE(program.finish(), 0);
        QCOMPARE(program.errors, "");
    }

    void theSearchsOwnMemoryIsNotTheGames()
    {
        Program program(limited("-d 1500000", explore("--game bulky --jobs 1 --duration 600")), {}, "sh");
        QVERIFY(program.says("own copies of the game took too much memory"));
        program.terminate();
        QCOMPARE(program.finish(), 0);
    }

    void aLeakIsNamed()
    {
        Program program(limited("-d 1000000", explore("--game leaks --json")), {}, "sh");
        QCOMPARE(program.finish(), 1);
        const QJsonObject result = QJsonDocument::fromJson(program.output).object();
        QCOMPARE(result["kind"], "leak");
        QCOMPARE(result["events"], 1);
    }

    void aFailureThatOnlyCopiesMeetIsNotTheGames()
    {
        Program program(explore("--game shares-late --duration 600"), {}, PLANTED);
        QVERIFY(program.says("may be the doing of the game's copies"));
        program.terminate();
        QCOMPARE(program.finish(), 3);
        QVERIFY(!QFile::exists(m_found));
    }

    void aGameThatStartsOnlyOnceGivesNoVerdict()
    {
        Program program(explore("--game once"), {}, PLANTED);
        QCOMPARE(program.finish(), 3);
        VERIFY_CONTAINS(program.errors, "starts only once in a process");
    }

    void anExceptionOnTheGamesOwnThreadIsTheGames()
    {
        Program program(explore("--game threaded"), {}, PLANTED);
        QCOMPARE(program.finish(), 1);
        VERIFY_CONTAINS(program.output, "The game throws in update() at tick 3: on a thread");
    }

    void aModelBesideTheReplayIsFound()
    {
        const QTemporaryDir first;
        const QString run = m_folder.filePath("model.twreplay");
        QFile model(first.filePath("triangle.obj"));
        QVERIFY(model.open(QIODevice::WriteOnly) && model.write("v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n") > 0);
        model.close();
        QCOMPARE(Program(words("--defaults --headless --ticks 3 --record") << run << model.fileName()).finish(), 0);
        QVERIFY(model.rename(m_folder.filePath("triangle.obj")));
        QCOMPARE(Program(explore("--duration 0.1 --from " + run)).finish(), 0);
    }

    void aMisspeltNameIsPointedOutLongBeforeTheEnd()
    {
        Program wrongCase(explore("--duration 600 --fail-if X>4"), {}, PLANTED);
        QCOMPARE(wrongCase.finish(), 2);
        Program unknown(explore("--duration 600 --fail-if xx>4"), {}, PLANTED);
        QVERIFY(unknown.says("has not watched a value named \"xx\" so far. It watches: x."));
        unknown.terminate();
        unknown.finish();
    }
};

TEST_CLASS("verdicts", VerdictsTest)
#include "tst_verdicts.moc"

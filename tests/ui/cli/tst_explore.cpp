#include "program.h"

#include <QJsonArray>

using namespace testing;

class ExploreTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    QString m_found = m_folder.filePath("found.twreplay");

    /// The JSON, with the exit status added.
    static QJsonObject resultOf(const QStringList& arguments)
    {
        Program program(arguments + QStringList{"--json"}, noDisplay, PLANTED);
        const int status = program.finish();
        QJsonObject result = QJsonDocument::fromJson(program.output).object();
        result["status"] = status;
        return result;
    }
    QJsonObject explore(const QString& line) const
    {
        return resultOf(words("explore " + line) << "--output" << m_found);
    }

    static bool isActive(const QByteArray& title)
    {
        return eventually([&] {
            Program active(words("getactivewindow getwindowname"), {}, "xdotool");
            return active.finish() == 0 && active.output.startsWith(title);
        });
    }

    /// A window is active before its program has finished starting, and a menu that is opened then may not stay open.
    static bool hasRunTicks(const QString& replay)
    {
        return eventually([&] { return QFileInfo(replay).size() > 200; });
    }

private Q_SLOTS:
    void init() { QFile::remove(m_found); }

    void theTutorialsBallLeavesItsField()
    {
        Program program(words("explore --fail-if x>4 --output") << m_found, noDisplay, PLANTED);
        QCOMPARE(program.finish(), 1);
        QCOMPARE(program.output,
                 "At tick 30 the game meets the condition x>4.\nTo get there:\n  hold Right from tick 1 to 30\n");
        QVERIFY2(!program.errors.contains("QFSFileEngine"), qPrintable(program.errors));
        Program check({"verify", m_found}, {}, PLANTED);
        QCOMPARE(check.finish(), 0);
        VERIFY_CONTAINS(check.output, "all 30 ticks give the same scenes");
    }

    void eachKindOfFailureIsFoundAndShrunk_data()
    {
        QTest::addColumn<QString>("kind");
        QTest::addColumn<int>("mostEvents");
        QTest::newRow("lock") << "exception" << 14;
        QTest::newRow("lock-uncopyable") << "exception" << 14;
        QTest::newRow("chord") << "nan" << 2;
        QTest::newRow("late") << "crash" << 3;
    }
    void eachKindOfFailureIsFoundAndShrunk()
    {
        QFETCH(QString, kind);
        QFETCH(int, mostEvents);
        const QJsonObject found = explore(QString("--game ") + QTest::currentDataTag());
        QVERIFY(found["status"] == 1 && found["found"] == true && found["deterministic"] == true);
        QCOMPARE(found["kind"], kind);
        QVERIFY2(found["events"].toInt() <= mostEvents, QJsonDocument(found).toJson().constData());
        const QJsonObject again =
            resultOf({"shrink", m_found, m_folder.filePath("again.twreplay"), "--duration", "0.001"});
        QVERIFY(again["status"] == 0 && again["cause"] == found["cause"]);
    }

    void itStartsFromTheEndOfAReplay()
    {
        const QString start = m_folder.filePath("start.twreplay");
        QCOMPARE(Program(words("--defaults --headless --speed max --ups 60 --ticks 500 --record") << start, {}, PLANTED)
                     .finish(),
                 0);
        QCOMPARE(explore("--fail-if x<-4 --from " + start)["inputs"].toArray(),
                 QJsonArray{"hold Left from tick 1 to 61"});
        QCOMPARE(resultOf({"explore", "--from", start, "--output", start})["status"], 2);
        const QJsonObject sound = resultOf({"shrink", start, m_folder.filePath("none.twreplay")});
        QVERIFY(sound["status"] == 1 && sound["found"] == false && !QFile::exists(m_folder.filePath("none.twreplay")));
    }

    void aCrashsOwnReplayIsShrunk()
    {
        const QString crash = m_folder.filePath("crash.twreplay");
        QVERIFY(Program(words("--defaults --headless --game late --ups 1000 --param after=1000 --record") << crash,
                        {"BUSY_PLAYER=1"}, PLANTED)
                    .finish() != 0);
        const QJsonObject result = resultOf({"shrink", crash, m_found});
        QVERIFY(result["status"] == 0 && result["events"] == 3 && result["tick"] == 1001);
    }

    void hiddenStateIsNamed()
    {
        const QJsonObject result = explore("--game leaky");
        QCOMPARE(result["found"], true);
        QCOMPARE(result["deterministic"], false);
        QCOMPARE(Program({"verify", m_found}, {}, PLANTED).finish(), 1);
    }

    void aSoundGameGivesNothingAndAMisspeltNameIsAnError()
    {
        const QJsonObject result = explore("--duration 1");
        QVERIFY(result["status"] == 0 && result["found"] == false && result["cause"].isNull() &&
                result["ticks_tried"].toDouble() > 0);
        QVERIFY(!QFile::exists(m_found));
        for (const char* wrong : {"--duration 1 --fail-if y>4", "--fail-if x", "--game none", "--param none=1"})
            QCOMPARE(explore(wrong)["status"], 2);
    }

    void anInterruptionKeepsTheBestSoFar()
    {
        const QTemporaryDir work;
        Program program(words("explore --game devices --output") << m_found, {"TMPDIR=" + work.path()}, PLANTED);
        QVERIFY(program.says("shrinking a failure"));
        program.terminate();
        QCOMPARE(program.finish(), 1);
        QVERIFY(program.output.contains("hangs in input()") && QFile::exists(m_found) && QDir(work.path()).isEmpty());
    }

    void theToolsMenuOpensWhatItFindsJustBeforeTheFailure()
    {
        const QString values = m_folder.filePath("values.csv");
        const QTemporaryDir work;
        Program program(words("--defaults --values") << values << "--record" << work.filePath("run"),
                        {"TMPDIR=" + work.path()}, PLANTED);
        QVERIFY(hasRunTicks(work.filePath("run")));
        const auto search = [&](const QString& condition) {
            return isActive("ball") && QProcess::execute("xdotool", words("key alt+t sleep 0.3 key b")) == 0 &&
                   isActive("Find a bug") && QProcess::execute("xdotool", {"type", condition}) == 0 &&
                   QProcess::execute("xdotool", {"key", "Return"}) == 0;
        };
        const auto hasChildren = [&] { return !QDir(work.path()).entryList({"tickwork-explore*"}).isEmpty(); };
        QVERIFY(search("x>1e9") && eventually(hasChildren) && isActive("planted"));
        QVERIFY(QProcess::execute("xdotool", {"key", "Escape"}) == 0 && eventually([&] { return !hasChildren(); }));

        QVERIFY(search("x>4") && eventually(hasChildren) && eventually([&] { return !hasChildren(); }) &&
                isActive("ball (paused)"));
        QVERIFY(QProcess::execute("xdotool", words("sleep 1 key ctrl+q")) == 0 && program.finish() == 0);
        const QByteArray found = contentsOf(m_folder.filePath("values-2.csv"));
        QVERIFY2(found.trimmed().split('\n').back().startsWith("29,"), found.right(100).constData());
    }

    void theWindowSurvivesFindingAndCheckingAFatalMessage()
    {
        const QTemporaryDir home;
        Program program(words("--game brittle --record") << home.filePath("run"), {"XDG_DATA_HOME=" + home.path()},
                        TROUBLED);
        QVERIFY(hasRunTicks(home.filePath("run")));
        QVERIFY(isActive("brittle") && QProcess::execute("xdotool", words("key alt+t sleep 0.3 key b")) == 0);
        QVERIFY(isActive("Find a bug") && QProcess::execute("xdotool", {"key", "Return"}) == 0);
        QVERIFY(program.says("The run crashed on a message after tick 3") && isActive("brittle (paused)"));
        QVERIFY(QProcess::execute("xdotool", words("key ctrl+d sleep 1 key ctrl+q")) == 0);
        QCOMPARE(program.finish(), 0);
        QCOMPARE(QDir(home.filePath("Tickwork/troubled")).entryList({"crash-brittle-*"}).size(), 1);
    }
};

TEST_CLASS("explore", ExploreTest)
#include "tst_explore.moc"

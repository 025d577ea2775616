#include "program.h"

#include <QImage>
#include <QJsonArray>
#include <QStandardPaths>

using namespace testing;

class LogsTest : public QObject {
    Q_OBJECT

    QString write(const QString& name, const QByteArray& contents)
    {
        QDir().mkpath(QFileInfo(m_folder.filePath(name)).path());
        QFile file(m_folder.filePath(name));
        if (file.open(QIODevice::WriteOnly))
            file.write(contents);
        return file.fileName();
    }

    static QByteArray steady(const char* frameTime)
    {
        return "frame_time_ms\n" + (frameTime + QByteArray("\n")).repeated(100);
    }

    QTemporaryDir m_folder;

private Q_SLOTS:
    void severalRunsAreComparedByName()
    {
        const QStringList logs{write("old/run.csv", steady("20")), write("new/run.csv", steady("10")),
                               write("other.csv", steady("40"))};
        const QJsonArray runs = Program(words("analyze --json") + logs, noDisplay).json()["runs"].toArray();
        QCOMPARE(runs.size(), 3);
        QCOMPARE(runs[1]["name"].toString(), "new/run.csv");
        QCOMPARE(runs[2]["average_fps"].toDouble(), 25);
        Program text(words("analyze --fail-if average_fps<30") + logs, noDisplay);
        QCOMPARE(text.finish(), 1);
        VERIFY_CONTAINS(text.output, "100.0 FPS (+100.0%)");
        VERIFY_CONTAINS(text.errors, "other.csv: Failed");
    }

    void laterFilesFollowTheFirstOnesProcess()
    {
        const QByteArray start = "Application,MsBetweenPresents\ngame,10\n";
        const QJsonObject json =
            Program({"analyze", "--json", write("a.csv", start), write("b.csv", start + "browser,5\nbrowser,5\n")})
                .json();
        QCOMPARE(json["runs"][1]["process"].toString(), "game");
    }

    void aFigureThatIsNotKnownIsNullAndFailsACheck()
    {
        const QString samples = write("samples.csv", "time_s,fps\n0,60\n1,62\n2,58\n3,60\n4,60\n5,60\n");
        const QJsonObject json = Program({"analyze", "--json", samples}).json();
        QVERIFY(json["sampled"].toBool() && json["stutters"].isNull() && json["low_1_percent"]["by_mean"].isNull() &&
                json["presented"].isNull());
        Program check({"analyze", samples, "--fail-if", "displayed.average_fps<50"});
        QCOMPARE(check.finish(), 1);
        VERIFY_CONTAINS(check.errors, "does not tell displayed");
    }

    void theFirstThreeLinesGiveTheAnswer()
    {
        const QString log = TESTS_FOLDER "/inputs/logs/slow_stretch.csv";
        Program text({"analyze", log}, noDisplay);
        QCOMPARE(text.finish(), 0);
        QCOMPARE(QString(text.output).section('\n', 0, 2),
                 "52.6 FPS, with a 1% low of 25.0. game.exe (1), from PresentMon.\n"
                 "Severe: A slow stretch\n"
                 "  25.0 FPS from 7.500 s to 11.500 s, GPU-bound. The rest runs at 60.0 FPS.");
        Program plain({"analyze", write("plain.csv", steady("20"))}, noDisplay);
        QCOMPARE(plain.finish(), 0);
        VERIFY_CONTAINS(plain.output, "This log cannot tell: whether motion judders");
        for (const char* noise :
             {"not available", "skipped", "Stutters", "longest frame", "worst moment", "time to spare"})
            QVERIFY2(!(text.output + plain.output).contains(noise), noise);

        const QJsonObject json = Program({"analyze", "--json", log}).json();
        QCOMPARE(json["latency_ms"]["to_screen"]["p50"], 8);
        QCOMPARE(json["latency_ms"]["input"]["p99"], 25);
        QCOMPARE(json["present_modes"][0], (QJsonObject{{"mode", "Hardware: Independent Flip"}, {"frames", 1000}}));
        QCOMPARE(json["unused_columns"], QJsonArray{"MsCPUWait"});
        QCOMPARE(Program({"analyze", log, "--fail-if", "animation_error_ms.max>1"}).finish(), 0);
        QCOMPARE(Program({"analyze", log, "--fail-if", "average_fps<-5"}).finish(), 2);
        Program both({"analyze", log, TESTS_FOLDER "/inputs/logs/present_mode_changes.csv"}, noDisplay);
        QCOMPARE(both.finish(), 0);
        VERIFY_CONTAINS(both.output, "41.0 ms (+412.5%) worse");
    }

    void ourOwnTraceShowsTicksThatAreNotInterpolated()
    {
        const QString trace = m_folder.filePath("own.csv");
        QCOMPARE(
            Program(words("--defaults --no-docks --game dummy --ups 10 --fps 60 --interpolation off --ticks 20 --trace")
                    << trace)
                .finish(),
            0);
        const QJsonObject json = Program({"analyze", "--json", trace}).json();
        QCOMPARE(json["animation_error_is_estimate"], false);
        VERIFY_CONTAINS(QJsonDocument(json["findings"].toArray()).toJson(), "seems to run at 10.0 UPS");
    }

    void theReportStandsAloneAndKeepsTextAsText()
    {
        const QByteArray rows = QByteArray("<img src=x>,10\n").repeated(50'000);
        const QString log = write("<i>.csv", "//GameName=a\n//GPU=<script>\"Card\"\nApplication,MsBetweenPresents\n" +
                                                 rows + "<img src=x>,90\n" + rows);
        const QString page = m_folder.filePath("report.html");
        QCOMPARE(Program({"analyze", log, write("b.csv", steady("20")), "--html", page}, noDisplay).finish(), 0);
        const QString html = contentsOf(page);
        for (const char* part :
             {"&lt;script&gt;", "&lt;img src=x&gt;", "&lt;i&gt;.csv", "<polyline", "One hitch", "50.0 FPS (-50.0%)"})
            QVERIFY2(html.contains(part), part);
        QVERIFY(!html.contains(QRegularExpression("<(script|img|i|link)\\b|https?:|url\\(")));
        QVERIFY(html.size() < 100'000);
        QCOMPARE(Program({"analyze", log, "--html", log}).finish(), 2);
    }

    void openingALogBuildsNoEngine()
    {
        const QString picture = m_folder.filePath("logs.png");
        Program program(words("--defaults --duration 1 --screenshot-window")
                        << picture << write("a.csv", steady("20")));
        // An engine has a thread from its start, even in a pause.
        bool sawProgram = false;
        bool sawEngine = false;
        QVERIFY(eventually([&] {
            sawProgram |= hasThread(program, "tickwork");
            sawEngine |= hasThread(program, "GAME_LOOP");
            return program.state() == QProcess::NotRunning;
        }));
        QCOMPARE(program.finish(), 0);
        QVERIFY(sawProgram && !sawEngine);
        QCOMPARE(QImage(picture).width(), 1200);
    }

    void aLogThatCannotBeReadBringsTheWindowWithItsMessage()
    {
        const QString picture = m_folder.filePath("window.png");
        Program program(words("--defaults --duration 0.3 --screenshot-window") << picture << write("empty.csv", ""));
        QCOMPARE(program.finish(), 0);
        QCOMPARE(program.errors.count("it is empty"), 1);
        QVERIFY(!QImage(picture).isNull());
    }

    void aReportBesideALogIsOfAPausedGame()
    {
        const QJsonObject report =
            Program(words("--defaults --duration 0.3 --report -") << write("a.csv", steady("20"))).json();
        QCOMPARE(report["ticks"].toInt(-1), 0);
    }

    void measureSaysWhatIsMissing()
    {
        Program program(words("measure -- glxgears"), {"PATH=" + m_folder.path()});
        QCOMPARE(program.finish(), 1);
        VERIFY_CONTAINS(program.errors, "apt install mangohud");
        QCOMPARE(Program({"measure"}).finish(), 2);
    }

    /// The stand-in writes its log as the frames come, as MangoHud does after 0.6.8.
    void measurePassesArgumentsAsTheyAre()
    {
        const QString standIn =
            write("bin/mangohud",
                  "#!/bin/sh\nfolder=${MANGOHUD_CONFIG#output_folder=}\n"
                  "printf 'fps,frametime\\n50,20\\n50,20\\n50,2' > \"${folder%%,*}/a_1_2.csv\"\nexec \"$@\"\n");
        QFile::setPermissions(standIn, QFile::ReadOwner | QFile::ExeOwner);
        Program program({"measure", "--json", "--output", m_folder.filePath("out.csv"), "--", "printf", "[%s]\\n",
                         "a b;$HOME", "--language", "xx"},
                        {"PATH=" + m_folder.filePath("bin") + ':' + qEnvironmentVariable("PATH")});
        QCOMPARE(program.json()["average_fps"].toDouble(), 50);
        VERIFY_CONTAINS(program.errors, "[a b;$HOME]\n[--language]\n[xx]\n");
    }

    void glxgearsIsMeasured_data()
    {
        QTest::addColumn<QStringList>("arguments");
        QTest::newRow("for a second") << words("--duration 1 -- glxgears");
        QTest::newRow("until it ends") << words("-- timeout 5 glxgears");
    }
    void glxgearsIsMeasured()
    {
        QFETCH(QStringList, arguments);
        if (QStandardPaths::findExecutable("mangohud").isEmpty() ||
            QStandardPaths::findExecutable("glxgears").isEmpty())
            QSKIP("mangohud and mesa-utils are not both installed.");
        const QString log = m_folder.filePath("gears.csv");
        const QJsonObject json = Program(QStringList{"measure", "--json", "--output", log} + arguments).json();
        QCOMPARE(json["source"].toString(), "MangoHud");
        QVERIFY(json["frames"].toInt() > 5 && !json["sampled"].toBool());
        QCOMPARE(Program({"analyze", "--json", log}).json(), json);
    }
};

TEST_CLASS("logs", LogsTest)
#include "tst_logs.moc"

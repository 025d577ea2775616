#include "program.h"

#include <QImage>

#include <csignal>

using namespace testing;

class RunTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eitherViewRunsAndTakesScreenshots()
    {
        const QTemporaryDir folder;
        for (const QString view : {"widget", "direct"}) {
            const QStringList files{"--screenshot", folder.filePath("view.png"), "--screenshot-window",
                                    folder.filePath("window.png")};
            const QJsonObject report =
                Program(words("--defaults --ticks 15 --report - --view " + view.toUpper()) + files).json();
            QCOMPARE(report["view"], view);
            QVERIFY(report["frames"].toInt() > 0);
            const QImage picture(files[1]);
            const QImage window(files[3]);
            QCOMPARE(picture.size(), QSize(600, 480));
            QCOMPARE(window.pixelColor(window.width() / 2, 80), picture.pixelColor(300, 10));
        }
        QCOMPARE(Program(words("--view sideways")).finish(), 2);
    }

    void aShaderThatDoesNotCompileWarnsOnce()
    {
        for (const QString view : {"widget", "direct"}) {
            // Mesa's cache would pass a shader that an earlier run had compiled, and then crash in linking it.
            Program program(
                words("--defaults --no-docks --ticks 15 --view " + view),
                {"MESA_GL_VERSION_OVERRIDE=3.3", "MESA_GLSL_VERSION_OVERRIDE=150", "MESA_SHADER_CACHE_DISABLE=true"});
            QCOMPARE(program.finish(), 0);
            QCOMPARE(program.errors.count("the built-in renderer failed"), 1);
        }
    }

    void theLoopThreadKeepsARaisedPriority()
    {
        QProcess program;
        program.start("nice", words("-n -5") << PROGRAM << words("--defaults --no-docks --view direct"));
        const auto nicenessOf = [&](const char* thread) { return threadStat(program, thread).split(' ').value(18); };
        for (const char* thread : {"GAME_LOOP", "FRAME_THREAD", "REPLAY_WRITER"}) {
            QVERIFY2(eventually([&] { return hasThread(program, thread); }), thread);
            // Without the privilege, all stay at 0.
            QCOMPARE(nicenessOf(thread), nicenessOf("tickwork"));
        }
        program.terminate();
        QVERIFY(program.waitForFinished());
    }

    void worksWithNoDisplay()
    {
        for (const auto& [line, expected] :
             {std::pair("--help", "--max-lag"), {"--version", "Tickwork 2."}, {"games", "count (0 to 1000000"}}) {
            Program program(words(line), noDisplay);
            QCOMPARE(program.finish(), 0);
            VERIFY_CONTAINS(program.output, expected);
        }
        const QJsonObject report =
            Program(words("--defaults --headless --speed max --ticks 500 --report -"), noDisplay).json();
        QCOMPARE(report["ticks"], 500);
        QVERIFY(report["fps"].isNull() && report["vsync"].isNull() && report["frames"].isNull());
        QVERIFY(Program(words("--defaults --headless --ticks 1 --report -"), noDisplay).json()["ups"].isNull());
    }

    void wrongUsageNamesTheOptionAndItsRange_data()
    {
        QTest::addColumn<QString>("message");
        QTest::newRow("--ups 0") << "--ups: \"0\" is not a rate from 1 to 10000";
        QTest::newRow("--fps 2000") << "from 1 to 1000";
        QTest::newRow("--speed fast") << "from 0.01 to 100 (or max)";
        QTest::newRow("--game chess") << "is not one of cubes, dummy";
        QTest::newRow("--param count=2000000") << "--param count";
        QTest::newRow("--param size=1") << "it has: count";
        QTest::newRow("--frobnicate") << "frobnicate";
        QTest::newRow("--headless --screenshot a.png") << "needs a window";
        QTest::newRow("a.stl --record ./a.stl") << "--record would overwrite ./a.stl, which is an input";
        QTest::newRow("replay a --report a") << "which is an input";
        QTest::newRow("--report a.json --trace a.json") << "which is also given to --report";
        QTest::newRow("--record -") << "needs a file's name";
        QTest::newRow("--game model --param file=") << "needs a file's name";
        QTest::newRow("--game breakout a.stl") << "breakout cannot open a.stl, but model can";
        QTest::newRow("simulate --process a") << "needs --capture";
    }
    void wrongUsageNamesTheOptionAndItsRange()
    {
        QFETCH(QString, message);
        Program program(words(QTest::currentDataTag()), noDisplay);
        QCOMPARE(program.finish(), 2);
        VERIFY_CONTAINS(program.errors, message);
    }

    void aMissingDisplayOrGlIsAMessage()
    {
        for (const auto& [variables, message] :
             {std::pair(noDisplay, "display"),
              {{"QT_QPA_PLATFORM=offscreen"}, "offscreen"},
              {{"MESA_GL_VERSION_OVERRIDE=2.1", "MESA_GLES_VERSION_OVERRIDE=2.0"}, "OpenGL 3.3"},
              {{"QT_XCB_GL_INTEGRATION=none"}, "OpenGL 3.3"}}) {
            Program program(words("--defaults --duration 1"), variables);
            QCOMPARE(program.finish(), 1);
            VERIFY_CONTAINS(program.errors, message);
        }
    }

    void aWindowedRunLeavesItsFiles()
    {
        const QTemporaryDir folder;
        const QString view = folder.filePath("vue é.png");
        const QString window = folder.filePath("window.png");
        const QJsonObject report = Program(words("--defaults --no-docks --size 200x150 --ticks 30 --report -")
                                               << "--screenshot" << view << "--screenshot-window" << window,
                                           {"QT_SCALE_FACTOR=2"})
                                       .json();
        QCOMPARE(report["ticks"], 30);
        QVERIFY(report["frames"].toInt() > 0);
        QCOMPARE(report["vsync"], (QJsonObject{{"requested", true}, {"effective", false}}));
        QCOMPARE(QImage(view).size(), QSize(400, 300));
        QCOMPARE(QImage(window).size(), QSize(400, 300));
    }

    void signalsEndARunCleanly()
    {
        for (const int signal : {SIGINT, SIGTERM}) {
            Program program(words("--defaults --report -") << (signal == SIGINT ? "--headless" : "--no-docks"));
            QVERIFY(eventually([&] { return hasThread(program, "GAME_LOOP"); }));
            kill(static_cast<pid_t>(program.processId()), signal);
            QCOMPARE(program.json()["game"], "cubes");
            QCOMPARE(program.exitCode(), 0);
        }
    }

    void anUnreadableModelIsAFailure()
    {
        for (const char* mode : {"--headless", "--no-docks"}) {
            Program program(words("--defaults --game model --param file=/no/such.obj") << mode);
            QCOMPARE(program.finish(), 1);
            VERIFY_CONTAINS(program.errors, "/no/such.obj: No such file");
        }
    }

    void anUnwritableReportIsAFailure()
    {
        for (const char* path : {"/no/such/folder/report.json", "/dev/full"}) {
            Program program(words("--defaults --headless --ticks 1 --report") << path);
            QCOMPARE(program.finish(), 1);
            VERIFY_CONTAINS(program.errors, path);
        }
    }
};

TEST_CLASS("run", RunTest)
#include "tst_run.moc"

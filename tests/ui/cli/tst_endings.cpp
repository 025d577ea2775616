#include "program.h"

#include <QStandardPaths>

#include <csignal>

using namespace testing;

/// However the program ends, its files are whole, and it leaves no process and no work folder.
class EndingsTest : public QObject {
    Q_OBJECT

    QString pathOf(const QString& name) const { return m_folder->path() + '/' + name; }

    QString script(const QString& name, const QByteArray& commands) const
    {
        QDir().mkpath(QFileInfo(pathOf(name)).path());
        QFile file(pathOf(name));
        if (file.open(QIODevice::WriteOnly))
            file.write("#!/bin/sh\n" + commands + '\n');
        file.setPermissions(QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        return file.fileName();
    }

    /// A program that never ends, and has started another that does not either.
    QByteArray stuck() const { return "sleep 600 & echo $$ $! >'" + pathOf("pids").toUtf8() + "'; wait"; }
    bool hasStarted() const
    {
        return eventually([&] { return contentsOf(pathOf("pids")).endsWith('\n'); });
    }

    bool leavesNothing() const
    {
        const QByteArrayList pids = contentsOf(pathOf("pids")).simplified().split(' ');
        const auto isAlive = [](const QByteArray& pid) {
            const QByteArray state = contentsOf("/proc/" + pid + "/stat");
            return !pid.isEmpty() && !state.isEmpty() && !state.contains(") Z");
        };
        return eventually(
            [&] { return std::none_of(pids.begin(), pids.end(), isAlive) && QDir(pathOf("tmp")).isEmpty(); });
    }

    static bool isRunning(const QString& script)
    {
        const QStringList processes = QDir("/proc").entryList({"[0-9]*"}, QDir::Dirs);
        return std::any_of(processes.begin(), processes.end(), [&](const QString& pid) {
            return contentsOf("/proc/" + pid + "/cmdline").contains(script.toUtf8());
        });
    }

    QStringList variables() const
    {
        return {"PATH=" + pathOf("bin") + ':' + qEnvironmentVariable("PATH"), "TMPDIR=" + pathOf("tmp")};
    }

    QString shortReplay() const
    {
        Program(words("--defaults --headless --speed max --game dummy --ticks 30 --record") << pathOf("a.twreplay"))
            .finish();
        return pathOf("a.twreplay");
    }

    static void signal(const Program& program, int number) { kill(static_cast<pid_t>(program.processId()), number); }

    static void addSignals()
    {
        QTest::addColumn<int>("number");
        QTest::newRow("SIGHUP") << SIGHUP;
        QTest::newRow("SIGKILL") << SIGKILL;
    }

    std::optional<QTemporaryDir> m_folder;

private Q_SLOTS:
    void init() { QDir(m_folder.emplace().path()).mkdir("tmp"); }

    void filesAreWrittenWhenTheTerminalOrTheDisplayGoes_data()
    {
        QTest::addColumn<QString>("view");
        QTest::addColumn<QString>("display");
        QTest::newRow("a hang-up") << "widget"
                                   << "";
        for (const char* display : {"x11", "sway"}) {
            for (const char* view : {"widget", "direct"})
                QTest::addRow("%s, %s", display, view) << view << display;
        }
        QTest::newRow("a stuck GUI thread") << "direct"
                                            << "x11";
    }
    void filesAreWrittenWhenTheTerminalOrTheDisplayGoes()
    {
        QFETCH(QString, view);
        QFETCH(QString, display);
        // This display is the test's own, and ends when its input does.
        Program server(
            {display.isEmpty() ? "x11" : display, "sh", "-c",
             "echo DISPLAY=$DISPLAY WAYLAND_DISPLAY=$WAYLAND_DISPLAY QT_QPA_PLATFORM=$QT_QPA_PLATFORM; read _"},
            {}, TESTS_FOLDER "/../scripts/with-display");
        QVERIFY(eventually([&] { return server.canReadLine(); }));
        const bool isStuck = QByteArray(QTest::currentDataTag()).contains("stuck");
        Program program(words(QString("--defaults --game %1 --no-docks --size 100x100 --view %2")
                                  .arg(isStuck ? "crasher" : "dummy", view))
                            << "--report" << pathOf("report.json") << "--trace" << pathOf("trace.csv") << "--record"
                            << pathOf("a.twreplay"),
                        words(server.readLine().trimmed()) << "STICK_GUI_THREAD=1", isStuck ? TROUBLED : PROGRAM);
        QVERIFY(!isStuck || program.says("stuck"));
        QVERIFY(eventually([&] { return QFileInfo(pathOf("a.twreplay")).size() > 200; }));
        display.isEmpty() ? signal(program, SIGHUP) : server.closeWriteChannel();
        QCOMPARE(program.finish(), display.isEmpty() ? 0 : 1);
        server.closeWriteChannel();
        server.finish();

        const int ticks = QJsonDocument::fromJson(contentsOf(pathOf("report.json")))["ticks"].toInt();
        QVERIFY(ticks > 0 && contentsOf(pathOf("trace.csv")).count('\n') > 2);
        Program check({"verify", pathOf("a.twreplay")}, {}, program.program());
        QCOMPARE(check.finish(), 0);
        QCOMPARE(check.errors, "");
        VERIFY_CONTAINS(check.output, QString("all %1 ticks").arg(ticks));
    }

    void measureKeepsItsLogAndEndsItsProgram_data() { addSignals(); }
    void measureKeepsItsLogAndEndsItsProgram()
    {
        QFETCH(int, number);
        script("bin/mangohud",
               "folder=${MANGOHUD_CONFIG#output_folder=}\n"
               "printf 'fps,frametime\\n50,20\\n50,20\\n' >\"${folder%%,*}/.game_1_2.csv\"\nexec \"$@\"");
        Program program({"measure", "--json", "--output", pathOf("out.csv"), "--", script("game", stuck())},
                        variables());
        QVERIFY(hasStarted());
        signal(program, number);
        program.finish();
        QVERIFY(leavesNothing());
        const QString log = pathOf(number == SIGKILL ? "out.csv.unfinished.csv" : "out.csv");
        QCOMPARE(Program({"analyze", "--json", log}).json()["average_fps"].toDouble(), 50);
        QVERIFY(number == SIGKILL || program.errors.contains("The log of .game is in"));
    }

    void aStuckFfmpegIsEnded_data() { addSignals(); }
    void aStuckFfmpegIsEnded()
    {
        QFETCH(int, number);
        script("bin/ffmpeg", stuck());
        Program program({"render", shortReplay(), pathOf("tmp/out.gif")}, variables());
        QVERIFY(hasStarted());
        signal(program, number);
        program.finish();
        QVERIFY(leavesNothing());
    }

    void aProgramGoesThoughWeAreKilledAsItStarts()
    {
        script("bin/ffmpeg", "kill -KILL $PPID; " + stuck());
        // The janitor may be quicker than the script, so it is the script's name that shows whether it has gone.
        Program program({"render", shortReplay(), pathOf("tmp/out.gif")}, variables());
        program.finish();
        QCOMPARE(program.exitStatus(), QProcess::CrashExit);
        QVERIFY(eventually([&] { return !isRunning(pathOf("bin/ffmpeg")); }));
        QVERIFY(leavesNothing());
    }

    void aWatchedBuildGoesWithItsSupervisor_data() { addSignals(); }
    void aWatchedBuildGoesWithItsSupervisor()
    {
        QFETCH(int, number);
        Program program(words("--defaults --headless --watch --record") << pathOf("a.twreplay"), variables());
        QVERIFY(eventually([&] { return QFileInfo(pathOf("a.twreplay")).size() > 0; }));
        signal(program, number);
        program.finish();
        QVERIFY(leavesNothing());
        // The build has let go of its file, and has finished it.
        Program check({"verify", pathOf("a.twreplay")});
        QCOMPARE(check.finish(), 0);
        QCOMPARE(check.errors, "");
    }

    void measureDoesNotOverwriteWhatItRuns()
    {
        script("bin/mangohud", "exec \"$@\"");
        const QString game = script("game", "true");
        for (const QStringList& command : {QStringList{game}, QStringList{"sh", game}})
            QCOMPARE(Program(QStringList{"measure", "--output", game, "--"} + command, variables()).finish(), 2);
        QVERIFY(contentsOf(game).startsWith("#!"));
    }

    void measureCopesWithOddNames()
    {
        const QString gears = QStandardPaths::findExecutable("glxgears");
        if (gears.isEmpty() || QStandardPaths::findExecutable("mangohud").isEmpty())
            QSKIP("mangohud and mesa-utils are not both installed.");
        QVERIFY(QFile::copy(gears, pathOf(".gears")) && QDir().mkdir(pathOf("a,b:c")));
        Program program({"measure", "--json", "--duration", "1", "--output", pathOf("out.csv"), "--", pathOf(".gears")},
                        {"TMPDIR=" + pathOf("a,b:c")});
        QVERIFY(program.json()["frames"].toInt() > 5);
        VERIFY_CONTAINS(program.errors, "The log of .gears is in");
    }

    void aNameThatStartsWithAColonIsAFile()
    {
        QVERIFY(QFile::copy(TESTS_FOLDER "/inputs/logs/own_seconds.csv", pathOf(":a.csv")));
        Program program({"-C", m_folder->path(), PROGRAM, "analyze", ":a.csv", "--html", ":a.html"}, {}, "env");
        QCOMPARE(program.finish(), 0);
        VERIFY_CONTAINS(program.output, "Timed by the column");
        QVERIFY(QFile::exists(pathOf(":a.html")));
    }

    void anMp4PlaysEverywhereWithOrWithoutX264()
    {
        const QString ffmpeg = QStandardPaths::findExecutable("ffmpeg");
        if (ffmpeg.isEmpty())
            QSKIP("ffmpeg is not installed.");
        for (const QString codec : {"h264", "mpeg4"}) {
            if (codec == "mpeg4")
                script("bin/ffmpeg", "case \"$*\" in *-encoders) exit ;; esac; exec '" + ffmpeg.toUtf8() + "' \"$@\"");
            QCOMPARE(Program({"render", shortReplay(), pathOf("a.mp4"), "--size", "101x51"}, variables()).finish(), 0);
            const QJsonValue video = Program(words("-v error -show_streams -of json") << pathOf("a.mp4"), {}, "ffprobe")
                                         .json()
                                         .value("streams")[0];
            QCOMPARE(video["codec_name"].toString(), codec);
            QCOMPARE(video["pix_fmt"].toString(), "yuv420p");
            QCOMPARE(QSize(video["width"].toInt(), video["height"].toInt()), QSize(102, 52));
            QCOMPARE(video["color_space"].toString(), "bt709");
            QCOMPARE(video["color_transfer"].toString(), "iec61966-2-1");
        }
    }
};

TEST_CLASS("endings", EndingsTest)
#include "tst_endings.moc"

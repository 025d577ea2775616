#include "program.h"

#include <QRandomGenerator>
#include <QRegularExpression>

#include <csignal>
#include <sys/resource.h>

using namespace testing;

namespace {

struct Crash {
    int signal = 0;
    QString tick;
    QString replay;
};

Crash crashOf(const QStringList& arguments, const QStringList& variables = {})
{
    Program program(arguments, variables, TROUBLED);
    program.finish();
    const auto find = [&](const char* pattern) {
        return QRegularExpression(pattern).match(program.errors).captured(1);
    };
    return {program.exitStatus() == QProcess::CrashExit ? program.exitCode() : 0, find("crashed in .* at tick (\\d+)"),
            find("The run is in (.*)")};
}

} // namespace

/// No run is lost.
class CrashTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    QStringList m_home{"XDG_DATA_HOME=" + m_folder.filePath("data")};

private Q_SLOTS:
    void initTestCase()
    {
        const rlimit noCores{0, 0};
        setrlimit(RLIMIT_CORE, &noCores);
    }

    void everyCrashLeavesAReplayThatCrashesAgainInItsTick()
    {
        constexpr std::array signalOf{SIGSEGV, SIGABRT, SIGSEGV, SIGFPE};
        const QStringList paces{"--speed max", "--ups 1000", "--ups 200 --speed 8", "--ups 100 --prediction on",
                                "--ups 10000"};
        const std::array mostTicks{30'000, 40, 60, 4, 400};
        QRandomGenerator random(14);
        for (int trial = 0; trial < 100; ++trial) {
            const auto pace = static_cast<std::size_t>(trial % 5);
            // A fast game is not rendered in every tick, so where its `render` crashes is not fixed.
            const int how = pace == 3 ? trial / 5 % 4 : trial / 5 % 3;
            QStringList arguments = words(QString("--defaults --headless --param how=%1 --param at=%2 ")
                                              .arg(how)
                                              .arg(random.bounded(mostTicks.at(pace)) + 1) +
                                          paces[trial % 5]);
            if (trial % 7 == 0)
                arguments << "--record" << m_folder.filePath("own.twreplay");
            const Crash first = crashOf(arguments, m_home);
            QVERIFY2(!first.tick.isEmpty() && !first.replay.isEmpty(), qPrintable(arguments.join(' ')));
            QCOMPARE(first.signal, signalOf.at(static_cast<std::size_t>(how)));
            QCOMPARE(first.replay.endsWith("own.twreplay"), trial % 7 == 0);

            const Crash again = crashOf(words("replay --defaults --headless --speed max") << first.replay, m_home);
            QVERIFY2(again.signal == first.signal && again.tick == first.tick, qPrintable(arguments.join(' ')));
        }
        const QDir kept(m_folder.filePath("data/Tickwork/troubled"));
        QVERIFY(kept.entryList({"crash-*"}).size() >= 10 && kept.entryList({"crash-*"}).size() <= 30);
        QCOMPARE(kept.entryList({"run-*"}).size(), 0);
    }

    void theWindowOpensACrashJustBeforeIt()
    {
        const Crash crash = crashOf(words("--defaults --no-docks --ups 200 --param at=20"), m_home);
        Program check({"verify", crash.replay}, m_home, TROUBLED);
        QCOMPARE(check.finish(), 1);
        VERIFY_CONTAINS(check.errors, "still fails. The game crashes in update() at tick " + crash.tick);
        const QString before = QString::number(crash.tick.toInt() - 1);
        QCOMPARE(Program(words("replay --defaults --no-docks --duration 0.2 --seek") << before << crash.replay, m_home,
                         TROUBLED)
                     .finish(),
                 0);
    }

    void theCommandLineStopsShortOfACrash_data()
    {
        QTest::addColumn<QString>("command");
        QTest::newRow("a live run") << "--defaults --headless --ups 200 --param at=20 --record";
        QTest::newRow("a search's tick") << "explore --param at=20 --output";
        QTest::newRow("a search's message") << "explore --game brittle --output";
    }
    void theCommandLineStopsShortOfACrash()
    {
        QFETCH(QString, command);
        const QString replay = m_folder.filePath("touched.twreplay");
        Program maker(words(command) << replay, m_home, TROUBLED);
        maker.finish();
        const int safe = QRegularExpression("--seek (\\d+)").match(maker.errors).captured(1).toInt();
        QVERIFY2(safe >= 3, qPrintable(maker.errors));

        for (const QString& seek : {QString(), "--seek=" + QString::number(safe)}) {
            Program window(words("--defaults --no-docks --report - " + seek) << replay, m_home, TROUBLED);
            QVERIFY(window.says("so this stops just before"));
            window.terminate();
            QCOMPARE(window.finish(), 0);
        }
        const QString csv = m_folder.filePath("touched.csv");
        QCOMPARE(Program({"replay", replay, "--values", csv}, m_home, TROUBLED).finish(), 1);
        QCOMPARE(contentsOf(csv).count('\n'), safe + 1);
        const QTemporaryDir frames;
        Program video({"render", replay, frames.path(), "--size", "16x16"}, m_home, TROUBLED);
        QCOMPARE(video.finish(), 0);
        VERIFY_CONTAINS(video.errors, "so this stops just before");
        QCOMPARE(Program({"verify", replay}, m_home, TROUBLED).finish(), 1);
        for (const QString& seek : {QString(), "--seek=" + QString::number(safe)})
            QVERIFY(crashOf(words("--defaults --headless " + seek) << replay, m_home).signal != 0);
    }

    void aCrashInCleanupCostsNoTick()
    {
        const Crash crash =
            crashOf(words("--defaults --headless --game brittle --param ends-badly=on --ticks 6"), m_home);
        const QString csv = m_folder.filePath("whole.csv");
        QCOMPARE(Program({"replay", crash.replay, "--values", csv}, m_home, TROUBLED).finish(), 0);
        QCOMPARE(contentsOf(csv).count('\n'), 7);
        Program check({"verify", crash.replay}, m_home, TROUBLED);
        QCOMPARE(check.finish(), 1);
        VERIFY_CONTAINS(check.errors, "crashes in cleanup()");
        QCOMPARE(crashOf(words("--defaults --headless") << crash.replay, m_home).signal, SIGABRT);
    }

    void aCrashSaysHowToGetItsValues()
    {
        const QString csv = m_folder.filePath("50% lost.csv");
        Program program(words("--defaults --headless --param at=2 --values") << csv, m_home, TROUBLED);
        program.finish();
        const QString advice = QRegularExpression("run: troubled (.*)").match(program.errors).captured(1);
        QCOMPARE(Program(QProcess::splitCommand(advice), m_home, TROUBLED).finish(), 1);
        QVERIFY(contentsOf(csv).startsWith("tick,time,height\n1,"));
    }

    void aSavedValueOrGameCannotCrashEveryStart()
    {
        const QTemporaryDir config;
        const QStringList home = m_home + QStringList{"XDG_CONFIG_HOME=" + config.path()};
        QVERIFY(QDir(config.path()).mkdir("Tickwork"));
        QFile settings(config.filePath("Tickwork/troubled.ini"));
        QVERIFY(settings.open(QIODevice::WriteOnly) &&
                settings.write("[game-brittle]\nbad=1\n[window]\ngame=brittle\n") > 0);
        settings.close();
        const QStringList start = words("--no-docks --ticks 2 --report -");
        QCOMPARE(crashOf(start, home).signal, SIGABRT);
        Program second(start, home, TROUBLED);
        QCOMPARE(second.json()["game"], "brittle");
        VERIFY_CONTAINS(second.errors, "starts without its saved values: bad=1");
        VERIFY_CONTAINS(contentsOf(settings.fileName()), "+game=brittle +param.bad=1");
        Program third(start, home, TROUBLED);
        QCOMPARE(third.finish(), 0);
        QVERIFY(!third.errors.contains("crashed"));

        // With no saved value to blame, it is the game that must not open by itself.
        QCOMPARE(crashOf(start + words("--game brittle --param bad=on"), home).signal, SIGABRT);
        Program fourth(start, home, TROUBLED);
        QCOMPARE(fourth.json()["game"], "crasher");
        VERIFY_CONTAINS(fourth.errors, "brittle crashed as it last started");
    }

    void aGameThatQuitsEndsItsProgramWithItsFiles()
    {
        const QString replay = m_folder.filePath("quit.twreplay");
        for (const auto& [option, variable] : {std::pair("--headless", "PLAYER"), {"", "PLAYER"}, {"", "PLAYER=1"}}) {
            Program program(words(QString("--defaults --game leaver --report - ") + option) << "--record" << replay,
                            m_home + QStringList{variable}, TROUBLED);
            QCOMPARE(program.finish(), 0);
            QCOMPARE(program.json()["ticks"], 5);
            Program check({"verify", replay}, {}, TROUBLED);
            QCOMPARE(check.finish(), 0);
            VERIFY_CONTAINS(check.output, "all 5 ticks");
        }
        const QStringList search = words("explore --game leaver --duration 1 --json --output") << replay;
        QCOMPARE(Program(search, {}, TROUBLED).json()["found"], false);
        Program exits(search + words("--param exits=on"), {}, TROUBLED);
        QCOMPARE(exits.finish(), 1);
        VERIFY_CONTAINS(exits.output, "calls exit(0) in update() at tick 5");
        VERIFY_CONTAINS(exits.output, R"("kind": "exit")");
    }

    void aProgramsOwnHandlerIsCalledAfterOursWithTheRealFault()
    {
        for (const auto& [how, status] : {std::pair("how=0", 42), {"how=4", 43}}) {
            Program program(words("--defaults --headless --param at=1 --param") << how,
                            m_home + QStringList{"OWN_HANDLER=1"}, TROUBLED);
            QCOMPARE(program.finish(), status);
            VERIFY_CONTAINS(program.errors, "The run is in");
        }
    }

    void anOverflowOnTheGuiThreadLeavesItsReplay()
    {
        const Crash crash = crashOf(words("--defaults --headless"), m_home + QStringList{"OVERFLOW_GUI_THREAD=1"});
        QCOMPARE(crash.signal, SIGSEGV);
        QCOMPARE(Program({"verify", crash.replay}, {}, TROUBLED).finish(), 0);
    }

    void verifySaysWhyACrashedTickHasNoHash()
    {
        // The build with the letter C aborts in its fifth tick, and the usual one does not.
        QFile build(m_folder.filePath("aborts"));
        QVERIFY(build.open(QIODevice::WriteOnly) && build.write(contentsOf(TROUBLED) + 'C') > 0);
        build.setPermissions(QFile::ReadOwner | QFile::ExeOwner);
        build.close();
        const QString replay = m_folder.filePath("aborted.twreplay");
        Program(words("--defaults --headless --record") << replay, m_home, build.fileName()).finish();
        Program check({"verify", replay}, {}, TROUBLED);
        QCOMPARE(check.finish(), 0);
        VERIFY_CONTAINS(check.errors, "crashed at tick 5, and no longer does");
        VERIFY_CONTAINS(check.output, "Nothing after tick 4 could be compared");
    }

    void aRunThatIsStillGoingOnIsNotPruned()
    {
        const QStringList home{"XDG_DATA_HOME=" + m_folder.filePath("busy")};
        const QDir runs(m_folder.filePath("busy/Tickwork/tickwork"));
        Program slow(words("--headless --game breakout"), home);
        QVERIFY(eventually([&] { return !runs.entryList({"run-breakout*"}).isEmpty(); }));
        kill(static_cast<pid_t>(slow.processId()), SIGSTOP);
        for (int run = 0; run < 11; ++run)
            QCOMPARE(Program(words("--headless --speed max --game dummy --ticks 9"), home).finish(), 0);
        QCOMPARE(runs.entryList({"run-breakout*"}).size(), 1);
        slow.kill();
        slow.finish();
    }

    void theLastRunsAreKept()
    {
        for (int run = 0; run < 12; ++run)
            QCOMPARE(Program(words("--headless --speed max --game dummy --ticks 9"), m_home).finish(), 0);
        const QFileInfoList kept = QDir(m_folder.filePath("data/Tickwork/tickwork")).entryInfoList(QDir::Files);
        // Ten, and the run that last made room.
        QCOMPARE(kept.size(), 11);
        Program check({"verify", kept.front().filePath()});
        QCOMPARE(check.finish(), 0);
        VERIFY_CONTAINS(check.output, "all 9 ticks");
    }

    void verifyFindsHiddenStateAndSaysWhat()
    {
        const QString path = m_folder.filePath("gambler.twreplay");
        QCOMPARE(
            Program(words("--defaults --headless --speed max --game gambler --ticks 20 --record") << path, {}, TROUBLED)
                .finish(),
            0);
        Program check({"verify", path}, {}, TROUBLED);
        QCOMPARE(check.finish(), 1);
        VERIFY_CONTAINS(check.errors,
                        QRegularExpression("Two runs differ at tick 7: vy is [0-9.]+, and was [0-9.]+.*hidden state"));
    }

    void aFileIsRecordedIntoByOneRunOnly()
    {
        const QString path = m_folder.filePath("shared.twreplay");
        Program first(words("--defaults --headless --record") << path);
        QVERIFY(eventually([&] { return QFileInfo(path).size() > 100; }));
        for (const char* option : {"--record", "--report"}) {
            Program second(words("--defaults --headless --ticks 1") << option << path);
            QCOMPARE(second.finish(), 1);
            VERIFY_CONTAINS(second.errors, "a run is being recorded into it");
        }
        first.terminate();
        QVERIFY(first.finish() == 0 && Program({"verify", path}).finish() == 0);
    }

    void noTemporaryFolderIsNeeded()
    {
        const QString path = m_folder.filePath("long.twreplay");
        const QStringList noFolder{"TMPDIR=/proc/none"};
        QCOMPARE(
            Program(words("--defaults --headless --game dummy --speed max --ticks 1500000 --record") << path, noFolder)
                .finish(),
            0);
        Program check({"verify", path}, noFolder);
        QCOMPARE(check.finish(), 0);
        VERIFY_CONTAINS(check.output, "all 1500000 ticks");
    }

    void aNameThatIsNotUtf8IsRefused()
    {
        for (const char* arguments : {"verify $n", "analyze $n", "$n", "--defaults --headless --ticks 1 --record $n",
                                      "--defaults --headless --ticks 1 --report $n"}) {
            Program shell({"-c", QString(R"(n=$1/$(printf 'caf\351.csv'); : >"$n"; exec "$0" )") + arguments, PROGRAM,
                           m_folder.path()},
                          {}, "sh");
            QCOMPARE(shell.finish(), 1);
            VERIFY_CONTAINS(shell.errors, "not valid UTF-8");
        }
    }
};

TEST_CLASS("crash", CrashTest)
#include "tst_crash.moc"

#include "program.h"

#include <QJsonArray>

#include <sys/resource.h>
#include <unistd.h>

using namespace testing;

namespace {

void verifyKeys(const QJsonObject& object, const QString& keys)
{
    for (const QString& key : words(keys)) {
        QJsonValue value = object;
        for (const QString& part : key.split('.'))
            value = value.isArray() ? value[0][part] : value[part];
        QVERIFY2(!value.isUndefined(), qPrintable(key));
    }
}

const QString fixtures = TESTS_FOLDER "/fixtures/v1/";

} // namespace

/// What scripts and stored files rely on. Add to these lists; never take from them.
class PromisesTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

private Q_SLOTS:
    void jsonKeysStay()
    {
        verifyKeys(Program(words("--defaults --no-docks --game dummy --ticks 45 --report -")).json(),
                   "game seconds ticks frames swaps ups fps lost_ms starved_frames cpu_percent scene_hash view "
                   "vsync.requested "
                   "vsync.effective tick_interval_error_us.p50 tick_interval_error_us.p99 tick_interval_error_us.max "
                   "paused_ms frame_interval_error_us.p50 frame_interval_error_us.p99 frame_interval_error_us.max "
                   "input_latency_ms "
                   "animation_error_ms.rms animation_error_ms.max shown_times missed_refreshes prediction.requested "
                   "prediction.effective");
        verifyKeys(
            Program({"analyze", "--json", fixtures + "frames.csv"}, noDisplay).json(),
            "source process process_id sampled frames skipped_rows average_fps frame_time_ms.p50 frame_time_ms.p99 "
            "frame_time_ms.max low_1_percent.by_rank low_1_percent.by_mean low_1_percent.by_time "
            "low_0_1_percent.by_rank low_0_1_percent.by_mean low_0_1_percent.by_time stutters findings other_streams "
            "name hardware basis presented.frames presented.average_fps presented.frame_time_ms "
            "presented.low_1_percent presented.stutters displayed dropped_frames bound worst_moment.at_s "
            "worst_moment.ms hitches warnings");
        verifyKeys(Program(words("simulate --json --loop book --tick-cost 40"), noDisplay).json(),
                   "loops.loop loops.ups loops.fps loops.repeated_frames_percent loops.lost_ms loops.delay_ms "
                   "loops.animation_error_ms.rms loops.animation_error_ms.max loops.findings.kind loops.findings.text "
                   "loops.findings.from_s loops.findings.to_s loops.input_latency_ms.mean loops.input_latency_ms.p99");
    }

    void replaysOfVersion3Verify()
    {
        Program check({"verify", TESTS_FOLDER "/fixtures/v3/dummy.twreplay"});
        QCOMPARE(check.finish(), 0);
        VERIFY_CONTAINS(check.output, "all 80 ticks give the same scenes");
    }

    void filesOfVersion1Open()
    {
        QCOMPARE(Program({"verify", fixtures + "dummy.twreplay"}).finish(), 0);
        // Its scenes depend on the maths library, so only its length is pinned. It has every kind of event, and a
        // take-over.
        QCOMPARE(Program(words("--defaults --headless --speed max --report -") << fixtures + "cubes.twreplay")
                     .json()["ticks"],
                 85);
        const QJsonObject analysis = Program({"analyze", "--json", fixtures + "frames.csv"}).json();
        QCOMPARE(analysis["source"], "Tickwork");
        QCOMPARE(analysis["frames"].toInteger(), contentsOf(fixtures + "frames.csv").count('\n') - 1);

        const QString trace = m_folder.filePath("trace.json");
        QCOMPARE(Program(words("--defaults --no-docks --ticks 10 --trace") << trace).finish(), 0);
        const auto shapesIn = [](const QString& path) {
            QSet<QString> shapes;
            const QJsonArray events = QJsonDocument::fromJson(contentsOf(path))["traceEvents"].toArray();
            for (const QJsonValue event : events) {
                for (const QString& key : event.toObject().keys() + event["args"].toObject().keys())
                    shapes << event["name"].toString() + '.' + key;
            }
            return shapes;
        };
        QVERIFY(shapesIn(fixtures + "trace.json").contains("paint.blend") &&
                shapesIn(trace).contains(shapesIn(fixtures + "trace.json")));
    }

    void failIfSetsTheExitStatus()
    {
        for (const auto& [condition, status] : {std::pair("average_fps<1", 0),
                                                {"frame_time_ms.max >= 0,5 ms", 1},
                                                {"findings>99", 0},
                                                {"sampled==false", 1},
                                                {"fps<1", 2},
                                                {"frames", 2}})
            QCOMPARE(Program({"analyze", fixtures + "frames.csv", "--fail-if", condition}).finish(), status);
    }

    void aLocaleWithDecimalCommasChangesNothing()
    {
        if (QProcess::execute("localedef", {"-i", "de_DE", "-f", "UTF-8", m_folder.filePath("de_DE.UTF-8")}) != 0)
            QSKIP("Debian's locales package is not installed.");
        const QStringList german{"LOCPATH=" + m_folder.path(), "LC_ALL=de_DE.UTF-8"};
        const QString csv = m_folder.filePath("für 日本.csv");
        QCOMPARE(
            Program(words("--defaults --no-docks --ups 59,94 --speed 1.5 --ticks 40 --trace") << csv, german).finish(),
            0);
        QCOMPARE(contentsOf(csv).split('\n').at(1).count(','), 15);
        QCOMPARE(Program({"analyze", "--json", csv}, german).json(), Program({"analyze", "--json", csv}).json());
    }

    void aFullDiskKeepsTheOldFiles()
    {
        for (const char* option : {"--report", "--trace"}) {
            const QString path = m_folder.filePath("old.json");
            QFile old(path);
            QVERIFY(old.open(QIODevice::WriteOnly) && old.write("old") == 3 && old.flush());
            QProcess program;
            program.setChildProcessModifier([] {
                const rlimit tiny{100, 100};
                setrlimit(RLIMIT_FSIZE, &tiny);
            });
            program.start(PROGRAM, words("--defaults --headless --ticks 3") << option << path);
            QVERIFY(program.waitForFinished() && program.exitStatus() == QProcess::NormalExit);
            QCOMPARE(program.exitCode(), 1);
            VERIFY_CONTAINS(program.readAllStandardError(), "Cannot write");
            QCOMPARE(contentsOf(path), "old");
        }
    }

    void aClosedPipeIsAMessageAndCostsNoOtherFile()
    {
        const QString replay = m_folder.filePath("piped.twreplay");
        QProcess program;
        program.setChildProcessModifier([] {
            std::array<int, 2> ends{};
            if (pipe(ends.data()) == 0 && dup2(ends[1], STDOUT_FILENO) >= 0)
                ::close(ends[0]);
        });
        program.start(PROGRAM, words("--defaults --headless --ticks 3 --report - --record") << replay);
        QVERIFY(program.waitForFinished() && program.exitStatus() == QProcess::NormalExit);
        QCOMPARE(program.exitCode(), 1);
        VERIFY_CONTAINS(program.readAllStandardError(), "Broken pipe");
        QCOMPARE(Program({"verify", replay}).finish(), 0);
    }
};

TEST_CLASS("promises", PromisesTest)
#include "tst_promises.moc"

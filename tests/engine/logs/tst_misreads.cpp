#include "analysis.h"
#include "logs.h"
#include "testmain.h"

using namespace tickwork;
using namespace testing;

/// Logs that look plausible when they are read wrongly.
class MisreadsTest : public QObject {
    Q_OBJECT

    static Log open(const QString& name) { return Log::open(TESTS_FOLDER "/inputs/logs/" + name); }
    static Analysis analyse(const Log& log) { return Analysis::of(log.streams.front().trace); }
    static double fpsOf(const Log& log) { return analyse(log).figures.judged().averageFps; }

private Q_SLOTS:
    void androidIsTimedByItsVsyncInAnyOrderOfColumns()
    {
        const Log log = open("android_framestats.txt");
        QVERIFY(near(fpsOf(log), 55.3, 0.05));
        QVERIFY(near(toMs(analyse(log).hitches.at(0).frame.interval), 100, 0.01));
        const Log older =
            readBytes(table("Flags,IntendedVsync,Vsync,OldestInputEvent,FrameCompleted,FrameInterval", 30, [](int i) {
                return QString("0,%1,%1,9223372036854775807,%2,16666667")
                    .arg(20'000'000LL * i)
                    .arg(20'000'000LL * i + 5);
            }));
        QVERIFY(near(fpsOf(older), 50, 0.001));
    }

    void samplesThatDifferSeveralFoldGiveNoAverage()
    {
        QCOMPARE(fpsOf(open("sampled_bursts.csv")), 0);
        VERIFY_CONTAINS(warningsOf(open("sampled_bursts.csv")), "several-fold");
        QVERIFY(!warningsOf(open("afterburner.hml")).contains("several-fold"));
    }

    void aNestedValueCostsOnlyItsOwnFrame()
    {
        const Log log = open("capframex_nested_value.json");
        QCOMPARE(intervalsOf(log).size(), 19U);
        VERIFY_CONTAINS(warningsOf(log), "no numbers");
        const Log object = readBytes(R"({"Runs":[{"CaptureData":{"MsBetweenPresents":[10,{"a":[1,2]},20]}}]})");
        QCOMPARE(intervalsOf(object), (std::vector<Nanos>{10ms, 20ms}));
    }

    void columnsAndRunsThatDisagreeAreNamed()
    {
        QVERIFY(near(fpsOf(open("capframex_short_column.json")), 20 / 0.393, 1e-6));
        const QByteArray two = R"({"Runs":[{"CaptureData":{"MsBetweenPresents":[10,10],"Dropped":)";
        VERIFY_CONTAINS(errorOf([&] { readBytes(two + "[0,0,0]}}]}"); }), "3 values, beside 2");
        QVERIFY(!readBytes(two + "[1]}}]}").streams[0].trace.droppedFrames);
        const QByteArray first = R"({"Runs":[{"CaptureData":{"MsBetweenPresents":[10,10]}},{"CaptureData":)";
        VERIFY_CONTAINS(warningsOf(readBytes(first + R"({"MsBetweenPresents":[10],"Dropped":[0]}}]})")),
                        "same columns");
        VERIFY_CONTAINS(errorOf([&] { readBytes(first + R"({"TimeInSeconds":[1,2]}}]})"); }), "different columns");
    }

    void rowsThatTheFrameNumbersMissAreNoHitch()
    {
        const Log log = open("fraps_rows_missing.csv");
        // The log spans 2066.83 ms, of which 514.168 lie between frames 19 and 50.
        QVERIFY(near(fpsOf(log), 89 / (2.06683 - 0.514168), 0.001));
        VERIFY_CONTAINS(warningsOf(log), "rows are missing");
        const Log own =
            readBytes(table("frame,dt_ms", 40, [](int i) { return QString("%1,10").arg(i < 20 ? i : i + 5); }));
        VERIFY_CONTAINS(warningsOf(own), "rows are missing");
    }

    void aBreakInTheLoggingIsNoFrame()
    {
        for (const int first : {10, 120}) {
            QVERIFY(
                near(fpsOf(readBytes(table(
                         "time_s,dt_ms", 2000,
                         [first](int i) {
                             return QString("%1,%2").arg(i * 0.01 + (i >= 1000 ? 300 : 0)).arg(i == 1000 ? first : 10);
                         }))),
                     100, 1));
        }
        QVERIFY(near(
            fpsOf(readBytes(table("dt_ms", 2000, [](int i) { return i / 600 == 1 ? "0"
                                                                    : i % 3 == 0 ? "16"
                                                                                 : "17"; }))),
            60, 0.1));
    }

    void aFixedStepIsNotBelievedOverAClockOrARate()
    {
        const Log fast = readBytes(table("frame,time,dt", 900, [](int i) {
            return QString("%1,%2,0.016667").arg(i).arg(i * 0.009 + i % 2 * 0.001);
        }));
        QVERIFY(near(fpsOf(fast), 111.1, 0.1));
        VERIFY_CONTAINS(
            errorOf(
                [] { readBytes(table("dt_ms,fps", 99, [](int i) { return QString("16.667,%1").arg(50 + i % 3); })); }),
            "--column");
    }

    void ratesOfWholeSecondsKeepTheirAverage()
    {
        QVERIFY(near(fpsOf(readBytes(
                         table("time_s,fps", 100, [](int i) { return QString("%1,%2").arg(i).arg(i > 90 ? 5 : 60); }))),
                     55, 0.01));
    }

    void aBeatFromTheStartIsOnlyABeat()
    {
        const Log log = open("every_eighth.csv");
        QCOMPARE(analyse(log).findings.size(), 1U);
        QCOMPARE(analyse(log).findings.front().kind, Finding::Kind::PeriodicHitch);
        QCOMPARE(warningsOf(log), "");
    }

    void aGuessedColumnIsNamed()
    {
        const QByteArray bytes = table("n,Delta (ms),cost", 20, [](int) { return "1,10,5"; });
        QCOMPARE(readBytes(bytes).guessedColumn, "Delta (ms)");
        QCOMPARE(readBytes(bytes, {"cost"}).guessedColumn, "");
        QCOMPARE(readBytes(table("time_s,FPS", 9, [](int i) { return QString("%1,60").arg(i); })).guessedColumn, "FPS");
    }

    void cellsMayCarryTheirUnits()
    {
        const std::vector<Nanos> expected{16'700us, 900us, 1500ms, 16'700us};
        QCOMPARE(intervalsOf(readBytes("frame_time\n16.7 ms\n900us\n1.5 s\n16.7MS\n")), expected);
        QCOMPARE(intervalsOf(readBytes("16.7 ms\n900 \u00b5s\n1.5 s\n16.7 ms\n")), expected);
        QCOMPARE(intervalsOf(readBytes("dt;fps\n16,7 ms;60 FPS\n900 us;60 fps\n1,5 s;60 fps\n16,7 ms;60 fps\n")),
                 expected);
    }
};

TEST_CLASS("misreads", MisreadsTest)
#include "tst_misreads.moc"

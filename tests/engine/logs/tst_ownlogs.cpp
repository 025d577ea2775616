#include "logs.h"

using namespace tickwork;
using namespace testing;

namespace {

constexpr int frameCount = 200;

/// Frames of 16 and 17 ms, and one of 80.
double frameMs(int frame)
{
    return frame == 100 ? 80 : 16 + frame % 3 % 2;
}

double endMs(int frames)
{
    double sum = 0;
    for (int frame = 0; frame < frames; ++frame)
        sum += frameMs(frame);
    return sum;
}

QString number(double value)
{
    return QString::number(value, 'g', 15);
}

/// In `pattern`, %1 is the frame's number, %2 its time in `unit`, %3 its rate and %4 its end, in seconds.
QByteArray ofFrameTimes(const QByteArray& header, const QString& pattern, double unit)
{
    return table(header, frameCount, [&](int row) {
        return QString(pattern)
            .replace("%1", number(row))
            .replace("%2", number(frameMs(row) * unit))
            .replace("%3", number(1000 / frameMs(row)))
            .replace("%4", number(endMs(row + 1) / 1000));
    });
}

QByteArray ofTimestamps(const QByteArray& header, const QString& prefix, double unit)
{
    return table(header, frameCount + 1, [&](int row) { return prefix + number((5000 + endMs(row)) * unit); });
}

} // namespace

/// Logs that a program wrote itself.
class OwnLogsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anyShapeGivesTheSameFrames_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("warning");
        const QString guessed = "only one that gives a plausible";
        for (const auto& [heading, unit] : {std::pair("frame_time_ms", 1.0),
                                            {"Frame Time (ms)", 1},
                                            {"FRAMETIMEMS", 1},
                                            {"dt [µs]", 1e3},
                                            {"frameTimeNanos", 1e6},
                                            {"delta_time_s", 1e-3},
                                            {"DeltaSeconds", 1e-3},
                                            {"FrameTimeInUs", 1e3},
                                            {"frame_ms", 1}})
            QTest::newRow(heading) << ofFrameTimes("frame," + QByteArray(heading), "%1,%2", unit) << "";
        for (const double unit : {1e-3, 1.0, 1e3, 1e6}) {
            QTest::addRow("no unit, %g", unit) << ofFrameTimes("frame,frametimes", "%1,%2", unit) << guessed;
            QTest::addRow("bare, %g", unit) << ofFrameTimes("", "%2", unit) << guessed;
            QTest::addRow("by fps, %g", unit) << ofFrameTimes("frameTime,fps", "%2,%3", unit) << "";
            QTest::addRow("by the clock, %g", unit) << ofFrameTimes("time_s,dt", "%4,%2", unit) << "";
            QTest::addRow("timestamps, %g", unit) << ofTimestamps("scene,timestamp", "a,", unit) << "keeps rising";
            QTest::addRow("bare timestamps, %g", unit) << ofTimestamps("", "", unit) << "keep rising";
        }
        QTest::newRow("a clock with no unit") << ofFrameTimes("time,dt_ms", "%4,%2", 1) << "";
        QTest::newRow("bare, with decimal commas") << ofFrameTimes("", "%2", 1e-3).replace('.', ',') << guessed;
        QTest::newRow("bare, from a spreadsheet")
            << "My run;;\r\n" + ofFrameTimes("", "%2;;", 1e-3).replace('.', ',') << guessed;
        QTest::newRow("under an unusual heading") << ofFrameTimes("描画 (ms)", "%2", 1) << "";
        QTest::newRow("under names and values")
            << "Time,12:00:00\nFPS,60\n" + ofFrameTimes("n,dt_ms", "%1,%2", 1) << "";
        QTest::newRow("with totals") << ofFrameTimes("frame,dt_ms", "%1,%2", 1) + ",\nAverage,16.7\nFrames,200\n"
                                     << "like totals, and are left out: 2";
        QTest::newRow("with a bare sum") << ofFrameTimes("dt_ms", "%2", 1) + number(endMs(frameCount)).toUtf8()
                                         << "like totals";
        QTest::newRow("an FPS for each frame") << ofFrameTimes("frame,fps", "%1,%3", 1) << "worked out from the FPS";
        QTest::newRow("only the work") << table("time_ms,frame_time_ms", frameCount + 1, [](int row) {
            return number(endMs(row)) + ",5";
        }) << "leave out waiting";
        QTest::newRow("beside game time") << table("time_s,dt_ms", frameCount, [](int row) {
            return number(row / 60.0) + ',' + number(frameMs(row));
        }) << "are kept";
        QTest::newRow("FRAPS") << ofTimestamps("Frame, Time (ms)", "1, ", 1) << "";
        QTest::newRow("times of day") << table("timestamp,scene", frameCount + 1, [](int row) {
            return "2025-01-02T" + QTime(23, 59, 59).addMSecs(qRound(endMs(row))).toString("HH:mm:ss.zzz") + "Z,a";
        }) << "keeps rising";
    }
    void anyShapeGivesTheSameFrames()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, warning);
        const Log log = readBytes(bytes);
        const std::vector<Nanos> intervals = intervalsOf(log);
        QCOMPARE(intervals.size(), frameCount);
        for (int frame = 0; frame < frameCount; ++frame)
            QVERIFY(near(toMs(intervals[static_cast<std::size_t>(frame)]), frameMs(frame), 1e-5));
        QCOMPARE(log.source, QTest::currentDataTag() == QString("FRAPS") ? "FRAPS" : "CSV");
        QVERIFY2(warning.isEmpty() ? warningsOf(log).isEmpty() : warningsOf(log).contains(warning),
                 qPrintable(warningsOf(log)));
    }

    void whatIsUnclearIsAskedFor()
    {
        const QByteArray halves = "dt\n" + QByteArray("0.5\n").repeated(50);
        VERIFY_CONTAINS(errorOf([&] { readBytes(halves); }), "2000 FPS in ms, or 2 FPS in s. Choose one with --unit");
        QCOMPARE(intervalsOf(readBytes(halves, {.unit = inSeconds})).at(0), 500ms);

        const QByteArray unusual = ofFrameTimes("n,physics,Render (us)", "%1,3,%2", 1e3);
        VERIFY_CONTAINS(errorOf([&] { readBytes(unusual); }), "--column. Its columns are: n, physics, Render (us)");
        QCOMPARE(intervalsOf(readBytes(unusual, {"render"})).at(100), 80ms);
        VERIFY_CONTAINS(errorOf([&] { readBytes(unusual, {"audio"}); }), "no column \"audio\"");

        const Log known = readBytes("MsBetweenPresents\n5\n", {.unit = inSeconds});
        QCOMPARE(intervalsOf(known).at(0), 5ms);
        VERIFY_CONTAINS(warningsOf(known), "--unit does not apply");
    }

    void timesThatTheRestOfTheLogContradictsAreAskedAbout()
    {
        const auto errorFor = [](const QByteArray& bytes) { return errorOf([&] { readBytes(bytes); }); };
        VERIFY_CONTAINS(errorFor(ofFrameTimes("dt_ms", "%2", 1e-3)), "62.5 FPS in s. Choose one with --unit");
        const QByteArray halved = ofFrameTimes("dt_ms,fps", "%2,%3", 0.5);
        VERIFY_CONTAINS(errorFor(halved), "but \"fps\" gives 62.5. Choose one with --column");
        VERIFY_CONTAINS(warningsOf(readBytes(halved, {"dt_ms"})), "own FPS column says 62.5");
        VERIFY_CONTAINS(errorFor(ofFrameTimes("time_s,dt_ms", "%4,%2", 2)), "but \"time_s\" gives");
    }

    void aFixedOrClampedStepGivesWayToTheClock()
    {
        for (const QByteArray& bytes : {ofFrameTimes("time_s,dt_ms", "%4,16.5", 1),
                                        ofFrameTimes("time_s,dt_ms", "%4,%2", 1).replace(",80", ",33")}) {
            const Log log = readBytes(bytes);
            QVERIFY(near(toMs(Analysis::of(log.streams[0].trace).figures.presented.max), 80, 0.001));
            QCOMPARE(log.guessedColumn, "time_s");
        }
    }

    void coarseOrSmoothedTimesGiveOnlyWhatTheyCan()
    {
        for (const double ms : {5.0, 16.667}) {
            const Log log = readBytes(table("time_ms", 1001, [ms](int row) {
                return number(std::floor(std::floor((row * ms + (row > 500 ? 200 : 0)) / 15.625) * 15.625));
            }));
            const Analysis analysis = Analysis::of(log.streams[0].trace);
            VERIFY_CONTAINS(warningsOf(log), "steps of 15.6 ms");
            QVERIFY(near(analysis.figures.presented.averageFps, 1000 / (ms + 0.2), 0.5) &&
                    analysis.figures.hasOnlyAverage);
            QCOMPARE(analysis.hitches.size(), 1);
            QCOMPARE(analysis.findings.size(), 2);
        }
        const Log counter = readBytes(
            table("frame,fps", 600, [](int row) { return QString("%1,%2").arg(row).arg(58 + row / 60 % 3); }));
        QVERIFY(RunFigures::of(counter.streams[0].trace).hasOnlyAverage);
    }

    void aRowWithNoTimeIsAWarning()
    {
        VERIFY_CONTAINS(warningsOf(readBytes(ofFrameTimes("dt_ms", "%2", 1).replace("80", "80 *"))),
                        "1 of its 200 rows");
    }

    void aThousandsSeparatorAmongWholeNumbersIsNoDecimalComma()
    {
        QCOMPARE(intervalsOf(readBytes("n,dt_ms\n1,16\n2,\"1,250\"\n3,17\n")).at(1), 1250ms);
        QCOMPARE(intervalsOf(readBytes("n;dt_ms\n1;16\n2;16,250\n3;17\n")).at(1), 16'250us);
    }

    void wholeMillisecondsMakeNoPattern()
    {
        for (const double fps : {144, 400})
            QVERIFY(findingsOf(readBytes(table("time_ms", 2000,
                                               [fps](int row) { return number(std::floor(row * 1000 / fps)); }))
                                   .streams[0]
                                   .trace)
                        .empty());
    }

    void everyTenthFrameIsASample()
    {
        const Trace trace =
            readBytes(table("frame,time_s", 50, [](int row) { return number(row * 10) + ',' + number(row * 0.2); }))
                .streams[0]
                .trace;
        QVERIFY(trace.sampled && near(RunFigures::of(trace).presented.averageFps, 50, 0.01));
    }

    void samplesAreNeverFrames()
    {
        for (const auto& [header, pattern] :
             {std::pair("time,fps", "%1,%2"), {"time_s,fps", "%1,%2"}, {"FPS", "%2"}, {"time,frametime_ms", "%1,%3"}}) {
            const Log log = readBytes(table(header, 60, [text = QString(pattern)](int row) {
                const double fps = row % 2 == 0 ? 50 : 100;
                return QString(text)
                    .replace("%1", number(row))
                    .replace("%2", number(fps))
                    .replace("%3", number(1000 / fps));
            }));
            const Analysis analysis = Analysis::of(log.streams.front().trace);
            QVERIFY2(analysis.figures.hasOnlyAverage && analysis.hitches.empty() && !analysis.worstMoment, header);
            QVERIFY(near(analysis.figures.presented.averageFps, 75, 0.5));
        }
    }

    void aMissingTimestampIsNoHitch()
    {
        const Log log = readBytes(
            table("n,time_ms", 100, [](int row) { return number(row) + ',' + (row == 50 ? "" : number(row * 10)); }));
        QCOMPARE(intervalsOf(log), std::vector<Nanos>(97, 10ms));
        QCOMPARE(log.skippedRows, 2);
    }

    void twoNumbersInOneCellAreNotOne()
    {
        VERIFY_CONTAINS(errorOf([] { readBytes("Frame time\n1 16.4\n2 16.5\n"); }), "none of its 2 rows");
    }
};

TEST_CLASS("ownlogs", OwnLogsTest)
#include "tst_ownlogs.moc"

#include "findingtext.h"
#include "logs.h"

#include <QFile>

using namespace tickwork;
using namespace testing;

namespace {

using Check = std::function<bool(const Log&, const Trace&, const Analysis&)>;

const QByteArray presentMon = "Application,TimeInSeconds,MsBetweenPresents,MsBetweenDisplayChange";

QString presentRow(double endMs, double frameMs, const QString& displayed)
{
    return QString("g,%1,%2,%3").arg(endMs / 1000, 0, 'f', 6).arg(frameMs).arg(displayed);
}

std::vector<Finding::Kind> kindsOf(const Trace& trace)
{
    std::vector<Finding::Kind> kinds;
    for (const Finding& finding : findingsOf(trace))
        kinds.push_back(finding.kind);
    return kinds;
}

} // namespace

/// What is particular to the tools' logs: their clocks, times on screen and formats.
class ToolLogsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void rowsAreCheckedAgainstTheClock()
    {
        for (const int odd : {1, 150, 299}) {
            const Log log = readBytes(table(
                presentMon, 300, [odd](int row) { return presentRow(row * 10, row == odd ? 50'000 : 10, "10"); }));
            QCOMPARE(intervalsOf(log), std::vector<Nanos>(299, 10ms));
            QCOMPARE(log.streams[0].trace.displayed.size(), 300);
            VERIFY_CONTAINS(warningsOf(log), QString("row %1 of").arg(odd + 1));
        }
        VERIFY_CONTAINS(
            warningsOf(readBytes(table(
                presentMon, 300, [](int row) { return presentRow(row * 10 + (row > 99 ? 2000 : 0), 10, "10"); }))),
            "no row accounts for: 1. The longest lasts 2.010 s");
        VERIFY_CONTAINS(
            warningsOf(readBytes(table(presentMon, 300, [](int row) { return presentRow(row % 100 * 10, 10, "10"); }))),
            "3 pieces");
        VERIFY_CONTAINS(
            warningsOf(readBytes("MsBetweenPresents,MsBetweenDisplayChange\n" + QByteArray("16,8\n").repeated(100))),
            "Rows may be repeated");
    }

    void aTrueHitchPassesAnyKindOfClock_data()
    {
        QTest::addColumn<int>("lag");
        QTest::addColumn<double>("perMs");
        QTest::newRow("TimeInSeconds") << 0 << 1e-3;
        QTest::newRow("CPUStartTime") << 1 << 1.0;
        QTest::newRow("CPUStartQPC") << 1 << 1e4;
        QTest::newRow("timestamp") << 0 << 1e4;
    }
    void aTrueHitchPassesAnyKindOfClock()
    {
        QFETCH(int, lag);
        QFETCH(double, perMs);
        const Log log = readBytes(table("FrameTime_ms," + QByteArray(QTest::currentDataTag()), 300, [&](int row) {
            return QString("%1,%2")
                .arg(row == 150 ? 900 : 10)
                .arg(((row - lag) * 10 + (row - lag >= 150 ? 890 : 0)) * perMs, 0, 'f', 3);
        }));
        QCOMPARE(intervalsOf(log).at(150), 900ms);
        QVERIFY(!log.streams[0].trace.sampled);
        QCOMPARE(warningsOf(log), "");
    }

    void aClockOfWholeSecondsAccusesNoRow()
    {
        const Log log = readBytes(table("timestamp_s,dt_ms", 1000, [](int row) {
            return QString("%1,%2").arg(row / 100).arg(row == 150 ? 60 : 10);
        }));
        QCOMPARE(intervalsOf(log).size(), 1000);
        QCOMPARE(warningsOf(log), "");
    }

    void aBadCellCostsOnlyWhatNeedsIt()
    {
        const Log log =
            readBytes(presentMon + "\ng,0.01,10,10\ng,?,10,NA\ng,0.03,,20\ng,0.04,10,#REF!\ng,0.05,10,10\n");
        const Trace& trace = log.streams[0].trace;
        QCOMPARE(trace.frames.size(), 4);
        QCOMPARE(trace.displayed.size(), 3);
        QCOMPARE(trace.droppedFrames, 1);
    }

    void burstsThatTheScreenEvensOutAreFrameGeneration()
    {
        for (const int copies : {2, 3, 4}) {
            const auto log = [copies](bool hasDisplay) {
                return readBytes(table("MsBetweenPresents,MsBetweenDisplayChange", 600, [=](int row) {
                    const double extra = row == 300 ? 60 : 0;
                    return QString("%1,%2")
                        .arg(row % copies == 0 ? 24 - 0.5 * (copies - 1) + extra : 0.5)
                        .arg(hasDisplay ? QString::number(24.0 / copies + extra) : "");
                }));
            };
            const Analysis analysis = Analysis::of(log(true).streams[0].trace);
            QVERIFY(analysis.figures.isOfDisplayed);
            QCOMPARE(analysis.figures.judged().stutters.size(), 1);
            QCOMPARE(analysis.findings.size(), 1);
            VERIFY_CONTAINS(warningsOf(log(false)), "If frame generation was on");
        }
    }

    void frameGenerationIsFoundInPartOfARun()
    {
        const Log log = readBytes(table("MsBetweenPresents,MsBetweenDisplayChange", 2000, [](int row) {
            return row < 1800 ? "16.6,16.6" : row % 2 == 0 ? "16.1,8.3" : "0.5,8.3";
        }));
        QVERIFY(log.streams[0].trace.hasFrameGeneration && findingsOf(log.streams[0].trace).empty());
    }

    void generatedFramesAreCountedOnceAsPresents()
    {
        const QByteArray header = "FrameType,TimeInSeconds,MsBetweenPresents,MsBetweenDisplayChange";
        const auto presentsOf = [&](const std::function<QString(int)>& rest) {
            const Log log = readBytes(
                table(header, 200, [&](int row) { return (row % 2 == 0 ? "AMD AFMF," : "Application,") + rest(row); }));
            const Trace& trace = log.streams[0].trace;
            return trace.hasFrameGeneration && trace.displayed.size() == 200 && log.skippedRows == 0
                       ? trace.frames.size()
                       : 0;
        };
        QCOMPARE(presentsOf([](int row) { return QString("%1,16,8").arg((row - row % 2) * 0.008); }), 100);
        QCOMPARE(presentsOf([](int row) {
                     return QString("%1,%2,8").arg((row - row % 2) * 0.008).arg(row % 2 == 0 ? "NA" : "16");
                 }),
                 100);
        QCOMPARE(presentsOf([](int row) { return QString("%1,8,8").arg(row * 0.008); }), 200);
    }

    void aHitchAtAChangeOfModeIsPutDownToThat()
    {
        for (const int hitch : {150, 250}) {
            const Log log = readBytes(table("PresentMode,MsBetweenPresents", 400, [hitch](int row) {
                return QString(row < 150 ? "Hardware: Independent Flip,%1" : "COMPOSED: FLIP,%1")
                    .arg(row == hitch ? 90 : 10);
            }));
            const Analysis analysis = Analysis::of(log.streams[0].trace);
            QCOMPARE(FindingText::of(analysis.findings.at(0)).contains("loading"), hitch != 150);
            QCOMPARE(analysis.findings.at(1).kind, Finding::Kind::PresentMode);
        }
    }

    void anInputOfADroppedFrameIsShownByTheNext()
    {
        const Log log = readBytes("MsBetweenPresents,MsUntilDisplayed,msSinceInput\n10,5,0\n10,0,3\n10,6,1\n10,5,0\n");
        QCOMPARE(log.streams[0].trace.inputLatencies.size(), 1);
        QCOMPARE(log.streams[0].trace.inputLatencies[0].length, 19ms);
    }

    void aGpuThatWaitsForVsyncIsNotCalledTheLimit()
    {
        for (const int syncInterval : {0, 1}) {
            const Log log = readBytes(
                table("SyncInterval,MsBetweenPresents,MsInPresentAPI,MsUntilRenderComplete", 99,
                      [=](int row) { return QString(row == 60 ? "%1,66,60,45" : "%1,16,12,30").arg(syncInterval); }));
            const Analysis analysis = Analysis::of(log.streams[0].trace);
            QVERIFY(syncInterval == 1 ? !analysis.bound : analysis.bound.value().main() == Bound::Gpu);
            const std::optional<Cause>& cause = analysis.hitches.at(0).cause;
            QVERIFY(syncInterval == 1 ? !cause : cause.value().bound == Bound::Gpu);
        }
    }

    void aCapFrameXRecordGivesItsRunsAndHardware()
    {
        const Log log =
            readBytes("\xef\xbb\xbf{\"Runs\":[{\"SensorData\":{\"MsBetweenPresents\":[1]},\"CaptureData\":{"
                      "\"TimeInSeconds\":[0,0.01,0.03],"
                      "\"MsBetweenPresents\":[10,\"NaN\",20],\"Dropped\":[false,false,true],\"CpuActive\":[9,9,19],"
                      "\"GpuActive\":[1,1,1]}},"
                      "{\"CaptureData\":{\"TimeInSeconds\":[0],\"MsBetweenPresents\":[30.5],\"Dropped\":[0]}}],"
                      "\"Info\":{\"GameName\":\"A "
                      "game\",\"ProcessName\":\"g.exe\",\"GPU\":\"Card\",\"GPUCount\":\"1\",\"Processor\":null}}");
        QCOMPARE(intervalsOf(log), (std::vector<Nanos>{10ms, 20ms, 30'500us}));
        QCOMPARE(log.skippedRows, 1);
        QCOMPARE(log.streams[0].trace.droppedFrames, 1);
        QCOMPARE(boundOf(log.streams[0].trace).value().main(), Bound::Cpu);
        VERIFY_CONTAINS(warningsOf(log), "2 runs");
        QCOMPARE(log.find("Run 2")->title(), "g.exe (run 2)");
        QCOMPARE(log.hardware.parts(), (std::map<Hardware::Part, QString>{{Hardware::Gpu, "Card"}}));
    }

    void afterburnersSessionsKeepTheirOwnColumns()
    {
        const QByteArray log =
            "00, 01-02-2025 10:00:00, Hardware monitoring log v1.6 \n01, 01-02-2025 10:00:00, Card\n"
            "02, 01-02-2025 10:00:00, Framerate Min ,Framerate ,Framerate \n03, 01-02-2025 10:00:00, 0 ,FPS ,0.000\n"
            "80, 01-02-2025 10:00:00, 1.5 , ,100.0\n80, 01-02-2025 10:00:01, 1.5 ,N/A ,0.000\n80, 01-02-2025 10:00:02, "
            "1.5 ,50.0 ,\n"
            "02, 01-02-2025 11:00:00, Framerate ,GPU usage\n80, 01-02-2025 11:00:00, 25.0 ,99\n";
        for (const QByteArray& bytes :
             {log, log.mid(log.indexOf("\n02")),
              QByteArray(log).replace(',', ';').replace('.', ',').replace("\n0", "\n").toUpper()}) {
            const Log log = readBytes(bytes);
            QCOMPARE(intervalsOf(log), (std::vector<Nanos>{10ms, 20ms, 40ms}));
            QVERIFY(log.streams[0].trace.sampled && log.skippedRows == 1 && log.streams.size() == 3);
        }
    }

    /// Each of these was once misread.
    void wholeLogsGiveWhatTheyShould_data()
    {
        QTest::addColumn<double>("fps");
        QTest::addColumn<std::vector<Finding::Kind>>("kinds");
        QTest::addColumn<Check>("check");
        const auto add = [](const char* file, double fps, const std::vector<Finding::Kind>& kinds,
                            const Check& check = {}) { QTest::newRow(file) << fps << kinds << check; };
        using enum Finding::Kind;
        for (const char* file :
             {"inputs/logs/own_seconds.csv", "inputs/logs/own_seconds_with_fps.csv", "inputs/logs/own_microseconds.csv",
              "inputs/logs/own_ms_suffix.csv", "inputs/logs/own_one_column.txt", "inputs/logs/fraps_frametimes.csv",
              "inputs/logs/capframex_record.json"})
            add(file, 59.258, {Hitches}, [](auto& log, auto&, auto& analysis) {
                return log.source != "MangoHud" && analysis.hitches.size() == 1 &&
                       near(toMs(analysis.hitches[0].frame.interval), 80, 0.001);
            });
        add("inputs/logs/afterburner.hml", 120.048, {Samples},
            [](auto&, auto& trace, auto& analysis) { return trace.sampled && analysis.hitches.empty(); });
        add("inputs/logs/framegen_3x.csv", 172.539, {}, [](auto&, auto&, auto& analysis) {
            return analysis.figures.judged().stutters.empty() &&
                   near(analysis.figures.judged().onePercent.byRank, 164, 0.5);
        });
        add("inputs/logs/framegen_2x.csv", 120.498, {},
            [](auto&, auto&, auto& analysis) { return analysis.figures.judged().max < 8600us; });
        add("inputs/logs/framegen_repeated_rows.csv", 119.873, {}, [](auto&, auto& trace, auto& analysis) {
            return near(analysis.figures.presented.averageFps, 60, 0.1) &&
                   near(toSeconds(trace.frames.back().swap.time_since_epoch()), 10, 0.1);
        });
        add("inputs/logs/impossible_frame.csv", 59.993, {},
            [](auto& log, auto&, auto&) { return warningsOf(log).contains("row 359"); });
        add("inputs/logs/never_displayed.csv", 59.989, {DroppedFrames},
            [](auto&, auto& trace, auto&) { return trace.droppedFrames == 600U; });
        add("inputs/logs/gap_at_capture_start.csv", 59.997, {UnevenDisplay, EarlyGap},
            [](auto&, auto&, auto& analysis) {
                return analysis.findings[0].unusual == 50ms &&
                       near(toSeconds(analysis.findings[0].to.time_since_epoch()), 6.7, 0.05);
            });
        add("inputs/logs/uncapped_near_8ms.csv", 125.293, {});
        add("inputs/logs/exact_cap_142.csv", 141.977, {});
        add("inputs/logs/snapped_near_7ms.txt", 141.754, {});
        add("inputs/logs/judder_with_even_frames.csv", 60.001, {Judder}, [](auto&, auto& trace, auto& analysis) {
            return near(toMs(analysis.figures.animationError.value().rms), 16.67, 0.01) &&
                   near(toMs(analysis.findings[0].period), 33.33, 0.05) && !trace.animationErrorIsEstimate;
        });
        add("inputs/logs/slow_stretch.csv", 52.627, {SlowStretch}, [](auto&, auto&, auto& analysis) {
            const Finding& slow = analysis.findings[0];
            return near(toSeconds(slow.from.time_since_epoch()), 7.5, 0.01) &&
                   near(toSeconds(slow.to - slow.from), 4, 0.01) && slow.bound == Bound::Gpu &&
                   !analysis.bound.value().main();
        });
        add("inputs/logs/present_mode_changes.csv", 59.997, {PresentMode}, [](auto&, auto&, auto& analysis) {
            const Finding& change = analysis.findings[0];
            return near(toSeconds(change.to.time_since_epoch()), 5, 0.02) && change.usual == 8ms &&
                   change.unusual == 41ms;
        });
        for (const auto& [file, fps] :
             {std::pair("inputs/logs/unreal_one_whole_number.csv", 59.151), {"inputs/logs/unreal_short.csv", 57.941}})
            add(file, fps, {Hitches},
                [](auto& log, auto&, auto&) { return log.skippedRows == 0 && warningsOf(log).isEmpty(); });
        add("captures/presentmon_legacy_farcry.csv", 76.757, {Hitches, UnevenDisplay, PresentMode},
            [](auto&, auto&, auto& analysis) {
                return analysis.worstMoment.value().interval == 108'477us &&
                       analysis.findings[0].longestOnScreen == 108'477us &&
                       analysis.hitches.at(0).cause.value().bound == Bound::Gpu;
            });
        add("captures/capframex_re2_first3000.csv", 286.434, {DroppedFrames, PresentMode},
            [](auto&, auto& trace, auto&) { return trace.droppedFrames == 1745U; });
        for (const auto& [file, fps] : {std::pair("captures/presentmon_current_case5.csv", 88.886),
                                        {"captures/presentmon_v1metrics_case5.csv", 88.893},
                                        {"captures/presentmon_v2metrics_case5.csv", 88.886}})
            add(file, fps, fps == 88.893 ? std::vector{DroppedFrames} : std::vector{Judder, DroppedFrames},
                [](auto&, auto& trace, auto& analysis) {
                    const RunBound& bound = analysis.bound.value();
                    const RunFigures& figures = analysis.figures;
                    const bool hasRightError =
                        !figures.animationError || (near(toMs(figures.animationError->rms), 5.536, 0.001) &&
                                                    trace.animationErrorIsEstimate && analysis.findings[0].isFromDrops);
                    return hasRightError && near(toMs(figures.presentLatency.value().p50), 22.75, 0.1) &&
                           near(toMs(figures.inputLatency.value().p99), 48.7335, 0.001) && bound.main() == Bound::Cpu &&
                           near(toMs(bound.work.cpu), 10.7, 0.05) && near(toMs(bound.work.gpu), 0.9, 0.05);
                });
    }
    void wholeLogsGiveWhatTheyShould()
    {
        QFETCH(double, fps);
        QFETCH(std::vector<Finding::Kind>, kinds);
        QFETCH(Check, check);
        const QString name = QTest::currentDataTag();
        const bool isPublic = name.startsWith("captures/");
        const QString path = TESTS_FOLDER + QString(isPublic ? "/../../shared/" : "/") + name;
        if (isPublic && !QFile::exists(path))
            QSKIP("The public captures are not beside the checkout, in shared/captures.");
        const Log log = Log::open(path);
        const Trace& trace = log.streams.front().trace;
        const Analysis analysis = Analysis::of(trace);
        QVERIFY(near(analysis.figures.judged().averageFps, fps, 0.001));
        QCOMPARE(kindsOf(trace), kinds);
        QVERIFY(!check || check(log, trace, analysis));
    }
};

TEST_CLASS("toollogs", ToolLogsTest)
#include "tst_toollogs.moc"

#include "program.h"

#include <QJsonArray>

using namespace testing;

class TraceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void chromeEventsHoldEveryTickWithItsSpansAndValues()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("trace.JSON");
        QCOMPARE(
            Program(words("--defaults --headless --ups 2000 --ticks 1500 --tick-cost 0.1 --trace") << path).finish(),
            0);
        QMap<QString, int> counts;
        for (const QJsonValue event : QJsonDocument::fromJson(contentsOf(path))["traceEvents"].toArray()) {
            ++counts[event["name"].toString()];
            QVERIFY(event["name"] != "tick" || event["dur"].toDouble() >= 100);
        }
        QCOMPARE(counts["tick"], 1500);
        QCOMPARE(counts["bounce"], 1500);
        QVERIFY(counts["player x"] > 0);
    }

    void valuesAreTheSameLiveAndFromTheReplay()
    {
        const QTemporaryDir folder;
        const QString replay = folder.filePath("run.twreplay");
        Program live(words("--defaults --headless --ups 2000 --ticks 1500 --record")
                     << replay << "--values" << folder.filePath("live.csv") << "--trace" << folder.filePath("t.json"));
        QCOMPARE(live.finish(), 0);
        QCOMPARE(contentsOf(folder.filePath("t.json")).count(R"("name":"player x")"), 1500);
        Program sampled(words("--defaults --headless --ups 4000 --ticks 400 --trace") << folder.filePath("s.json"));
        QCOMPARE(sampled.finish(), 0);
        VERIFY_CONTAINS(sampled.errors, "s.json has only samples");
        VERIFY_CONTAINS(contentsOf(folder.filePath("s.json")), R"("cat":"sampled","tick":)");
        const QByteArray values = contentsOf(folder.filePath("live.csv"));
        QVERIFY(values.startsWith("tick,time,player x") && values.contains("\n1500,0.75,"));
        QCOMPARE(values.count('\n'), 1501);
        for (const QString& more : {QString(), QString("--headless --speed max --seek 700")}) {
            const QString path = folder.filePath(QString("again%1.csv").arg(more.size()));
            QCOMPARE(Program(words("replay --defaults " + more) << replay << "--values" << path, noDisplay).finish(),
                     0);
            QCOMPARE(contentsOf(path), values);
        }
        QCOMPARE(Program({"replay", replay, "--values", replay}).finish(), 2);
    }

    void aPlayerHasNoDevelopersKeysButKeepsItsValuesAndCrashes()
    {
        const QTemporaryDir folder;
        Program first(words("--ticks 120 --ups 60 --report -"), {"PLAYER=1"}, TROUBLED);
        QVERIFY(eventually([] {
            Program title(words("getactivewindow getwindowname"), {}, "xdotool");
            return title.finish() == 0 && title.output == "crasher\n";
        }));
        // In the workbench these would pause, show the docks and switch vsync.
        QCOMPARE(QProcess::execute("xdotool", words("key F5 F4 F8 Escape ctrl+2")), 0);
        const QJsonObject report = first.json();
        QVERIFY(report["ticks"] == 120 && report["game"] == "crasher" && report["vsync"]["requested"] == true);

        QCOMPARE(Program(words("--ticks 1 --values") << folder.filePath("v.csv"), {"PLAYER=1"}, TROUBLED).finish(), 0);
        VERIFY_CONTAINS(contentsOf(folder.filePath("v.csv")), ",1,1\n");
        Program crashing(words("--param at=5"), {"PLAYER=1"}, TROUBLED);
        QVERIFY(crashing.finish() != 0);
        VERIFY_CONTAINS(crashing.errors, "The run is in");
    }

    void theCsvHasARowAFrame()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("frames.csv");
        const QJsonObject report =
            Program(words("--defaults --no-docks --game dummy --ticks 30 --frame-cost 20 --report - --trace") << path)
                .json();
        const QByteArrayList rows = contentsOf(path).trimmed().split('\n');
        QCOMPARE(rows.front(), "Application,ProcessID,SwapChainAddress,TimeInSeconds,MsBetweenPresents,MsCPUBusy,"
                               "MsAnimationError,AnimationTime,MsBudget,MsDelay,FromTick,ToTick,Blend,Starved,"
                               "MsUntilDisplayed,MsBetweenDisplayChange");
        QVERIFY(near(static_cast<double>(rows.size() - 1), report["frames"].toDouble(), 2));
        QVERIFY(rows[2].startsWith("dummy,") && rows[2].split(',').at(4).toDouble() >= 20);
    }
};

TEST_CLASS("trace", TraceTest)
#include "tst_trace.moc"

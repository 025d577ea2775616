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

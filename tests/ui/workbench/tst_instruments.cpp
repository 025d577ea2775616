#include "bench.h"
#include "explanations.h"
#include "serieschart.h"
#include "timeline.h"
#include "valueplot.h"

#include <QAbstractButton>
#include <QListWidget>

using namespace tickwork;
using namespace testing;

class InstrumentsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theVerdictFollowsTheLoad()
    {
        Bench bench(games::dummy());
        const QWidget& verdict = bench.find<QWidget>("verdict");
        const auto says = [&](const QString& pattern) {
            return eventually([&] { return verdict.accessibleDescription().contains(QRegularExpression(pattern)); });
        };
        bench.showDock("load");
        bench.type("fps", "15");
        bench.type("ups", "60");
        bench.type("tick-cost", "25");
        QVERIFY(says(R"(Ticks take 2\d\.\d ms but 16\.7 ms is allowed: the game runs at 6\d% speed)"));
        QVERIFY(eventually([&] { return bench.engine.stats().lost > 0ns; }));
        bench.type("tick-cost", "0");
        QVERIFY(says("^Choppy: frames are on time, but only 15"));
        bench.type("ups", "5");
        bench.trigger("interpolation");
        QVERIFY(says(R"([67]\d% of frames repeat)"));
    }

    void aSelectedFrameIsExplained()
    {
        Bench bench(games::dummy());
        bench.type("fps", "20");
        bench.showDock("timeline");
        QVERIFY(paintedFrames(bench.engine, 25));
        bench.find<QAbstractButton>("block-gui").click();
        QVERIFY(paintedFrames(bench.engine, 3));

        Timeline& timeline = bench.find<Timeline>({});
        // A busy machine may have added hitches of its own since.
        QVERIFY(eventually([&] {
            bench.trigger("hitch");
            return timeline.selectionText().contains(QRegularExpression(R"(^Frame of \d{4} ms)"));
        }));
        QVERIFY(bench.find<QAction>("freeze").isChecked());
        VERIFY_CONTAINS(timeline.selectionText(), "Late: the thread that draws was busy");
        const QString before = timeline.selectionText();
        QTest::keyClick(&timeline, Qt::Key_Left);
        VERIFY_CONTAINS(timeline.selectionText(), " tick");
        QVERIFY(timeline.selectionText() != before);
        const QImage frozen = timeline.picture();
        QVERIFY(paintedFrames(bench.engine, 8));
        QCOMPARE(timeline.picture(), frozen);
    }

    void eachKindOfHitchGetsItsOwnExplanation()
    {
        for (const auto& [button, pattern] : {std::pair("frame-hitch", R"(painting took \d{3})"),
                                              {"tick-hitch", R"(Starved.*\nTick \d+ started .* took \d{3})"}}) {
            Bench bench(games::dummy());
            bench.type("fps", "40");
            QVERIFY(paintedFrames(bench.engine, 25));
            bench.find<QAbstractButton>(button).click();
            const QRegularExpression explanation(pattern);
            QVERIFY(eventually([&] {
                const Trace& trace = bench.run.control().meter().trace();
                for (std::size_t i = 0; i < trace.frames.size(); ++i) {
                    if (Explanations::frame(trace, i).contains(explanation))
                        return true;
                }
                return false;
            }));
        }
    }

    void watchedValuesAreListedAndPlotted()
    {
        Bench bench(games::dummy());
        bench.showDock("watched");
        QTest::keyPress(&bench.window.view(), Qt::Key_Up);
        const QListWidget& list = bench.find<QListWidget>({});
        const auto* plot = bench.find<QDockWidget>("watched-dock").findChild<ValuePlot*>();
        QVERIFY(eventually([&] { return list.count() == 1 && list.item(0)->text().startsWith("grey = 0.1"); }));
        const auto line = [&] { return plot->content().lanes.at(0).at(0); };
        QVERIFY(eventually([&] { return !plot->content().lanes.empty() && line().curve.pieces.size() > 5; }));
        QCOMPARE(line().label, "grey");
        bench.engine.seek(2);
        QVERIFY(eventually([&] { return plot->content().present == 2; }));
        QVERIFY(line().curve.pieces.size() > 5);
    }

    void aPauseHoldsTheFiguresAndSaysSo()
    {
        Bench bench(games::dummy());
        bench.find<QAbstractButton>("more-figures").click();
        QVERIFY(paintedFrames(bench.engine, 60));
        bench.trigger("pause");
        QVERIFY(eventually([&] { return bench.engine.stats().ups == 0; }));
        QCOMPARE(bench.find<QAction>("pause").iconText(), "Play");
        bench.trigger("step");
        const Readout& figures = bench.find<Readout>("figures");
        QVERIFY(eventually([&] { return figures.row("Game tick").value == QString::number(bench.engine.tick()); }));
        for (const char* label : {"Tick time", "Interval", "Paint time", "Animation error", "Behind the clock"})
            VERIFY_CONTAINS(figures.row(label).value, " ms (held)");
        QCOMPARE(bench.find<Readout>("statistics").row("UPS").otherValue, "held: paused");
        QVERIFY(bench.shown("UPS") > 0);
    }

    void everyChartHasAPictureToSave()
    {
        Bench bench(games::dummy());
        bench.showDock("timeline");
        QVERIFY(paintedFrames(bench.engine, 5));
        bench.trigger("lab");
        bench.trigger("analyse");
        const QList<Chart*> charts = bench.window.findChildren<Chart*>();
        QVERIFY(charts.size() >= 12);
        for (Chart* chart : charts) {
            chart->setFocus();
            QCOMPARE(chart->picture().size(), chart->size());
        }
    }

    void aSeriesNeverMissesASpikeAndDrawsByThePixel()
    {
        Series series;
        for (int i = 0; i < 100'000; ++i)
            series.add(i, i == 54'321 ? 9 : i % 2);
        QCOMPARE(series.extremes(3, 99'999).high, 9);
        QCOMPARE(series.extremes(54'322, 100'000).high, 1);
        QWidget widget;
        widget.resize(300, 100);
        QImage image(widget.size(), QImage::Format_RGB32);
        QPainter painter(&image);
        const Plot plot(painter, widget, {{0, 100'000}, "x"}, {{0, 9}, "y"});
        QVERIFY(SeriesChart::outline(series, plot).at(0).size() <= 600);
        QCOMPARE(SeriesChart::outline(series, plot).at(0).boundingRect().top(), plot.area().top());
        series.addGap();
        series.add(150'000, 1);
        QCOMPARE(SeriesChart::outline(series, plot).size(), 2);
    }
};

GUI_TEST_CLASS("instruments", InstrumentsTest)
#include "tst_instruments.moc"

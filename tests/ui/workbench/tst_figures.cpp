// Each figure that the window, the report and Ctrl+F give is worked out again here, from the run's trace files.
#include "bench.h"
#include "instrumentpanels.h"
#include "logwindow.h"
#include "statisticspanel.h"
#include "timer.h"
#include "tracewriter.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTableWidget>

using namespace tickwork;
using namespace testing;

namespace traced {

using Numbers = std::vector<double>;

double meanOf(const Numbers& values)
{
    return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

double rmsOf(const Numbers& values)
{
    return std::sqrt(std::inner_product(values.begin(), values.end(), values.begin(), 0.0) /
                     static_cast<double>(values.size()));
}

/// Of the magnitudes, by rank.
double percentileOf(Numbers values, double percent)
{
    std::ranges::transform(values, values.begin(), [](double value) { return std::abs(value); });
    std::ranges::sort(values);
    return values.at(static_cast<std::size_t>(std::ceil(percent / 100 * static_cast<double>(values.size()))) - 1);
}

/// Both files of a trace, read back. Times are in milliseconds from its start, and what is not known is NaN.
struct TraceFiles {
    using Row = QMap<QString, double>;

    explicit TraceFiles(const Trace& trace)
    {
        TraceWriter csv(TraceWriter::Format::Csv);
        const QStringList lines = QString(csv.begin() + csv.add(trace, "game")).trimmed().split('\n');
        const QStringList names = lines.front().split(',');
        for (const QString& line : lines.mid(1)) {
            Row& row = frames.emplace_back();
            for (int column = 0; const QString& cell : line.split(','))
                row[names.at(column++)] = cell == "NA" ? NAN : cell.toDouble();
            row["at"] = row["TimeInSeconds"] * 1000;
        }
        TraceWriter json(TraceWriter::Format::ChromeEvents);
        const QByteArray events = json.begin() + json.add(trace, "game") + json.end();
        for (const QJsonValue event : QJsonDocument::fromJson(events)["traceEvents"].toArray()) {
            const double start = event["ts"].toDouble() / 1000;
            const double length = event["dur"].toDouble() / 1000;
            if (event["name"] == "tick")
                ticks.push_back({{"start", start}, {"length", length}, {"at", start + length}});
        }
        // The first frame's interval, or a watched value, may reach back before the first tick.
        origin = trace.ticks.front().start - fromMs(ticks.front()["start"]);
    }

    /// One column of the rows from `from` on, without its NaNs.
    static Numbers column(const std::vector<Row>& rows, const QString& name, double from = 0)
    {
        Numbers values;
        for (const Row& row : rows) {
            if (row["at"] >= from && !std::isnan(row[name]))
                values.push_back(row[name]);
        }
        return values;
    }

    WallTime origin;
    std::vector<Row> frames;
    std::vector<Row> ticks;
};

} // namespace traced

using namespace traced;

class FiguresTest : public QObject {
    Q_OBJECT

    /// To the digits that a figure shows.
    static bool shows(const QString& text, double value)
    {
        const QString number = text.section(' ', 0, 0);
        const bool isNear = near(number.toDouble(), value, 0.51 * std::pow(10, -number.section('.', 1).size()));
        return !number.isEmpty() && number.front().isDigit() && isNear;
    }
    static void checkFrameRows(const std::function<QString(const QString&)>& cell, Numbers times)
    {
        std::ranges::sort(times, std::greater());
        QVERIFY(shows(cell("Average"), 1000 / meanOf(times)));
        QVERIFY(shows(cell("Median (p50)"), times[times.size() / 2]));
        QVERIFY(shows(cell("p99"), times[times.size() / 100]));
        QVERIFY(shows(cell("Longest"), times.front()));
        times.resize((times.size() + 99) / 100);
        QVERIFY(shows(cell("1% low"), 1000 / meanOf(times)));
    }

private Q_SLOTS:
    void theWindowsFiguresAreThoseOfItsTrace()
    {
        Bench bench(games::dummy());
        LiveFeed feed(bench.run.control());
        const StatisticsPanel panel(feed, bench.saved);
        const std::unique_ptr<QWidget> smoothness(InstrumentPanels::smoothness(feed));
        const std::array readouts{panel.findChild<Readout*>("statistics"), panel.findChild<Readout*>("figures"),
                                  smoothness->findChild<Readout*>()};
        std::optional<Trace> trace;
        WallTime sampled;
        connect(&feed, &LiveFeed::sampled, &panel, [&] {
            if (trace || feed.stats().ticks < 60)
                return;
            sampled = feed.recent().end;
            trace = feed.trace();
            for (Readout* readout : readouts)
                readout->slide();
        });
        QVERIFY(eventually([&] { return trace.has_value(); }));

        const TraceFiles files(trace.value());
        const double from = toMs(sampled - files.origin) - 1000;
        const auto recent = [&](const char* name) { return TraceFiles::column(files.frames, name, from); };
        const auto figure = [&](const char* label) { return readouts[1]->row(label).value; };
        const Numbers starts = TraceFiles::column(files.ticks, "start", from);
        const double tickInterval = (starts.back() - starts.front()) / static_cast<double>(starts.size() - 1);
        QVERIFY(shows(figure("Interval"), tickInterval));
        QVERIFY(shows(figure("Tick time"), meanOf(TraceFiles::column(files.ticks, "length", from))));
        QVERIFY(shows(figure("Paint time"), meanOf(recent("MsCPUBusy"))));
        QVERIFY(shows(figure("Animation error"), rmsOf(recent("MsAnimationError"))));
        QVERIFY(shows(figure("Behind the clock"), meanOf(recent("MsDelay"))));
        // A rate comes from the count, or from the mean interval where the events fill the second.
        for (const auto& [name, times] : {std::pair("UPS", starts), {"FPS", recent("at")}}) {
            const double rate = readouts[0]->row(name).value.toDouble();
            const auto count = static_cast<double>(times.size());
            QVERIFY(std::abs(rate - count) < 0.06 ||
                    near(rate, 1000 * (count - 1) / (times.back() - times.front()), 0.06));
        }
        const double latest = std::max(files.frames.back()["at"], files.ticks.back()["at"]);
        checkFrameRows([&](const QString& label) { return readouts[2]->row(label).value; },
                       TraceFiles::column(files.frames, "MsBetweenPresents", latest - 10'000));
    }

    void theReportAndTheFindingsAreThoseOfTheTrace()
    {
        Bench bench(games::dummy());
        QVERIFY(eventually([&] { return bench.engine.tick() > 30; }));
        bench.engine.pause();
        QVERIFY(bench.reaches(GameEngine::State::Paused));
        QTest::qWait(500);
        bench.engine.resume();
        QVERIFY(eventually([&] { return bench.engine.tick() > 60; }));
        bench.engine.stop();
        RunMeter& meter = bench.run.control().meter();
        const QJsonObject report = meter.report("game", {});
        const TraceFiles files(meter.trace());

        const double seconds = report["seconds"].toDouble();
        QCOMPARE(report["ticks"].toInteger(), std::ssize(files.ticks));
        QVERIFY(report["paused_ms"].toDouble() > 400);
        QVERIFY(near(report["ups"].toDouble() * seconds, report["ticks"].toDouble(), 0.01));
        QVERIFY(near(report["fps"].toDouble() * seconds, report["frames"].toDouble(), 0.01));
        // The first frame after the start, and after the pause, has no row.
        QVERIFY(near(report["frames"].toDouble(), static_cast<double>(files.frames.size()) + 2, 2));
        QVERIFY(near(report["starved_frames"].toDouble(),
                     meanOf(TraceFiles::column(files.frames, "Starved")) * static_cast<double>(files.frames.size()),
                     2.01));

        const double warm = files.ticks.front()["start"] + 500;
        Numbers frameErrors;
        Numbers animationErrors;
        // A system may tell times on screen for only a part of the run. No interval spans such a change.
        const auto hasTimes = [&](std::size_t i) { return meter.trace().details[i].shownTimes != ShownTimes::Swap; };
        for (std::size_t i = 1; i < files.frames.size(); ++i) {
            const TraceFiles::Row& row = files.frames[i];
            const double interval =
                row[hasTimes(i) || hasTimes(i - 1) ? "MsBetweenDisplayChange" : "MsBetweenPresents"];
            if (row["at"] - interval >= warm && !std::isnan(interval - row["MsBudget"]))
                frameErrors.push_back(1000 * (interval - row["MsBudget"]));
            if (row["at"] - interval >= warm && !std::isnan(row["MsAnimationError"]))
                animationErrors.push_back(row["MsAnimationError"]);
        }
        Numbers tickErrors;
        for (std::size_t i = 1; i < files.ticks.size(); ++i) {
            const double interval = files.ticks[i]["start"] - files.ticks[i - 1]["start"];
            if (files.ticks[i - 1]["start"] >= warm && meter.trace().ticks[i].period)
                tickErrors.push_back(1000 * (interval - 1000.0 / 30));
        }
        // A frame at the edge of the warm-up may count on one side only, so a percentile may be its neighbour.
        for (const auto& [key, errors] : {std::pair("frame", frameErrors), {"tick", tickErrors}}) {
            const double median = report[QString(key) + "_interval_error_us"]["p50"].toDouble();
            const double step = 200.0 / static_cast<double>(errors.size());
            QVERIFY2(median >= percentileOf(errors, 50 - step) * 0.99 - 0.2, key);
            QVERIFY2(median <= percentileOf(errors, 50 + step) * 1.01 + 0.2, key);
        }
        QVERIFY(report["animation_error_ms"]["max"].toDouble() >= percentileOf(animationErrors, 98) - 0.001);
        QVERIFY(report["animation_error_ms"]["max"].toDouble() <=
                percentileOf(TraceFiles::column(files.frames, "MsAnimationError"), 100) + 0.001);

        bench.trigger("analyse");
        const QTableWidget& table = *bench.find<LogWindow>({}).findChild<QTableWidget*>();
        const auto cell = [&](const QString& label, int occurrence) {
            const QTableWidgetItem* first = table.findItems(label, Qt::MatchExactly).value(occurrence);
            return first ? table.item(first->row(), 1)->text() : QString();
        };
        QCOMPARE(cell("Frames", 0), QString("%1 presented").arg(files.frames.size()));
        checkFrameRows([&](const QString& label) { return cell(label, 0); },
                       TraceFiles::column(files.frames, "MsBetweenPresents"));
        const Numbers onScreen = TraceFiles::column(files.frames, "MsBetweenDisplayChange");
        // Windows may work such times out from its desktop's refreshes.
        if (QGuiApplication::platformName() != "windows")
            QCOMPARE(onScreen.empty(), !qEnvironmentVariableIsSet("MONITOR_MILLIHERTZ"));
        QCOMPARE(cell("Frames", 1), onScreen.empty() ? QString() : QString::number(onScreen.size()));
        QVERIFY(onScreen.empty() || shows(cell("Longest", 1), std::ranges::max(onScreen)));
    }

    void theFpsCapLooksActiveOnlyWhileItIs()
    {
        Bench bench(games::dummy());
        const bool hasVsync = qEnvironmentVariableIsSet("MONITOR_MILLIHERTZ");
        const QWidget& cap = bench.find<QWidget>("fps");
        QVERIFY(paintedFrames(bench.engine, 30) && eventually([&] { return cap.isEnabled() != hasVsync; }));
        bench.trigger("vsync");
        QVERIFY(eventually([&] { return cap.isEnabled(); }));
    }

    void theVerdictSaysWhenAStressTestAddsWork()
    {
        Bench bench(games::dummy());
        const auto says = [&](const char* start) {
            return eventually([&] { return bench.find<QWidget>("verdict").accessibleDescription().startsWith(start); });
        };
        bench.engine.setSettings({.fpsCap = Rate(4), .vsync = false});
        QVERIFY(says("Choppy"));
        bench.engine.setSettings({.tickCost = {1ms, 1ms}});
        QVERIFY(says("A stress test is adding work."));
    }
};

GUI_TEST_CLASS("figures", FiguresTest)
#include "tst_figures.moc"

#include "logreport.h"

#include "figuretable.h"
#include "logcharts.h"
#include "remarks.h"
#include "svgchart.h"
#include "wording.h"

namespace tickwork {

namespace {

constexpr const char* pageStart = R"(<!DOCTYPE html>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<style>
body { font: 15px/1.5 system-ui, sans-serif; color: #1c2026; background: #fff; max-width: 960px; margin: 2em auto; padding: 0 1em; overflow-wrap: anywhere }
h2 { border-bottom: 1px solid #dde1e6; margin-top: 1.6em }
h3 { font-size: 1em; margin: 1em 0 0 }
p { margin: 0.2em 0 }
.wide { overflow-x: auto }
table { border-collapse: collapse }
th, td { padding: 0.15em 1.5em 0.15em 0; text-align: left; font-variant-numeric: tabular-nums }
.wide td { white-space: nowrap }
.wide td + td, .wide th + th { text-align: right }
svg text { font-size: 13px; fill: #555b63 }
.legend span { margin-right: 1em }
.better { color: #00805c }
.alarm, .mark { color: #c62f25; fill: #c62f25 }
</style>
)";

QString tableText(const std::vector<LoggedRun>& runs)
{
    std::vector<FigureTable::Row> rows = FigureTable(runs).rows;
    if (runs.size() > 1) {
        rows.insert(rows.begin(), FigureTable::Row{});
        for (const LoggedRun& run : runs)
            rows.front().cells << run.name;
    }
    int width = 0;
    for (const FigureTable::Row& row : rows) {
        for (const QString& cell : row.cells)
            width = std::max(width, Wording::columns(cell) + 3);
    }
    QString text;
    for (const auto& [label, help, cells, verdicts] : rows) {
        QString line = cells.isEmpty() ? label : "  " + label + Wording::padding(label, 22);
        for (qsizetype i = 0; i < cells.size(); ++i)
            line += cells[i] + (i + 1 < cells.size() ? Wording::padding(cells[i], width) : QString());
        text += line + '\n';
    }
    return text;
}

QString remarksText(const std::vector<Remark>& remarks)
{
    QStringList texts;
    for (const Remark& remark : remarks) {
        QString& text = texts.emplace_back(remark.heading + '\n');
        for (const Remark::Line& line : remark.lines)
            text += "  " + line.text + '\n';
    }
    return texts.join('\n');
}

QString ratesText(const LoggedRun& run)
{
    const RunFigures& figures = run.analysis.figures;
    if (figures.judged().averageFps == 0)
        return LogReport::tr("No average.");
    const QString average = Wording::number(figures.judged().averageFps);
    return figures.hasOnlyAverage ? LogReport::tr("%1 FPS.").arg(average)
                                  : LogReport::tr("%1 FPS, with a 1% low of %2.")
                                        .arg(average, Wording::number(figures.judged().onePercent.byMean));
}

/// With the log's other streams.
QString detailsText(const LoggedRun& run)
{
    const std::vector<Remark> details = Remark::detailsOf(run);
    QString text = details.empty() ? QString() : '\n' + remarksText(details);
    if (run.log->streams.size() > 1)
        text += LogReport::tr("\nOther streams, for --process:\n");
    for (const Log::Stream& other : run.log->streams) {
        if (&other != run.stream)
            text += LogReport::tr("  %1: %2 frames\n").arg(other.title(), QString::number(other.trace.frames.size()));
    }
    return text;
}

Markup tableMarkup(const std::vector<LoggedRun>& runs, const FigureTable& table)
{
    Markup names("th", {});
    for (const LoggedRun& run : runs)
        names += Markup("th", {}, run.name);
    Markup rows("tr", {}, names);
    for (const auto& [label, help, cells, verdicts] : table.rows) {
        Markup row(cells.isEmpty() ? "th" : "td", {{"title", help}}, label);
        for (qsizetype i = 0; i < cells.size(); ++i)
            row += Markup("td", {{"class", QStringList{"alarm", "", "better"}.at(verdicts[i] + 1)}}, cells[i]);
        rows += Markup("tr", {}, row);
    }
    return {"div", {{"class", "wide"}}, Markup("table", {}, rows)};
}

Markup remarksMarkup(const std::vector<Remark>& remarks)
{
    Markup all;
    for (const Remark& remark : remarks) {
        all += Markup("h3", {{"class", remark.isAlarming ? "alarm" : ""}}, remark.heading);
        for (const Remark::Line& line : remark.lines)
            all += Markup("p", {}, line.text);
    }
    return all;
}

Markup runMarkup(const LoggedRun& run)
{
    Markup hardware;
    for (const auto& [part, name] : run.log->hardware.parts())
        hardware +=
            Markup("tr", {}, Markup("th", {}, Hardware::label(part)) + Markup("td", {}, Wording::printable(name)));
    return Markup("h2", {}, run.name) + Markup("p", {}, LogReport::origin(run)) + Markup("table", {}, hardware) +
           remarksMarkup(Remark::detailsOf(run));
}

} // namespace

QString LogReport::origin(const LoggedRun& run)
{
    QString origin = run.stream->process.isEmpty() && run.stream->run == 0
                         ? tr("From %1.").arg(run.log->source)
                         : tr("%1, from %2.").arg(run.stream->title(), run.log->source);
    if (run.log->skippedRows > 0)
        origin += ' ' + tr("Rows skipped: %1.").arg(run.log->skippedRows);
    const QString& column = run.log->guessedColumn;
    return column.isEmpty() ? origin : origin + ' ' + tr("Timed by the column \"%1\".").arg(Wording::printable(column));
}

QString LogReport::text(const std::vector<LoggedRun>& runs)
{
    if (const LoggedRun& run = runs.front(); runs.size() == 1) {
        return ratesText(run) + ' ' + origin(run) + '\n' + remarksText(Remark::findingsOf(run)) + '\n' +
               tableText(runs) + detailsText(run);
    }
    QString summaries;
    QString sections;
    for (const LoggedRun& run : runs) {
        const std::vector<Remark> findings = Remark::findingsOf(run);
        summaries += tr("%1: %2 %3\n").arg(run.name, ratesText(run), findings.front().heading);
        sections += "\n== " + run.name + " ==\n" + origin(run) + '\n' + remarksText(findings) + detailsText(run);
    }
    return summaries + '\n' + tableText(runs) + sections;
}

QByteArray LogReport::html(const std::vector<LoggedRun>& runs, std::optional<Range> selected)
{
    const QString title = runs.size() == 1 ? tr("Frame times of %1").arg(runs.front().name)
                                           : tr("Frame times of %1 runs").arg(runs.size());
    const LogCharts charts(runs);
    const Range seconds = selected.value_or(charts.wholeTime());
    const WallTime from = LogCharts::timeAt(seconds.low);
    const WallTime to = LogCharts::timeAt(seconds.high);
    Markup page = Markup("title", {}, title) + Markup("h1", {}, title);
    if (seconds != charts.wholeTime()) {
        page += Markup("p", {},
                       tr("The charts and figures cover %1 to %2. The findings cover the whole of each run.")
                           .arg(Wording::seconds(from), Wording::seconds(to)));
    }
    page += remarksMarkup(Remark::findingsOf(runs));
    for (const LogGraph graph : charts.graphs()) {
        const QString name = LogCharts::nameOf(graph);
        if (graph != LogGraph::Work || runs.size() == 1)
            page += Markup("h2", {}, name) + svgChart(charts.graph(graph, seconds), name);
    }
    page += Markup("h2", {}, tr("Figures")) + tableMarkup(runs, FigureTable(runs, from, to));
    if (runs.size() > 1)
        page += Markup("p", {}, tr("In brackets: the difference from the first run."));
    page += Markup("h2", {}, tr("Percentiles")) + svgChart(charts.percentiles(seconds), tr("Percentiles"));
    for (const LoggedRun& run : runs)
        page += runMarkup(run);
    page += Markup("h2", {}, tr("Terms"));
    for (const FigureRow& row : frameRows({})) {
        if (!row.help.isEmpty())
            page += Markup("p", {}, Markup("b", {}, row.label) + row.help);
    }
    page += Markup("p", {},
                   tr("Where frames are too dense to draw singly, a band spans them and a line follows their mean. "
                      "Made with Tickwork."));
    return pageStart + page.source().toUtf8();
}

} // namespace tickwork

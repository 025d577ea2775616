#include "commands.h"
#include "failif.h"
#include "files.h"
#include "findingtext.h"
#include "framerows.h"
#include "report.h"
#include "streamchoice.h"
#include "wording.h"

#include <QJsonDocument>

namespace tickwork {

namespace {

QJsonValue textOrNull(const QString& text)
{
    return text.isEmpty() ? QJsonValue() : QJsonValue(text);
}

QJsonObject lowJson(const FrameFigures::Low& low)
{
    return {{"by_rank", tidy(low.byRank)}, {"by_mean", tidy(low.byMean)}, {"by_time", tidy(low.byTime)}};
}

QJsonObject analysisJson(const Capture& capture, const Capture::Stream& stream, const FrameFigures& figures,
                         const std::vector<Finding>& findings)
{
    QJsonArray others;
    for (const Capture::Stream& other : capture.streams) {
        if (&other != &stream)
            others.append(QJsonObject{{"process", textOrNull(other.process)},
                                      {"process_id", textOrNull(other.processId)},
                                      {"swap_chain", textOrNull(other.swapChain)},
                                      {"frames", qint64{std::ssize(other.trace.frames)}}});
    }
    return {{"source", capture.source},
            {"process", textOrNull(stream.process)},
            {"process_id", textOrNull(stream.processId)},
            {"sampled", stream.trace.sampled},
            {"frames", static_cast<qint64>(figures.frames)},
            {"skipped_rows", static_cast<qint64>(capture.skippedRows)},
            {"average_fps", tidy(figures.averageFps)},
            {"frame_time_ms",
             QJsonObject{{"p50", toMs(figures.p50)}, {"p99", toMs(figures.p99)}, {"max", toMs(figures.max)}}},
            {"low_1_percent", lowJson(figures.onePercent)},
            {"low_0_1_percent", lowJson(figures.tenthPercent)},
            {"stutters", qint64{std::ssize(figures.stutters)}},
            {"findings", FindingText::json(findings)},
            {"other_streams", others}};
}

QString analysisText(const Capture& capture, const Capture::Stream& stream, const FrameFigures& figures,
                     const std::vector<Finding>& findings)
{
    QString text =
        CommandLine::tr("%1, from %2: %3 frames. Rows skipped: %4.\n\n")
            .arg(stream.title(), capture.source, QString::number(figures.frames), QString::number(capture.skippedRows));
    for (const Readout::Row& row : frameRows(figures))
        text += "  " + row.label + Wording::padding(row.label, 20) + row.value + '\n';
    text += findings.empty() ? '\n' + FindingText::none(stream.trace.frames) + '\n' : CommandLine::tr("\nFindings:\n");
    for (const Finding& finding : findings)
        text += "  - " + FindingText::of(finding) + '\n';
    if (capture.streams.size() > 1)
        text += CommandLine::tr("\nOther streams, for --process:\n");
    for (const Capture::Stream& other : capture.streams) {
        if (&other != &stream)
            text += CommandLine::tr("  %1: %2 frames\n").arg(other.title(), QString::number(other.trace.frames.size()));
    }
    return text;
}

} // namespace

int analyzeCommand(const Invocation& invocation)
{
    CommandLine line(invocation, CommandLine::tr("analyze FILE [options]"),
                     CommandLine::tr("Gives the figures and findings of a log from PresentMon, OCAT, CapFrameX, "
                                     "FrameView, MangoHud or Tickwork."));
    line.add("process", "NAME|PID",
             CommandLine::tr("Or a swap chain. Default: the stream with the most rows that is not dwm.exe."));
    line.add("json", {}, CommandLine::tr("Print JSON."));
    line.add("fail-if", "KEY<VALUE",
             CommandLine::tr(
                 "Exit with 1 if this holds, as in 'low_1_percent.by_mean<50' or 'findings>0'; may be repeated."));
    if (!line.parse(1, 1))
        return Success;
    std::vector<FailIf> checks;
    for (const QString& condition : line.texts("fail-if"))
        checks.emplace_back(condition);

    const Capture capture = Capture::open(line.file());
    const Capture::Stream& stream = chosenStream(capture, line);
    const FrameFigures figures = frameFigures(stream.trace.frames);
    const std::vector<Finding> findings = findingsOf(stream.trace);
    const QJsonObject json = analysisJson(capture, stream, figures, findings);
    QStringList failures;
    for (const FailIf& check : checks) {
        if (const std::optional<QString> failure = check.failure(json))
            failures << *failure;
    }
    Files::writeStandardOutput(line.has("json") ? QJsonDocument(json).toJson()
                                                : analysisText(capture, stream, figures, findings).toUtf8());
    for (const QString& failure : failures)
        invocation.complain(failure);
    return failures.isEmpty() ? Success : Failure;
}

} // namespace tickwork

#include "commands.h"
#include "files.h"
#include "findingtext.h"
#include "logoptions.h"
#include "report.h"
#include "runtext.h"
#include "settingtable.h"

#include <QJsonDocument>

namespace tickwork {

namespace {

constexpr std::array simulatedSettings{"ups",         "vsync",       "fps",     "interpolation", "prediction",
                                       "frame-start", "align-ticks", "max-lag", "tick-cost",     "frame-cost"};

/// Makes the scenario's frames cost what these took, for as long as they lasted.
void useFrameTimes(Scenario& scenario, std::span<const Frame> frames)
{
    auto times = std::make_shared<std::vector<Nanos>>();
    scenario.duration = 0ns;
    for (const Frame& frame : frames) {
        times->push_back(frame.interval);
        scenario.duration += frame.interval;
    }
    scenario.duration = std::clamp<Nanos>(scenario.duration, 1ms, Scenario::longest);
    scenario.frameTimes = std::move(times);
}

Scenario scenarioOf(const CommandLine& line, const Invocation& invocation)
{
    Scenario scenario;
    for (const char* name : simulatedSettings) {
        if (line.has(name))
            Values::from(QStringLiteral("--") + name,
                         [&] { SettingTable::named(name).read(line.text(name), scenario.settings); });
    }
    scenario.refresh = line.value("refresh", [](const QString& text) { return Values::rate(text, 1, 1000); })
                           .value_or(scenario.refresh);
    scenario.godotInterpolation = line.value("godot-interpolation", Values::toggle).value_or(false);
    scenario.queue = static_cast<int>(
        line.value("queue", [](const QString& text) { return Values::integer(text, 0, Scenario::longestQueue); })
            .value_or(0));
    scenario.variableRefresh = line.value("variable-refresh", Values::toggle).value_or(false);
    scenario.seed = line.value("seed", Values::seed).value_or(scenario.seed);
    const auto duration = line.value("duration", [](const QString& text) {
        return scaled(1s, Values::number(text, 0.001, toSeconds(Scenario::longest), "s"));
    });
    if (line.has("capture")) {
        const LogOptions options(line);
        const Log log = options.open(line.text("capture"));
        const Log::Stream& stream = options.streamOf(log);
        const Trace& trace = stream.trace;
        for (const Log::Warning& warning : stream.warnings)
            invocation.complain(warning());
        if (trace.sampled)
            invocation.complain(
                CommandLine::tr("This log holds samples and not every frame, so the results mean little."));
        useFrameTimes(scenario, trace.judgedFrames());
        if (!line.has("fps"))
            scenario.settings.fpsCap.reset();
    }
    for (const char* name : {"process", "column", "unit"}) {
        if (line.has(name) && !line.has("capture"))
            throw UsageError(CommandLine::tr("--%1 needs --capture").arg(name));
    }
    scenario.duration = duration.value_or(scenario.duration);
    return scenario;
}

QJsonObject runJson(const SimulatedRun& run)
{
    const std::optional<double> repeated = run.repeatedShare();
    const std::optional<Nanos> delay = run.delay();
    const std::optional<Nanos> latency = run.inputLatency();
    return {{"loop", loopName(run.kind)},
            {"ups", tidy(run.ups)},
            {"fps", tidy(run.fps)},
            {"repeated_frames_percent", repeated ? QJsonValue(tidy(100 * *repeated)) : QJsonValue()},
            {"lost_ms", toMs(run.lost)},
            {"delay_ms", delay ? QJsonValue(toMs(*delay)) : QJsonValue()},
            {"input_latency_ms",
             QJsonObject{{"mean", latency ? QJsonValue(toMs(*latency)) : QJsonValue()},
                         {"p99", latency ? QJsonValue(toMs(run.recorder.summary().inputLatency.percentile(99)))
                                         : QJsonValue()}}},
            {"animation_error_ms", animationErrorJson(run.recorder.summary().animationError)},
            {"findings", FindingText::json(run.findings)}};
}

QString tableRow(const QStringList& cells)
{
    QString row = cells.front() + Wording::padding(cells.front(), 9);
    for (qsizetype column = 1; column < cells.size(); ++column)
        row += ' ' + Wording::padding(cells[column], column <= 2 ? 7 : 18) + cells[column];
    return row + '\n';
}

} // namespace

int simulateCommand(const Invocation& invocation)
{
    CommandLine line(invocation, CommandLine::tr("simulate [options]"),
                     CommandLine::tr("Runs loop designs against a modelled display, in virtual time."));
    line.add("loop", "NAME", CommandLine::tr("variable, book, godot or tickwork. Default: all."));
    for (const char* name : simulatedSettings)
        line.add(SettingTable::named(name));
    line.add("refresh", "RATE", CommandLine::tr("The display's rate, 1 to 1000. Default: 60."));
    line.add("queue", "N", CommandLine::tr("Frames that the driver lets wait for the screen, 0 to 3. Default: 0."));
    line.add("variable-refresh", "on|off",
             CommandLine::tr("The display waits for a frame that is late. Default: off."));
    line.add("godot-interpolation", "on|off", CommandLine::tr("Godot's own interpolation. Default: off."));
    line.add("capture", "FILE",
             CommandLine::tr("Frames cost what they took in this log. Add --vsync off to keep its timing."));
    LogOptions::addTo(line);
    line.add("duration", "S", CommandLine::tr("Up to 3600. Default: 10, or the log's length."));
    line.add("seed", "N", CommandLine::tr("For the costs. Default: 1."));
    line.add("json", {}, CommandLine::tr("Print JSON."));
    if (!line.parse(0, 0))
        return Success;

    std::vector<LoopKind> kinds(allLoops.begin(), allLoops.end());
    std::erase_if(kinds, [&](LoopKind kind) {
        return line.has("loop") && !Values::isOneOf(line.text("loop"), {loopName(kind)});
    });
    if (kinds.empty())
        throw UsageError(
            CommandLine::tr("--loop: \"%1\" is not variable, book, godot or tickwork").arg(line.text("loop")));
    const Scenario scenario = scenarioOf(line, invocation);

    QJsonArray loops;
    QString table = tableRow(QStringList{CommandLine::tr("loop")} + RunText::headings());
    QString notes;
    for (const LoopKind kind : kinds) {
        const SimulatedRun run = simulate(kind, scenario);
        loops.append(runJson(run));
        table += tableRow(QStringList{loopName(kind)} + RunText::figures(run));
        for (const Finding& finding : run.findings)
            notes += QStringLiteral("\n%1 - %2\n%3\n")
                         .arg(loopName(kind), FindingText::title(finding), FindingText::of(finding));
    }
    if (scenario.frameTimes)
        notes +=
            '\n' +
            CommandLine::tr(
                "This assumes that each logged frame time was all painting, that it would take as long under any loop, "
                "and that ticks add only the tick cost. A log does not say how its own game kept time.") +
            '\n';
    Files::writeStandardOutput(line.has("json") ? QJsonDocument(QJsonObject{{"loops", loops}}).toJson()
                                                : (table + notes).toUtf8());
    return Success;
}

} // namespace tickwork

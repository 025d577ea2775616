#include "runoptions.h"

#include "filekinds.h"
#include "files.h"
#include "replayfile.h"
#include "tracewriter.h"

#include <QFileInfo>

namespace tickwork {

namespace {
/// A year.
constexpr double longestRunSeconds = 31'536'000;
} // namespace

void RunOptions::declare(CommandLine& line, const Invocation& invocation)
{
    line.add(
        "game", "ID",
        tr("One of: %1. Default: the last one chosen in the window, or else the first.").arg(invocation.gameIds()));
    for (const Setting& setting : SettingTable::all())
        line.add(setting, invocation.defaults);
    line.add("param", "NAME=VALUE",
             tr("Set one of the game's parameters; may be repeated. A replay's inputs are run again with it."));
    line.add("seed", "N", tr("The game's random seed. Default: 1."));
    line.add("view", "widget|direct",
             tr("A widget that Qt composes, or a surface and thread of its own. Default: widget."));
    line.add("theme", "system|light|dark", tr("The window's colours. Default: system."));
    line.add("size", "WxH", tr("The size of the view. Default: 600x480."));
    line.add("no-docks", {}, tr("A window that holds the view alone."));
    line.add("defaults", {}, tr("Neither read nor write saved settings."));
    line.add("headless", {}, tr("The loop alone, with no window."));
    line.add("duration", "S", tr("Quit this many seconds after the first tick."));
    line.add("ticks", "N", tr("Quit after this many ticks."));
    line.add("report", "FILE", tr("At exit, write the run's figures as JSON; - is standard output."));
    line.add("trace", "FILE", tr("Write the run as it goes: .csv is a row a frame, .json Chrome trace events."));
    line.add("values", "FILE",
             tr("Write every watched value of every tick as CSV. For a replay, this needs no window."));
    line.add("record", "FILE", tr("Write a replay as the run goes."));
    line.add("seek", "N", tr("Open a replay at this tick."));
    line.add("take-over", {}, tr("Play on live from a replay's end, or from --seek."));
    line.add("watch", {}, tr("When this program is rebuilt, go on in the new build at the same tick."));
    line.add("screenshot", "FILE", tr("At exit, save the view as a PNG."));
    line.add("screenshot-window", "FILE", tr("At exit, save the whole window as a PNG."));
}

std::optional<RunOptions> RunOptions::parse(const Invocation& invocation, bool needsReplay)
{
    CommandLine line(invocation, needsReplay ? tr("replay FILE [options]") : tr("[options] [FILE]"),
                     tr("Runs a game in a fixed-timestep loop. Options override saved settings for this run only.\n\n"
                        "FILE is a replay, a model, or one or more frame-time logs.\n\n"
                        "Commands, each with its own --help:\n"
                        "  games          List the games and their parameters\n"
                        "  replay FILE    Play a replay, with the options below\n"
                        "  verify FILE    Check that a replay reproduces\n"
                        "  render FILE    Draw a replay as a video\n"
                        "  explore        Search a game for a failure\n"
                        "  shrink FILE    Make a failing replay short\n"
                        "  analyze FILE   Give the figures and findings of frame-time logs\n"
                        "  measure -- CMD Log another program's frames, and show them\n"
                        "  simulate       Compare loop designs in virtual time"));
    declare(line, invocation);
    if (!line.parse(needsReplay ? 1 : 0, needsReplay ? 1 : std::numeric_limits<qsizetype>::max()))
        return std::nullopt;

    RunOptions options;
    options.readGame(line, invocation);
    options.readFileArgument(line, invocation, needsReplay);
    for (const Setting& setting : SettingTable::all()) {
        if (line.has(setting.name))
            options.settings.emplace_back(&setting, line.text(setting.name));
    }
    LoopSettings trial;
    options.applyTo(trial);
    options.m_assignments = line.texts("param");
    for (const QString& assignment : options.replay.isEmpty() ? options.m_assignments : QStringList())
        options.readParameter(assignment);
    for (const char* name : {"seek", "take-over"}) {
        if (line.has(name) && options.replay.isEmpty())
            throw UsageError(tr("--%1 needs a replay").arg(name));
    }
    options.seek = line.value("seek", [](const QString& text) { return Values::integer(text, 0, Values::mostTicks); });
    options.takesOver = line.has("take-over");
    options.watches = line.has("watch");

    options.plan.seed = line.value("seed", Values::seed).value_or(1);
    options.viewKind = line.value("view", SavedSettings::viewKind);
    options.theme = line.value("theme", SavedSettings::themeKind);
    options.viewSize = line.value("size", Values::size);
    options.plan.limit.ticks =
        line.value("ticks", [](const QString& text) { return Values::integer(text, 1, Values::mostTicks); });
    options.plan.limit.duration = line.value("duration", [](const QString& text) {
        return scaled(1s, Values::number(text, 0.001, longestRunSeconds, "s"));
    });
    options.viewAlone = line.has("no-docks");
    options.ignoreSaved = line.has("defaults");
    options.plan.isHeadless = line.has("headless");
    options.mayOpenLastGame = !line.has("game") && !line.has("param") && line.file().isEmpty() &&
                              !options.plan.isHeadless && !invocation.isPlayer;
    options.plan.limit.endOfReplay = (options.plan.isHeadless || options.plan.limit.ticks) && !options.takesOver;
    options.plan.usesSavedParameters = !invocation.isPlayer;
    options.plan.runs = KeptRuns::ofProgram(invocation.program);
    options.plan.keepsAllRuns = !options.ignoreSaved;
    options.readOutputs(line);
    options.plan.isHeadless = options.plan.isHeadless || options.wantsOnlyValues();
    return options;
}

void RunOptions::readGame(const CommandLine& line, const Invocation& invocation)
{
    const GameInfo* game = line.has("game") ? invocation.findGame(line.text("game")) : &invocation.games.front();
    if (!game)
        throw UsageError(tr("--game: \"%1\" is not one of %2").arg(line.text("game"), invocation.gameIds()));
    plan.game = *game;
}

void RunOptions::readOutputs(const CommandLine& line)
{
    const auto placeOf = [](const QString& path) {
        std::error_code ignored;
        return std::filesystem::weakly_canonical(QFileInfo(path).filesystemAbsoluteFilePath(), ignored);
    };
    std::map<std::filesystem::path, QString> uses{{placeOf(line.file()), tr("an input")}};
    for (const QString& path : logs)
        uses.try_emplace(placeOf(path), tr("an input"));
    for (const auto& [name, path] : plan.files)
        uses.try_emplace(placeOf(path), tr("an input"));

    const auto output = [&](const QString& name, bool needsWindow) {
        QString path = line.text(name);
        if (!line.has(name) || (path == "-" && name == "report"))
            return path;
        if (path.isEmpty() || path == "-")
            throw UsageError(tr("--%1 needs a file's name").arg(name));
        if (needsWindow && plan.isHeadless)
            throw UsageError(tr("--%1 needs a window, so it cannot go with --headless").arg(name));
        const auto [use, isNew] = uses.try_emplace(placeOf(path), tr("also given to --%1").arg(name));
        if (!isNew && !Files::isStream(path))
            throw UsageError(tr("--%1 would overwrite %2, which is %3").arg(name, path, use->second));
        return path;
    };
    plan.outputs.report = output("report", false);
    plan.outputs.record = output("record", false);
    plan.outputs.values = output("values", false);
    plan.outputs.trace = output("trace", false);
    if (line.value("trace", TraceWriter::formatOf) == TraceWriter::Format::Csv && plan.isHeadless)
        throw UsageError(tr("--trace: a .csv has a row a frame, and --headless has no frames; use .json"));
    screenshot = output("screenshot", true);
    windowScreenshot = output("screenshot-window", true);
}

void RunOptions::readFileArgument(const CommandLine& line, const Invocation& invocation, bool needsReplay)
{
    const QString path = line.file();
    if (path.isEmpty() && !needsReplay)
        return;
    if (needsReplay || ReplayFile::isReplay(path)) {
        for (const char* name : {"game", "ups", "seed"}) {
            if (line.has(name))
                throw UsageError(tr("--%1 cannot go with a replay, which has its own").arg(name));
        }
        replay = path;
    } else if (const std::optional<Opener> opener = openerOf(path, plan.game, invocation.games)) {
        if (line.has("game") && opener->game != &plan.game)
            throw UsageError(
                tr("--game: %1 cannot open %2, but %3 can")
                    .arg(QString::fromStdString(plan.game.id), path, QString::fromStdString(opener->game->id)));
        plan.files.insert_or_assign(QString::fromStdString(opener->parameter->name), path);
        plan.game = *opener->game;
    } else if (!QFileInfo::exists(path) && !path.contains('.') && !path.contains('/')) {
        throw UsageError(tr("\"%1\" is neither a command nor a file. See %2 --help.").arg(path, invocation.program));
    } else if ((line.has("headless") || invocation.isPlayer) && QFileInfo::exists(path)) {
        throw UsageError(tr("%1 is not a replay or a model. For a log, use %2 analyze.").arg(path, invocation.program));
    } else {
        logs = line.files();
    }
    if (logs.isEmpty() && line.files().size() > 1)
        throw UsageError(
            tr("Unexpected argument \"%1\". Only logs can be opened several at a time.").arg(line.files().at(1)));
}

void RunOptions::applyTo(LoopSettings& target) const
{
    for (const auto& given : settings)
        Values::from("--" + given.first->name, [&] { given.first->read(given.second, target); });
}

std::map<QString, double> RunOptions::readReplayParameters(const GameInfo& replayGame) const
{
    RunOptions read;
    read.plan.game = replayGame;
    for (const QString& assignment : m_assignments)
        read.readParameter(assignment);
    if (!read.plan.files.empty())
        throw UsageError(tr("--param %1: a replay keeps its own files").arg(read.plan.files.begin()->first));
    return read.plan.numbers;
}

void RunOptions::readParameter(const QString& assignment)
{
    if (!assignment.contains('='))
        throw UsageError(tr("--param: \"%1\" is not NAME=VALUE").arg(assignment));
    const QString given = assignment.section('=', 0, 0).trimmed();
    const QString text = assignment.section('=', 1);
    QStringList names;
    for (const Parameter& parameter : plan.game.parameters) {
        const QString name = QString::fromStdString(parameter.name);
        names << name;
        if (name.compare(given, Qt::CaseInsensitive) != 0)
            continue;
        if (parameter.kind == Parameter::Kind::Action)
            throw UsageError(tr("--param %1 is a button in the window, and has no value").arg(name));
        if (parameter.kind == Parameter::Kind::File && text.isEmpty())
            throw UsageError(tr("--param %1 needs a file's name").arg(name));
        if (parameter.kind == Parameter::Kind::File)
            plan.files.insert_or_assign(name, CommandLine::asPath(text));
        else
            plan.numbers.insert_or_assign(
                name, Values::from("--param " + name, [&] { return Values::parameter(text, parameter); }));
        return;
    }
    throw UsageError(
        tr("--param: %1 has no parameter \"%2\"; it has: %3")
            .arg(QString::fromStdString(plan.game.id), given, names.isEmpty() ? tr("none") : names.join(", ")));
}

} // namespace tickwork

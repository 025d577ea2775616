#include "commands.h"
#include "condition.h"
#include "files.h"
#include "gameworker.h"
#include "parameterfile.h"
#include "parametervalues.h"
#include "replayfile.h"
#include "runoptions.h"
#include "searchcoordinator.h"
#include "system.h"
#include "wording.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace tickwork {

namespace {

void addSearchOptions(CommandLine& line, const QString& duration)
{
    line.add("fail-if", "'NAME>VALUE'",
             CommandLine::tr("Also fail when this holds for a watched value; may be repeated."));
    line.add("duration", "S", duration);
    line.add("json", {}, CommandLine::tr("Print the result as JSON."));
}

Nanos searchDuration(const CommandLine& line, Nanos usual)
{
    return line
        .value("duration", [](const QString& text) { return scaled(1s, Values::number(text, 0.001, 31'536'000, "s")); })
        .value_or(usual);
}

/// Checks the conditions and the output first, so that no long search is wasted.
SearchCoordinator prepareSearch(const Invocation& invocation, const CommandLine& line, const QStringList& inputs,
                                const QString& output)
{
    for (const QString& text : line.texts("fail-if"))
        Values::from("--fail-if", [&] { return Condition(text); });
    for (const QString& input : inputs) {
        if (QFileInfo::exists(input) && QFileInfo(input) == QFileInfo(output))
            throw UsageError(CommandLine::tr("The result would overwrite %1, which is an input.").arg(input));
    }
    Files::checkWritable(output);
    os::catchInterruptions();
    return {line.texts("fail-if"),
            [&invocation, next = Nanos(3s)](const SearchCoordinator::Progress& progress) mutable {
                if (progress.elapsed >= next) {
                    next += std::max<Nanos>(3s, next / 10);
                    const QString seconds = QString::number(progress.elapsed / 1s);
                    invocation.complain(
                        progress.events
                            ? CommandLine::tr("%1 s: shrinking a failure; %2 inputs are left")
                                  .arg(seconds)
                                  .arg(*progress.events)
                            : CommandLine::tr("%1 s: %2 ticks tried").arg(seconds).arg(progress.ticksTried));
                }
                return !os::isInterrupted();
            },
            [&invocation](const QString& note) { invocation.complain(note); }};
}

QJsonObject resultJson(const SearchResult& result)
{
    const Language::English english;
    const GameFailure failure = result.failure.value_or(GameFailure{});
    const auto ifFound = [&](const QJsonValue& value) { return result.failure ? value : QJsonValue(); };
    return {{"found", result.failure.has_value()},
            {"cause", ifFound(failure.text())},
            {"kind", ifFound(failure.kindName())},
            {"tick", ifFound(qint64{failure.tick})},
            {"events", ifFound(qint64{std::ssize(result.script.steps)})},
            {"inputs", QJsonArray::fromStringList(result.script.inWords())},
            {"deterministic", !result.hasHiddenState},
            {"ticks_tried", qint64{result.ticksTried}},
            {"seconds", std::round(toMs(result.elapsed)) / 1000}};
}

void deliver(const Invocation& invocation, const CommandLine& line, const SearchResult& result, const QString& output)
{
    QStringList lines = result.inWords();
    std::transform(lines.begin(), lines.end(), lines.begin(), Wording::printable);
    // The result comes first, so that it is not lost if the disk has filled meanwhile.
    Files::writeStandardOutput(line.has("json") ? QJsonDocument(resultJson(result)).toJson()
                                                : (lines.join('\n') + '\n').toUtf8());
    if (!result.failure)
        return;
    ReplayFile::save(output, *result.recording);
    if (result.failure->kind == TaskStatus::Leak)
        return invocation.complain(CommandLine::tr("The replay is in %1.").arg(output));
    invocation.complain(CommandLine::tr("The replay is in %1. To stop just before the failure, open it with --seek %2.")
                            .arg(output, QString::number(std::max<std::int64_t>(result.failure->tick - 1, 0))));
}

/// A run that has not begun. `files` gets the paths that it loads.
InputScript newRun(const Invocation& invocation, const CommandLine& line, std::uint64_t seed, QStringList& files)
{
    RunOptions options;
    options.readGame(line, invocation);
    for (const QString& assignment : line.texts("param"))
        options.readParameter(assignment);
    LoopSettings settings = invocation.defaults;
    if (line.has("ups"))
        Values::from("--ups", [&] { SettingTable::named("ups").read(line.text("ups"), settings); });

    const std::vector<Parameter>& parameters = options.plan.game.parameters;
    const auto placeOf = [&](const QString& name) { return findParameter(parameters, name.toStdString()).value(); };
    StartState start{seed, settings.ups, initialValues(parameters)};
    for (const auto& [name, value] : options.plan.numbers)
        start.values[placeOf(name)].number = value;
    for (const auto& [name, path] : options.plan.files) {
        const std::size_t place = findParameter(parameters, name.toStdString(), true).value();
        start.values[place].file = loadParameterFile(parameters[place], path);
        files << path;
    }
    loadDefaultFiles(parameters, start.values);
    return {std::make_shared<const GameInfo>(options.plan.game), start};
}

} // namespace

int exploreCommand(const Invocation& invocation)
{
    CommandLine line(
        invocation, CommandLine::tr("explore --output FILE [options]"),
        CommandLine::tr("Plays a game with generated input until it throws, crashes, hangs, shows a NaN or meets a "
                        "condition, and saves a short replay of that. The exit status is 1 if it finds a failure."));
    line.add("output", "FILE", CommandLine::tr("Where to save the replay of a failure."));
    line.add("game", "ID", CommandLine::tr("One of: %1. Default: the first.").arg(invocation.gameIds()));
    line.add(SettingTable::named("ups"), invocation.defaults);
    line.add("param", "NAME=VALUE", CommandLine::tr("Set one of the game's parameters; may be repeated."));
    line.add("seed", "N", CommandLine::tr("The random seed of the game and of the search. Default: 1."));
    line.add("from", "FILE", CommandLine::tr("Start from the end of this replay."));
    line.add("jobs", "N", CommandLine::tr("How many processes search at once. Default: one for each core."));
    addSearchOptions(
        line, CommandLine::tr("Search for at most this long. Default: %1.").arg(SearchCoordinator::usualSearch / 1s));
    if (!line.parse(0, 0))
        return Success;
    const QString output = line.text("output");
    if (output.isEmpty())
        throw UsageError(RunOptions::tr("--%1 needs a file's name").arg("output"));
    for (const char* name : {"game", "ups", "param"}) {
        if (line.has(name) && line.has("from"))
            throw UsageError(RunOptions::tr("--%1 cannot go with a replay, which has its own").arg(name));
    }
    const std::uint64_t seed = line.value("seed", Values::seed).value_or(1);
    const Nanos duration = searchDuration(line, SearchCoordinator::usualSearch);
    QStringList inputs{line.text("from")};
    const std::optional<int> jobs = line.value("jobs", [](const QString& text) {
        return static_cast<int>(Values::integer(text, 1, SearchCoordinator::mostJobs));
    });
    const std::shared_ptr<Recording> base = line.has("from") ? openIntactReplay(invocation, inputs.front())
                                                             : newRun(invocation, line, seed, inputs).record();
    const SearchResult result = prepareSearch(invocation, line, inputs, output).explore(base, seed, duration, jobs);
    deliver(invocation, line, result, output);
    return result.failure ? Failure : Success;
}

int shrinkCommand(const Invocation& invocation)
{
    CommandLine line(
        invocation, CommandLine::tr("shrink REPLAY OUT [options]"),
        CommandLine::tr("Cuts a replay that fails down to few inputs and ticks that fail in the same way."));
    addSearchOptions(
        line,
        CommandLine::tr("Shrink for at most this long. Default: %1.").arg(SearchCoordinator::usualShrinking / 1s));
    if (!line.parse(2, 2))
        return Success;
    const Nanos duration = searchDuration(line, SearchCoordinator::usualShrinking);
    const InputScript script = InputScript::of(openIntactReplay(invocation, line.file()));
    const SearchResult result =
        prepareSearch(invocation, line, {line.file()}, line.files().at(1)).shrink(script, duration);
    try {
        deliver(invocation, line, result, line.files().at(1));
    } catch (const UserError& error) {
        // A status of 1 would say that the replay does not fail.
        throw NoVerdictError(error.message());
    }
    return result.failure ? Success : Failure;
}

int playForParent(const Invocation& invocation)
{
    GameWorker::serve(invocation.arguments, invocation.games);
}

} // namespace tickwork

#include "runcontroller.h"

#include "filekinds.h"
#include "language.h"
#include "parameterfile.h"
#include "replayfile.h"
#include "searchcoordinator.h"
#include "system.h"
#include "timer.h"
#include "wording.h"

#include <QRandomGenerator>

namespace tickwork {

RunController::RunController(std::vector<GameInfo> games, SavedSettings& saved, RunPlan plan)
    : m_games(std::move(games)), m_saved(saved), m_plan(std::move(plan))
{
    const auto followGame = [this] {
        m_engine.setStored(m_saved.storedValues(m_engine.game()));
        if (m_plan.usesSavedParameters)
            m_control.recordings().crashExtras().startMarker = m_saved.crashMarkerPath(m_engine.game());
    };
    connect(&m_control, &EngineControl::gameChanged, this, followGame);
    connect(&m_control, &EngineControl::storedByGame, this,
            [this](const std::string& name, double value) { m_saved.saveStoredValue(m_engine.game(), name, value); });
    connect(&m_control, &EngineControl::gameChanged, this, &RunController::titleChanged);
    connect(&m_engine, &GameEngine::stateChanged, this, &RunController::titleChanged);
    connect(&m_engine, &GameEngine::settled, this, [this] {
        if (!m_engine.isReplaying())
            m_replayName.clear();
        Q_EMIT titleChanged();
        // A run that opens paused has no first tick to count its duration from.
        if (!m_began && m_engine.state() == GameEngine::State::Paused)
            m_began = Timer::now();
    });
    connect(&m_engine, &GameEngine::failed, this, &RunController::noteFailure);
    connect(&m_control, &EngineControl::runEnded, this, &RunController::ended);
    connect(&m_control, &EngineControl::keptLongerRun, this, [this](std::int64_t length) {
        Q_EMIT confirmation(tr("The longer run, of %1 ticks, is kept under File > Last runs.").arg(length));
    });
    connect(&m_control, &EngineControl::reran, this, [this](std::optional<std::int64_t> firstDifference) {
        Q_EMIT confirmation(
            firstDifference
                ? tr("With this value, the same inputs give another game from tick %1.").arg(*firstDifference)
                : tr("With this value, the same inputs give the same scenes."));
    });
    connect(&m_engine, &GameEngine::valuesExported, this, [this](const QString& path, qint64 ticks) {
        Q_EMIT confirmation(tr("Wrote %1 ticks to %2").arg(QString::number(ticks), path));
    });
    m_watchdog.callOnTimeout(this, &RunController::checkForEnd);
    m_watchdog.start(100ms);

    if (m_plan.runs)
        m_control.recordings().keepIn(*m_plan.runs, m_plan.keepsAllRuns);
    m_control.recordings().crashExtras().copy = m_plan.crashCopy;
    RunLimit limit = m_plan.limit;
    limit.playsIntoCrash = m_plan.isUnattended();
    m_control.setLimit(limit);
    m_engine.setSettings(m_plan.settings);
    m_engine.setSeed(m_plan.seed);
    followGame();
    setParameters(m_plan.numbers);
    for (const auto& [name, path] : m_plan.files)
        m_engine.loadFile(name, path);
}

QString RunController::title() const
{
    const QString title = Language::ofGameText(m_engine.game().title);
    return m_replayName.isEmpty() ? title : tr("%1: %2").arg(title, m_replayName);
}

void RunController::open(const Bookmark& place)
{
    if (!place.recording)
        return place.isPaused ? m_engine.startPaused() : m_engine.start();
    m_control.play(place.recording, place.values);
    if (place.earlierValues || place.earlierRecording)
        m_control.values().compareWith(place.earlierValues, place.earlierRecording, {});
    if (!place.path.isEmpty()) {
        m_replayName = Wording::printable(QFileInfo(place.path).fileName());
        recentFiles().add(place.path);
    }
    if (!place.tick)
        return;
    m_control.seek(*place.tick);
    if (place.takesOver)
        return m_control.takeOver(place.isPaused);
    m_control.setRepeat(place.repeat);
    // At the end of a replay, resuming would play it again.
    if (!place.isPaused && (*place.tick < place.recording->safeLength() || place.repeat ||
                            (place.recording->crash() && m_plan.isUnattended())))
        m_control.resume();
}

void RunController::restart()
{
    Q_EMIT startedAfresh();
    m_engine.start();
}

void RunController::setParameters(std::map<QString, double> given)
{
    if (m_plan.usesSavedParameters) {
        m_saved.recoverFromCrash(m_engine.game(), m_engine.settings());
        given.merge(m_saved.parameters(m_engine.game()));
    }
    for (const auto& [name, value] : given)
        m_engine.setParameter(name, value);
}

void RunController::prepareGame(const GameInfo& game, const std::map<QString, double>& parameters)
{
    Q_EMIT startedAfresh();
    m_engine.setGame(game);
    setParameters(parameters);
}

void RunController::switchGame(const GameInfo& game, const std::map<QString, double>& parameters)
{
    prepareGame(game, parameters);
    m_engine.start();
}

void RunController::takeOver()
{
    m_engine.takeOverPaused();
    LoopSettings settings = m_engine.settings();
    settings.speed = std::min(settings.speed, 1.0);
    m_engine.setSettings(settings);
    Q_EMIT tookOver();
}

void RunController::beginInterlude(const GameInfo& game)
{
    if (!m_nameSetAside) {
        m_nameSetAside = m_replayName;
        m_files.values().setAside();
        m_control.setAside();
        m_saved.beginOtherRun();
    }
    // The same game keeps its parameters, which may be all that it has to show.
    m_engine.game().id == game.id ? restart() : switchGame(game);
}

void RunController::endInterlude()
{
    if (!m_nameSetAside)
        return;
    m_control.bringBack();
    m_saved.endOtherRun();
    m_files.values().bringBack();
    m_replayName = *std::exchange(m_nameSetAside, std::nullopt);
}

Bookmark RunController::stop()
{
    Bookmark place{.recording = m_control.recordings().recording(),
                   .tick = m_engine.seekTarget(),
                   .isPaused = m_engine.state() != GameEngine::State::Running,
                   .repeat = m_control.repeat()};
    m_engine.stop();
    place.tick = place.tick.value_or(m_engine.tick());
    place.takesOver = !m_engine.isReplaying() && !place.repeat;
    return place;
}

RunFiles::Outcome RunController::finish(const std::vector<RunFiles::Extra>& extras)
{
    m_watchdog.stop();
    endInterlude();
    m_engine.stop();
    RunFiles::Outcome outcome{.hasFailed = !m_control.problem().isEmpty() && (m_plan.isUnattended() || m_startFailed)};
    m_files.finishRecording(outcome);
    if (!m_startFailed)
        m_files.write(extras, outcome);
    return outcome;
}

void RunController::noteFailure()
{
    m_startFailed = m_startFailed || (!m_hasLaunched && !m_control.meter().progress().end);
    // A window stays, so that the game can be restarted; a count of ticks would never be reached.
    if (!m_plan.outlivesFailure &&
        (m_plan.isHeadless || m_startFailed || (m_plan.limit.ticks && !m_plan.limit.duration)))
        Q_EMIT ended();
}

/// The loop ends a timed run itself, to the tick. This ends one whose game has failed, hung or been restarted.
void RunController::checkForEnd()
{
    const RunProgress progress = m_control.meter().progress();
    m_hasLaunched = m_hasLaunched || progress.hasStarted || progress.end;
    if (!m_began && (progress.firstTick || !m_control.problem().isEmpty()))
        m_began = progress.firstTick ? progress.firstTick->wall : Timer::now();
    const std::optional<Nanos>& duration = m_plan.limit.duration;
    if (os::isInterrupted() || (m_plan.isUnattended() && m_control.isGivenUp()) ||
        (m_began && duration && Timer::now() - *m_began > *duration + 200ms))
        Q_EMIT ended();
}

void RunController::checkDeterminism()
{
    if (m_control.recordings().recording())
        runJob(tr("Running the game again…"), m_control.verify(),
               [this](const Verification& result) { Q_EMIT message(result.text()); });
}

void RunController::openReplay(const QString& path)
{
    const auto play = [this, path](const ReplayFile& replay) {
        Q_EMIT startedAfresh();
        if (!replay.note.isEmpty())
            Q_EMIT message(replay.note + (replay.isDamaged ? tr(" The part before that is open.") : QString()));
        Recording& run = *replay.recording;
        open({.recording = replay.recording,
              .tick = run.crash() ? std::optional(run.safeLength()) : std::nullopt,
              .isPaused = true,
              .path = path});
    };
    runJob(tr("Reading %1…").arg(path), runInBackground([path, games = m_games](const GoOn&) {
               ReplayFile replay = ReplayFile::open(path, games);
               replay.recording->checkStartIsSafe();
               return replay;
           }),
           play);
}

void RunController::rerunWith(const ParameterEvent& fixed)
{
    const std::shared_ptr<Recording> original = m_control.recordings().recording();
    if (!original || !m_engine.isReplaying() || fixed.index >= original->start().values.size())
        return;
    Q_EMIT jobStarted(tr("Running the game again…"), m_control.rerun(fixed));
}

void RunController::explore(const QStringList& conditions, Nanos duration, bool fromPresentTick)
{
    const std::shared_ptr<Recording> run = m_control.recordings().recording();
    if (!run)
        return;
    m_engine.pause();
    const InputScript fresh{
        run->game(),
        {run->start().seed, m_engine.settings().ups, m_control.parameters().values(), run->start().stored}};
    const auto say = [notes = m_searchNotes, bell = m_searchBell.button()](const QString& note) {
        notes->with([&](QStringList& waiting) { waiting << note; });
        bell.ring();
    };
    const auto search = [=, tick = m_engine.tick()](const GoOn& goOn) {
        InputScript base = fromPresentTick ? InputScript::of(run) : fresh;
        base.endAt(std::min(base.length, tick));
        // Shrinking has no known end, so it gets the last part of the bar.
        constexpr double searching = 0.9;
        SearchCoordinator coordinator(
            conditions,
            [&](const SearchCoordinator::Progress& progress) {
                return goOn(searching * (progress.events ? 1 : std::min(ratio(progress.elapsed, duration), 1.0)));
            },
            say);
        return coordinator.explore(base.record(), QRandomGenerator::global()->generate64(), duration);
    };
    runJob(tr("Looking for a bug…"), runInBackground(search), [this](const SearchResult& result) {
        QStringList sentences = result.inWords();
        if (result.failure && result.recording->crash() != GamePosition{}) {
            // That takes the notes away with the other messages.
            Q_EMIT startedAfresh();
            sentences += result.notes;
            m_control.recordings().keepCopyOf(*result.recording);
            open({.recording = result.recording, .tick = result.failure->tick - 1, .isPaused = true});
        }
        Q_EMIT message(sentences.join(' ').replace("   ", " • "));
    });
}

void RunController::openFile(const QString& path)
{
    if (ReplayFile::isReplay(path))
        return openReplay(path);
    if (QFileInfo::exists(path))
        recentFiles().add(path);
    const std::optional<Opener> opener = openerOf(path, m_engine.game(), m_games);
    if (!opener) {
        Q_EMIT logWanted(path);
    } else if (opener->game == &m_engine.game() && !m_engine.isReplaying() &&
               m_engine.state() != GameEngine::State::Failed) {
        Q_EMIT startedAfresh();
        m_engine.loadFile(QString::fromStdString(opener->parameter->name), path);
    } else {
        startWithFile(*opener->game, *opener->parameter, path);
    }
}

/// The present run ends only once the file has proved good.
void RunController::startWithFile(const GameInfo& game, const Parameter& parameter, const QString& path)
{
    runJob(tr("Reading %1…").arg(path), loadParameterFileInBackground(parameter, path),
           [this, game, name = QString::fromStdString(parameter.name)](const std::shared_ptr<const LoadedFile>& file) {
               prepareGame(game);
               m_control.parameters().setFile(name, file);
               m_engine.start();
           });
}

} // namespace tickwork

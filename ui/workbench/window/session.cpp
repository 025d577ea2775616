#include "session.h"

#include "filekinds.h"
#include "hunt.h"
#include "language.h"
#include "parameterfile.h"
#include "replayfile.h"
#include "rerun.h"
#include "simulator.h"
#include "wording.h"

#include <QRandomGenerator>

namespace tickwork {

Session::Session(GameEngine& engine, GamePort& game, RecordingPort& recordings, std::vector<GameInfo> games,
                 SavedSettings& saved)
    : m_engine(engine), m_game(game), m_recordings(recordings), m_games(std::move(games)), m_saved(saved)
{
    connect(&game, &GamePort::gameChanged, this, &Session::titleChanged);
    connect(&engine, &GameEngine::stateChanged, this, &Session::titleChanged);
    connect(&engine, &GameEngine::settled, this, [this] {
        if (!m_engine.isReplaying())
            m_replayName.clear();
        Q_EMIT titleChanged();
    });
    connect(&game, &GamePort::parameterEdited, this, [this] {
        if (m_engine.state() == GameEngine::State::Paused)
            Q_EMIT confirmation(
                tr("The game is paused, and gets this change with its next tick: F6 steps, and F5 goes on."));
    });
}

QString Session::title() const
{
    const QString title = Language::ofGameText(m_engine.game().title);
    return m_replayName.isEmpty() ? title : tr("%1: %2").arg(title, m_replayName);
}

void Session::noteReplayFile(const QString& path)
{
    m_replayName = Wording::printable(QFileInfo(path).fileName());
    recentFiles().add(path);
    Q_EMIT titleChanged();
}

void Session::prepareGame(const GameInfo& game)
{
    Q_EMIT startedAfresh();
    m_engine.setGame(game);
    m_saved.applyParameters(m_engine);
}

void Session::switchGame(const GameInfo& game, const std::map<QString, double>& parameters)
{
    prepareGame(game);
    for (const auto& [name, value] : parameters)
        m_engine.setParameter(name, value);
    m_engine.start();
}

void Session::restart()
{
    Q_EMIT startedAfresh();
    m_engine.start();
}

void Session::checkDeterminism()
{
    if (m_recordings.recording())
        runJob(tr("Running the game again…"), m_recordings.verify(),
               [this](const Verification& result) { Q_EMIT message(result.text()); });
}

void Session::openReplay(const QString& path)
{
    const auto play = [this, path](const ReplayFile& replay) {
        Q_EMIT startedAfresh();
        if (!replay.note.isEmpty())
            Q_EMIT message(replay.note + (replay.isDamaged ? tr(" The part before that is open.") : QString()));
        m_recordings.play(replay.recording);
        if (replay.endsInCrash) {
            m_engine.seek(replay.recording->length() - 1);
            Q_EMIT message(tr("This run ends in a crash, so it is paused one tick before. Going on may crash the "
                              "program again."));
        }
        noteReplayFile(path);
    };
    runJob(tr("Reading %1…").arg(path),
           runInBackground([path, games = m_games](const GoOn&) { return ReplayFile::open(path, games); }), play);
}

void Session::rerunWith(const ParameterEvent& fixed)
{
    const std::shared_ptr<Recording> original = m_recordings.recording();
    if (!original || !m_engine.isReplaying() || fixed.index >= original->start().values.size())
        return;
    const auto comeBack = [this, tick = m_engine.tick(), repeat = m_recordings.repeat(),
                           wasRunning = m_engine.state() == GameEngine::State::Running](const Rerun& rerun) {
        // The user may have started something else meanwhile.
        if (m_engine.state() != GameEngine::State::Stopped)
            return;
        m_recordings.play(rerun.recording);
        m_engine.seek(tick);
        m_recordings.setRepeat(repeat);
        if (wasRunning)
            m_engine.resume();
        Q_EMIT confirmation(
            rerun.firstDifference
                ? tr("With this value, the same inputs give another game from tick %1.").arg(*rerun.firstDifference)
                : tr("With this value, the same inputs give the same scenes."));
    };
    m_engine.stop();
    runJob(tr("Running the game again…"),
           runInBackground([original, fixed](const GoOn& goOn) { return Rerun::of(original, {fixed}, goOn); }),
           comeBack);
}

void Session::explore(const QStringList& conditions, Nanos duration, bool fromPresentTick)
{
    const std::shared_ptr<Recording> run = m_recordings.recording();
    if (!run)
        return;
    m_engine.pause();
    const InputScript fresh{
        run->game(), {run->start().seed, m_engine.settings().ups, m_game.parameterValues(), run->start().stored}};
    const auto search = [=, tick = m_engine.tick()](const GoOn& goOn) {
        InputScript base = fromPresentTick ? InputScript::of(run) : fresh;
        base.endAt(std::min(base.length, tick));
        // Shrinking has no known end, so it gets the last part of the bar.
        constexpr double searching = 0.9;
        Hunt hunt(conditions, [&](const Hunt::Progress& progress) {
            return goOn(searching * (progress.events ? 1 : std::min(ratio(progress.elapsed, duration), 1.0)));
        });
        return hunt.explore(base, QRandomGenerator::global()->generate64(), duration);
    };
    runJob(tr("Looking for a bug…"), runInBackground(search), [this](const Hunt::Result& result) {
        if (result.failure) {
            Q_EMIT startedAfresh();
            m_recordings.play(result.recording);
            m_engine.seek(result.failure->tick - 1);
        }
        QStringList lines = result.inWords();
        if (result.failure && result.failure->fate == Fate::Crash)
            lines.insert(1, tr("Going on will crash this program too, so save the replay first."));
        Q_EMIT message(lines.join(' ').replace("   ", " • "));
    });
}

void Session::openFile(const QString& path)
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
void Session::startWithFile(const GameInfo& game, const Parameter& parameter, const QString& path)
{
    runJob(tr("Reading %1…").arg(path), loadParameterFileInBackground(parameter, path),
           [this, game, name = QString::fromStdString(parameter.name)](const std::shared_ptr<const LoadedFile>& file) {
               prepareGame(game);
               m_game.setFile(name, file);
               m_engine.start();
           });
}

void Session::tryScenario(const Scenario& scenario)
{
    const LoopSettings& lab = scenario.settings;
    LoopSettings live = m_engine.settings();
    live.ups = lab.ups;
    live.interpolation = lab.interpolation;
    live.prediction = lab.prediction;
    live.frameStart = lab.frameStart;
    live.tickCost = lab.tickCost;
    live.frameCost = lab.frameCost;
    live.fpsCap = lab.vsync ? scenario.refresh : lab.fpsCap;
    live.vsync = false;
    m_engine.setSettings(live);
    Q_EMIT confirmation(
        m_engine.settings().ups != lab.ups ? tr("The game has the lab's settings, but a replay keeps its own UPS.")
        : lab.vsync ? tr("The game has the lab's settings. A cap, with vsync off, stands in for its refresh rate.")
                    : tr("The game has the lab's settings."));
    m_engine.resume();
}

} // namespace tickwork

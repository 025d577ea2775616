#pragma once

#include "recentfiles.h"
#include "runplan.h"

namespace tickwork {

/// The one owner of a program's runs. It has the engine, and nothing else starts, replaces, cuts or ends a run, so it
/// alone decides what is kept. The workbench, the player's window and `--headless` are front ends to it. It lives on
/// the GUI thread, has no widgets, and tells of what happens through its signals.
class RunController : public QObject {
    Q_OBJECT

public:
    /// No game runs until `open` or `restart`. Throws a UserError if the file to record into cannot be opened.
    RunController(std::vector<GameInfo> games, SavedSettings& saved, RunPlan plan);

    /// For views, and for a host's `prepare`.
    GameEngine& engine() { return m_engine; }
    /// For all that leaves the run whole: pausing, seeking, settings and parameters.
    EngineControl& control() const { return m_control; }
    const std::vector<GameInfo>& games() const { return m_games; }
    RecentFiles recentFiles() const { return RecentFiles(m_saved); }
    /// Where the present run's values will be saved, if anywhere.
    const QString& valuesPath() { return m_files.values().path(); }
    /// The game's title, with the name of the replay file that it is playing.
    QString title() const;

    /// Throws a UserError, and changes nothing, if the recording crashed as it started.
    void open(const Bookmark& place);
    void restart();
    /// Parameters that are not given have their saved values.
    void switchGame(const GameInfo& game, const std::map<QString, double>& parameters = {});
    /// Hands a file to whatever opens its kind. Trouble becomes a message, and the present run goes on.
    void openFile(const QString& path);
    /// Leaves the recording at the present tick, paused, and at no more than the normal speed. The longer run is kept.
    void takeOver();
    /// Sets the present run aside, paused and whole, and starts this game for a while, as the guide does.
    void beginInterlude(const GameInfo& game);
    /// Brings that run back as it was, with its settings. It does nothing if none is set aside.
    void endInterlude();
    /// Stops the game, and returns the place from which `open` would go on.
    Bookmark stop();
    /// Stops the game for good, and writes its files.
    RunFiles::Outcome finish(const std::vector<RunFiles::Extra>& extras = {});

    /// Runs the present recording again, and says whether it gave the same scenes.
    void checkDeterminism();
    /// Runs the recording's inputs again with another value, and comes back to the same tick.
    void rerunWith(const ParameterEvent& fixed);
    /// Searches the game for a failure, from the present tick or from a new start with the present values. What it
    /// finds is opened, paused just before the failure.
    void explore(const QStringList& conditions, Nanos duration, bool fromPresentTick);
    /// Calls `done` with the job's result. Its failure becomes a message.
    template <typename Result>
    void runJob(const QString& text, const QFuture<Result>& job,
                const std::type_identity_t<std::function<void(Result)>>& done)
    {
        Q_EMIT jobStarted(text,
                          watchJob(*this, job, done, [this](const QString& problem) { Q_EMIT message(problem); }));
    }

Q_SIGNALS:
    /// A problem or a result, which should stay until the user dismisses it.
    void message(const QString& text);
    /// Something was done, which is worth saying for a moment.
    void confirmation(const QString& text);
    /// The user has started something new, so earlier messages no longer apply.
    void startedAfresh();
    void tookOver();
    void titleChanged();
    /// The file that was opened is a log.
    void logWanted(const QString& path);
    /// Deleting the watcher cancels the job.
    void jobStarted(const QString& text, QFutureWatcherBase& job);
    /// The program should end, and call `finish`: the game has quit, or the run has reached its limit, has been
    /// interrupted, or has failed with nobody there to restart it.
    void ended();

private:
    void prepareGame(const GameInfo& game, const std::map<QString, double>& parameters = {});
    void setParameters(std::map<QString, double> given);
    void startWithFile(const GameInfo& game, const Parameter& parameter, const QString& path);
    void openReplay(const QString& path);
    void noteFailure();
    void checkForEnd();

    const std::vector<GameInfo> m_games;
    SavedSettings& m_saved;
    const RunPlan m_plan;
    GameEngine m_engine{m_plan.game};
    EngineControl& m_control = EngineControl::of(m_engine);
    RunFiles m_files{m_control, m_plan.outputs};
    QString m_replayName;
    /// That of the run which is set aside, while there is one.
    std::optional<QString> m_nameSetAside;
    /// What a search has to say before it ends.
    const std::shared_ptr<Guarded<QStringList>> m_searchNotes = std::make_shared<Guarded<QStringList>>();
    Doorbell m_searchBell{[this] { Q_EMIT message(m_searchNotes->exchange({}).join(' ')); }};

    QTimer m_watchdog;
    /// When the plan's duration began.
    std::optional<WallTime> m_began;
    bool m_hasLaunched = false;
    /// A file that the plan named could not be loaded.
    bool m_startFailed = false;
};

} // namespace tickwork

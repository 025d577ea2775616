#pragma once

#include "backgroundjob.h"
#include "recentfiles.h"

namespace tickwork {

struct Scenario;

/// What the workbench does with its engine: it switches games, restarts, opens files, reruns and verifies. It has no
/// widgets, and tells of what happens through its signals.
class Session : public QObject {
    Q_OBJECT

public:
    Session(GameEngine& engine, GamePort& game, RecordingPort& recordings, std::vector<GameInfo> games,
            SavedSettings& saved);

    GameEngine& engine() const { return m_engine; }
    const std::vector<GameInfo>& games() const { return m_games; }
    RecentFiles recentFiles() const { return RecentFiles(m_saved); }
    /// The game's title, with the name of the replay file that it is playing.
    QString title() const;

    /// Parameters that are not given have their saved values.
    void switchGame(const GameInfo& game, const std::map<QString, double>& parameters = {});
    void restart();
    /// Runs the present recording again, and says whether it gave the same scenes.
    void checkDeterminism();
    /// Runs the recording's inputs again with another value, and comes back to the same tick.
    void rerunWith(const ParameterEvent& fixed);
    /// Searches the game for a failure, from the present tick or from a new start with the present values. What it
    /// finds is opened, paused just before the failure.
    void explore(const QStringList& conditions, Nanos duration, bool fromPresentTick);
    /// Hands a file to whatever opens its kind. Trouble becomes a message.
    void openFile(const QString& path);
    /// The title then names this file, for as long as the present run is a replay.
    void noteReplayFile(const QString& path);
    /// Gives the game the settings of a scenario in the lab.
    void tryScenario(const Scenario& scenario);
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
    void titleChanged();
    /// The file that was opened is a log.
    void logWanted(const QString& path);
    /// Deleting the watcher cancels the job.
    void jobStarted(const QString& text, QFutureWatcherBase& job);

private:
    void prepareGame(const GameInfo& game);
    void startWithFile(const GameInfo& game, const Parameter& parameter, const QString& path);
    void openReplay(const QString& path);

    GameEngine& m_engine;
    GamePort& m_game;
    RecordingPort& m_recordings;
    std::vector<GameInfo> m_games;
    SavedSettings& m_saved;
    QString m_replayName;
};

} // namespace tickwork

#pragma once

#include <tickwork/game.h>
#include <tickwork/loopsettings.h>
#include <tickwork/loopstats.h>

#include <QObject>

#include <memory>
#include <optional>

namespace tickwork {

class EngineCore;

/// Runs one game on a thread of its own, named GAME_LOOP_THREAD. The engine itself lives on the GUI thread: call it
/// there, and its signals arrive there. It needs an event loop, but no view. A slot may make any call, and
/// may delete the engine.
class GameEngine : public QObject {
    Q_OBJECT

public:
    enum class State { Stopped, Starting, Running, Paused, Failed };
    Q_ENUM(State)

    explicit GameEngine(GameInfo game, QObject* parent = nullptr);
    /// Stops the game as `stop` does, but emits nothing.
    ~GameEngine() override;

    const GameInfo& game() const;
    /// Stops the present game and resets the parameters. Call `start` next.
    void setGame(GameInfo game);

    LoopSettings settings() const;
    /// A value outside its range becomes the nearest one inside.
    void setSettings(const LoopSettings& settings);

    /// Applies at the next `start`. The default is 1.
    void setSeed(std::uint64_t seed);

    /// Sends a value, held to the parameter's range, to the game's next tick, and keeps it for later starts.
    /// False if the game has no such number or toggle.
    bool setParameter(const QString& name, double value);
    std::optional<double> parameter(const QString& name) const;
    /// Loads a file in the background and then sends it likewise. An unreadable one gives a `warning` and changes
    /// nothing or, if `start` is waiting for it, `failed`. False if the game has no such file parameter.
    bool loadFile(const QString& name, const QString& path);

    State state() const;
    LoopStats stats() const;
    /// The first value that the newest scene watches under this name, if it has one.
    std::optional<double> watched(const QString& name) const;

    /// Saves the run so far, also after it has failed or stopped. If it cannot, it gives a `warning`, keeps any old
    /// file and returns false.
    bool saveReplay(const QString& path);

public Q_SLOTS:
    /// Starts a new game from its beginning, stopping the present one first. To begin paused, call `pause` next.
    void start();
    /// Returns once the game has ended. A game that stays in one call for two seconds is left behind, with a `warning`,
    /// and may yet go on: so a game, like a file's `load`, must own or share all that it uses. Failed stays Failed.
    void stop();
    void pause();
    void resume();
    /// Pauses, then runs one tick.
    void step();

Q_SIGNALS:
    /// With the state as it is now: one that has already passed is not told.
    void stateChanged(tickwork::GameEngine::State state);
    void settingsChanged();
    /// About ten times a second while a game is loaded: the time to read `stats` and `watched`.
    void statsUpdated();
    /// The game threw and was stopped. Plain text, as is a warning. With nothing connected, each goes to qWarning.
    void failed(const QString& message);
    void warning(const QString& message);

private:
    friend class EngineCore;
    std::unique_ptr<EngineCore> m_core;
};

} // namespace tickwork

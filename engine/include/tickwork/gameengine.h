#pragma once

#include <tickwork/game.h>
#include <tickwork/loopsettings.h>
#include <tickwork/loopstats.h>

#include <QObject>
#include <QVariantMap>

#include <memory>
#include <optional>

namespace tickwork {

class EngineControl;

/// Sends a game messages of one name without going through the GUI thread, as for a sensor's samples. It comes from
/// `GameEngine::messageSender`. A value, for any thread: it follows the engine from run to run, and may outlive it.
class MessageSender {
public:
    /// It never waits for the game. The result is false, and the message is dropped, unless the run is live and
    /// running; likewise if the message is past 1 MB, or 8 MB of messages are waiting. A run that ends does not take
    /// those that are still waiting.
    bool send(std::string_view bytes) const;
    /// How many messages this sender and its copies have dropped.
    std::int64_t dropped() const;

private:
    friend class GameEngine;
    struct Private;
    std::shared_ptr<const Private> d;
};

/// Runs one game on a thread of its own, named GAME_LOOP_THREAD. The engine itself lives on the GUI thread: call it
/// there, and its signals arrive there. It needs an event loop, but no view. A slot may make any call, and
/// may delete the engine.
///
/// Calls return at once, and take effect on the loop thread in the order in which they were made. `settled` says when.
/// None throws: what is not there is empty, and what is refused gives a `warning` or false.
class GameEngine : public QObject {
    Q_OBJECT
    /// As `state()`.
    Q_PROPERTY(State state READ state NOTIFY stateChanged)
    /// As `tick()`.
    Q_PROPERTY(qint64 tick READ tick NOTIFY statsUpdated)
    /// As `length()`.
    Q_PROPERTY(qint64 length READ length NOTIFY statsUpdated)
    /// As `isReplaying()`.
    Q_PROPERTY(bool replaying READ isReplaying NOTIFY statsUpdated)
    /// The watched values, by name, for QML. This and the next four are copies: to change one, call `setParameter`,
    /// `setSetting` or `setKeyNamed`.
    Q_PROPERTY(QVariantMap watched READ watchedByName NOTIFY statsUpdated)
    /// The fields of `LoopStats`, by name, for QML. Times are in milliseconds, and what is not known is left out.
    Q_PROPERTY(QVariantMap stats READ statsByName NOTIFY statsUpdated)
    /// The game's numbers, toggles and paths of files, by name, for QML.
    Q_PROPERTY(QVariantMap parameters READ parametersByName NOTIFY parametersChanged)
    /// The settings, by their options' names, for QML.
    Q_PROPERTY(QVariantMap settings READ settingsByName NOTIFY settingsChanged)
    /// The names of the keys that are held, for QML.
    Q_PROPERTY(QStringList keys READ namesOfHeldKeys NOTIFY keysChanged)

public:
    /// Starting lasts until the game's files are loaded and its `init` has returned. Failed means that it threw.
    enum class State { Stopped, Starting, Running, Paused, Failed };
    Q_ENUM(State)

    /// Nothing runs until `start`.
    explicit GameEngine(GameInfo game, QObject* parent = nullptr);
    /// Stops the game as `stop` does, but emits nothing.
    ~GameEngine() override;

    /// The one that `start` runs.
    const GameInfo& game() const;
    /// Stops the present game and resets the parameters. Call `start` next.
    void setGame(GameInfo game);

    /// What was asked for. `stats` has what was measured.
    LoopSettings settings() const;
    /// A value outside its range becomes the nearest one inside.
    void setSettings(const LoopSettings& settings);
    /// One setting, named and written as its option is: `setSetting("max-lag", 100)`. False if it is refused.
    Q_INVOKABLE bool setSetting(const QString& name, const QVariant& value);

    /// Applies at the next `start`. The default is 1.
    void setSeed(std::uint64_t seed);
    /// Applies at the next `start`; the default is on. With it off nothing is logged, hashed or copied, and the run
    /// can be neither rewound nor saved.
    void setRecording(bool on);

    /// What the game has stored with `Tick::store`, which its next start gets. The engine keeps them only in memory,
    /// and until `setGame` names another game: save them at `storedChanged`, and bring them back before `start`.
    const StoredValues& stored() const;
    /// What `Tick::store` would refuse is left out, with a `warning`.
    void setStored(StoredValues values);

    /// Hands a message to the game's `receive`, also while it is paused, and records it. It is refused with a `warning`
    /// if it is past the limits of a `Message`, if no game runs, or while a recording plays.
    Q_INVOKABLE void send(const QString& name, const QByteArray& bytes = {});
    /// For messages that come from another thread. They are recorded too, but get no mark on the scrubber.
    MessageSender messageSender(const QString& name);
    /// Input from a device of the host's own, such as a gamepad. A value that has not changed costs nothing.
    void setKey(Key key, bool down);
    /// As `setKey`, for a stick or a trigger. The value is held to -1 to 1.
    void setAxis(Axis axis, float value);
    /// As `setKey`, by the key's `keyName` in any letter case. False if there is no such key.
    Q_INVOKABLE bool setKeyNamed(const QString& name, bool down);

    /// Sends a value, held to the parameter's range, to the game's next tick, and keeps it for later starts.
    /// False if the game has no such number or toggle.
    Q_INVOKABLE bool setParameter(const QString& name, double value);
    /// The value of a number or a toggle; empty if the game has none of this name.
    std::optional<double> parameter(const QString& name) const;
    /// Loads a file in the background and then sends it likewise. An unreadable one gives a `warning` and changes
    /// nothing or, if `start` is waiting for it, `failed`. False if the game has no such file parameter.
    Q_INVOKABLE bool loadFile(const QString& name, const QString& path);

    /// Where the run stands.
    State state() const;
    /// What the loop has measured. It changes at each `statsUpdated`.
    LoopStats stats() const;
    /// What the newest scene watches under this name, if anything. A second value of the name "hp" is "hp (2)".
    std::optional<double> watched(const QString& name) const;
    /// What the newest scene has from `Scene::publish`; null if it has nothing, or no T. Keep it as long as you like.
    template <typename T>
    std::shared_ptr<const T> published() const
    {
        const std::shared_ptr<const std::any> held = newestPublished();
        const T* value = std::any_cast<T>(held.get());
        return value ? std::shared_ptr<const T>(held, value) : nullptr;
    }

    /// The number of the game's last tick; 0 before the first. A seek turns it back.
    std::int64_t tick() const;
    /// Of the recording, in ticks.
    std::int64_t length() const;
    /// Whether ticks come from the recording, which then also sets the rate and the parameters.
    bool isReplaying() const;
    /// Where a seek that has not ended is going. `tick` shows how far it has come.
    std::optional<std::int64_t> seekTarget() const;

    /// Stops the game, and plays a replay of it from the start; at the end it pauses. If the run crashed, it pauses
    /// just before the fatal call, with a `warning`, and only `step` goes on into that. If the file cannot be played,
    /// it gives a `warning`, changes nothing and returns false.
    Q_INVOKABLE bool openReplay(const QString& path);
    /// Saves the run so far, also after it has failed or stopped. If it cannot, it gives a `warning`, keeps any old
    /// file and returns false.
    Q_INVOKABLE bool saveReplay(const QString& path);
    /// Runs the recorded inputs again from their start, with this value throughout, and comes back to the present tick
    /// as in a replay. The new recording replaces the old one, which plots keep as a fainter curve. The engine is
    /// Starting meanwhile. False if the game has no such number or toggle or, with a `warning`, if there is no
    /// recording.
    Q_INVOKABLE bool rerun(const QString& parameter, double value);
    /// Has plots show this replay as the fainter curve, until it is called again. An empty path shows none. If the file
    /// cannot be played, it gives a `warning`, changes nothing and returns false.
    Q_INVOKABLE bool compareWith(const QString& path);
    /// Plays the run so far in a second game, in the background, and saves its watched values as CSV. That ends with
    /// `valuesExported` or, if nothing was saved, with only a `warning`. False if it could not begin.
    Q_INVOKABLE bool exportValues(const QString& path);

public Q_SLOTS:
    /// Starts a new game from its beginning, stopping the present one first.
    void start();
    /// Likewise, but no tick runs until `resume` or `step`.
    void startPaused();
    /// Returns once the game has ended. A game that stays in one call for two seconds is left behind, with a `warning`,
    /// and may yet go on: so a game, like a file's `load`, must own or share all that it uses. Failed stays Failed.
    void stop();
    /// Stops the ticks. Frames, messages and the viewer's camera still work.
    void pause();
    /// Goes on after a pause, live or in the recording.
    void resume();
    /// Pauses, then runs one tick.
    void step();
    /// Pauses, and goes to a tick from 0 to `length`, also after the game has failed or stopped. Changes of parameters
    /// that no tick has seen are taken back. `resume` then plays the recording.
    void seek(qint64 tick);
    /// Ends a long seek where it is.
    void cancelSeek();
    /// Abandons the rest of the recording, and plays on live from the present tick.
    void takeOver();
    /// Likewise, but it is paused afterwards: the way to edit a rewound game with messages.
    void takeOverPaused();

Q_SIGNALS:
    /// With the state as it is now: one that has already passed is not told.
    void stateChanged(tickwork::GameEngine::State state);
    /// Every call so far has taken effect, and `tick` and `watched` show it. It comes from the event loop, never from
    /// inside a call. A paused game counts as having a new parameter, which its next tick will get.
    void settled();
    /// `settings` has changed, whoever changed it.
    void settingsChanged();
    /// Whoever changed one: the host, a dock or a recording.
    void parametersChanged();
    /// A key has gone down or up, in a view or through `setKey`.
    void keysChanged();
    /// About ten times a second while a game is loaded, and once as it ends: the time to read `stats` and `watched`.
    void statsUpdated();
    /// The game threw and was stopped. Plain text, as is a warning. With nothing connected, each goes to qWarning.
    void failed(const QString& message);
    /// Something was refused or is amiss, and the game goes on.
    void warning(const QString& message);
    /// There is a new value for `published`, after a tick, a message or a seek. Those that pile up become one.
    void publishedChanged();
    /// From `Tick::effect`, in order.
    void effect(const QString& name, const QByteArray& bytes, qint64 tick);
    /// `stored` has changed: the time to save it.
    void storedChanged();
    /// `exportValues` has saved this many ticks.
    void valuesExported(const QString& path, qint64 ticks);
    /// The game has called `Tick::quit`, and is stopped. A host would close its window, or `start` again.
    void gameQuit();

private:
    friend class EngineControl;
    std::shared_ptr<const std::any> newestPublished() const;
    QVariantMap watchedByName() const;
    QVariantMap statsByName() const;
    QVariantMap parametersByName() const;
    QVariantMap settingsByName() const;
    QStringList namesOfHeldKeys() const;

    std::unique_ptr<EngineControl> d;
};

} // namespace tickwork

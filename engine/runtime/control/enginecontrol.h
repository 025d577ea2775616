#pragma once

#include "announcer.h"
#include "framesource.h"
#include "heldinput.h"
#include "parameterstore.h"
#include "recordingkeeper.h"
#include "runmeter.h"
#include "runvalues.h"
#include "valuecondition.h"
#include "verification.h"

#include <QPointer>
#include <QTimer>

namespace tickwork {

class LoopLink;
class Run;
struct LoopStatus;

/// The inside of a GameEngine, on the GUI thread. It holds what lasts from one Run to the next, and turns a run's
/// status into the engine's state and signals.
///
/// Our own widgets change an engine only through this class. After its calls, the engine's public signals wait for the
/// event loop, so a host's slot cannot delete a widget in the middle of that widget's own handler. The calls that end
/// or cut a run are private: they belong to the engine's owner, which is a host or the RunController.
class EngineControl final : public QObject {
    Q_OBJECT

public:
    using State = GameEngine::State;
    /// How a MessageSender finds the present run.
    using PresentLink = Guarded<std::weak_ptr<LoopLink>>;

    EngineControl(GameEngine& owner, GameInfo game);
    ~EngineControl() override;
    static EngineControl& of(GameEngine& engine) { return *engine.d; }

    const GameEngine& engine() const { return m_engine; }
    ParameterStore& parameters() { return m_parameters; }
    RunMeter& meter() { return m_meter; }
    RecordingKeeper& recordings() { return m_recordings; }
    RunValues& values() { return m_values; }
    /// The present run's scenes, which any thread may read.
    std::shared_ptr<FrameSource> frames() const;
    /// Why the game failed, or is not answering; otherwise empty.
    const QString& problem() const;
    /// It has not answered for so long that a run which nobody attends should end.
    bool isGivenUp() const;

    /// As on GameEngine.
    void setSettings(const LoopSettings& settings);
    void send(OwnedMessage message);
    void pause();
    void resume();
    void step();
    void seek(std::int64_t tick);
    void cancelSeek();

    /// A key or the pointer, for the tick that is due next after `stamp`.
    void sendInput(const Event& event, WallTime stamp);
    /// Input that lasts, and that each new run is told of too. Sending it again unchanged does nothing.
    void holdInput(const Event& event);
    /// A stretch that is played over and over, until a take-over or the next run.
    std::optional<Stretch> repeat() const;
    void setRepeat(std::optional<Stretch> stretch);
    /// Adds this much work to the next tick.
    void addTickHitch(Nanos length);
    /// Pauses, runs the recording again in a second game, and compares the scenes. The first game stands still until
    /// that has ended, whatever is asked of it meanwhile. There must be a recording.
    QFuture<Verification> verify();
    /// Applies from the next start.
    void setLimit(const RunLimit& limit) { m_next.limit = limit; }
    /// The game pauses at each tick at which this begins to hold, in every run until another game is set.
    const std::optional<ValueCondition>& pauseCondition() const { return m_pauseCondition; }
    void setPauseCondition(std::optional<ValueCondition> condition);
    /// As on GameEngine. The second returns its job, whose deletion cancels it; or null, after a warning.
    bool compareWith(const QString& path);
    QFutureWatcherBase* exportValues(const QString& path);
    /// Emits the engine's `warning`.
    void warn(const QString& message) { m_announcer.announce(&GameEngine::warning, message); }

Q_SIGNALS:
    /// These are emitted in the middle of the engine's work, so their slots may read but must not start or stop it.
    void gameChanged();
    /// There is a new frame source, and the meter has a new trace.
    void runStarted();
    /// The loop started, stopped, paused or stepped: a view that was resting has something new to show.
    void loopChanged();
    /// The run has reached its limit, or its game has quit.
    void runEnded();
    /// The run that a take-over cut short is now among the last runs, whole.
    void keptLongerRun(std::int64_t length);
    /// Unlike the engine's own signal, it comes before the next game has taken this one's place.
    void storedByGame(const std::string& name, double value);
    /// A rerun has been made, and is about to play. This is the first tick whose scene is not the earlier run's.
    void reran(std::optional<std::int64_t> firstDifference);
    /// The engine is being destroyed.
    void closing();

private:
    friend class GameEngine;
    friend class RunController;
    /// They all go into a replay's first block.
    static constexpr std::size_t mostStoredValues = 10'000;

    struct MeasuredRun {
        std::unique_ptr<Run> run;
        RunMeter::Measurement measurement;
    };
    struct SetAside {
        std::shared_ptr<const GameInfo> game;
        LoopSettings settings;
        std::vector<ParameterValue> values;
        std::map<QString, QString> loading;
        State state;
        bool wasRunning;
        MeasuredRun measured;
    };

    /// The present Run is open, and waits for this.
    struct PendingRerun {
        std::vector<ParameterEvent> fixed{};
        QPointer<QFutureWatcherBase> job{};
    };

    void setGame(GameInfo game);
    void start(bool isPaused);
    /// Starts a recording's game, and plays the recording. Throws a UserError if that crashed as it started.
    /// `values` has those of its values that are known already.
    void play(std::shared_ptr<Recording> recording, std::shared_ptr<ValueLog> values = nullptr);
    /// As on GameEngine; there must be a recording. Deleting the job brings back the run as it was.
    QFutureWatcherBase& rerun(const ParameterEvent& fixed);
    void takeOver(bool staysPaused);
    void stop();
    /// Pauses the run and keeps it, with its live game, out of the way. The engine is then stopped, and can run others.
    void setAside();
    /// Ends the present run, and goes on with that one, with its settings and parameters, as it was.
    void bringBack();

    LoopSettings settings() const;
    /// Throws a UserError if there is none.
    const std::shared_ptr<Recording>& recordingToSave() const;
    void oweSettled();
    /// Ends every public call that changes something. The engine may be gone afterwards.
    void finishCall();
    /// Shows at once the state that the last command will bring.
    void showAskedState(State state);
    MeasuredRun newRun(Rate rate) const;
    void replaceRun(Rate rate);
    void exchangeRun(MeasuredRun& other);
    void openRun();
    void launchIfReady();
    void launch(std::shared_ptr<Recording> recording, RunValues::Start start,
                std::shared_ptr<ValueLog> values = nullptr);
    /// Ends the job of a rerun that has not been made yet, and waits for its game.
    void cancelRerun();
    /// Likewise, and launches the recording as it was.
    void goOnWithoutRerun();
    void answerDoorbell();
    void readStatus();
    bool adopt(const LoopStatus& status);
    void deliverWarnings();
    void deliverOutput();
    void poll();
    void setState(State state);
    void announceKeys();
    void fail(const QString& message);

    GameEngine& m_engine;
    Announcer m_announcer{m_engine};
    ParameterStore m_parameters;
    RunMeter m_meter;
    RecordingKeeper m_recordings;
    RunValues m_values;
    std::optional<ValueCondition> m_pauseCondition;
    /// What the next run starts with, besides the settings and the parameters.
    struct {
        std::uint64_t seed = 1;
        bool records = true;
        StoredValues stored;
        RunLimit limit;
    } m_next;
    std::shared_ptr<const GameInfo> m_game;
    /// All but the rate, which is the run's.
    LoopSettings m_settings;
    HeldInput m_held;
    /// The keys that are down, as hosts were last told.
    std::bitset<256> m_keys;
    State m_state = State::Stopped;
    bool m_owesSettled = false;
    Doorbell m_doorbell{[this] { answerDoorbell(); }};
    Doorbell m_outputBell{[this] {
        deliverOutput();
        m_announcer.flush();
    }};
    QTimer m_pollTimer;
    std::unique_ptr<Run> m_run;
    const std::shared_ptr<PresentLink> m_link = std::make_shared<PresentLink>();
    std::optional<SetAside> m_setAside;

    /// A check of a game that has no loop thread to run it on.
    std::optional<WorkerThread> m_checkThread;
    QFuture<Verification> m_check;
    std::optional<WorkerThread> m_rerunThread;
    std::optional<PendingRerun> m_rerun;
};

} // namespace tickwork

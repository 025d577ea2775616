#pragma once

#include "announcer.h"
#include "heldinput.h"
#include "parameterstore.h"
#include "ports.h"
#include "run.h"

#include <QTimer>

namespace tickwork {

/// The inside of a GameEngine, which only that class and the ports see. It holds what lasts from one Run to the next,
/// starts and stops runs, and turns their status into the engine's state and signals.
class EngineControl final : public QObject {
public:
    using State = GameEngine::State;
    /// They all go into a replay's first block.
    static constexpr std::size_t mostStoredValues = 10'000;

    EngineControl(GameEngine& owner, GameInfo game);
    ~EngineControl() override;
    static EngineControl& of(GameEngine& engine) { return *engine.d; }

    Run& run() { return *m_run; }
    const GameInfo& game() const { return *m_game; }
    State state() const { return m_state; }
    LoopSettings settings() const;

    void setGame(GameInfo game);
    void setSettings(const LoopSettings& settings);
    void start(bool isPaused);
    void play(std::shared_ptr<Recording> recording);
    void stop();
    /// Sends a command that leaves the game paused or running, and shows that state at once.
    void steer(Command command, State state);
    void seek(std::int64_t tick);
    QFuture<Verification> verify();
    void send(OwnedMessage message);
    void holdInput(const Event& event);
    void oweSettled();
    /// Ends every public call that changes something. The engine may be gone afterwards.
    void finishCall();

    GameEngine& engine;
    Announcer announcer{engine};
    ParameterStore parameters;
    RunMeter meter;
    RecordingKeeper recordings;
    GamePort gamePort{*this};
    FramePort framePort{*this};
    RecordingPort recordingPort{*this};
    /// What the next run starts with, besides the settings and the parameters.
    struct {
        std::uint64_t seed = 1;
        bool records = true;
        StoredValues stored;
        RunLimit limit;
    } next;

private:
    void replaceRun(Rate rate);
    void openRun();
    void launchIfReady();
    void launch(std::shared_ptr<Recording> recording, bool isReplay);
    void answerDoorbell();
    void readStatus();
    bool adopt(const LoopStatus& status);
    void deliverWarnings();
    void deliverOutput();
    void poll();
    void setState(State state);
    void showAskedState(State state);
    void fail(const QString& message);

    std::shared_ptr<const GameInfo> m_game;
    /// All but the rate, which is the run's.
    LoopSettings m_settings;
    HeldInput m_held;
    State m_state = State::Stopped;
    bool m_owesSettled = false;
    Doorbell m_doorbell{[this] { answerDoorbell(); }};
    Doorbell m_outputBell{[this] {
        deliverOutput();
        announcer.flush();
    }};
    QTimer m_pollTimer;
    std::optional<Run> m_run;

    /// A check of a game that has no loop thread to run it on.
    std::optional<WorkerThread> m_checkThread;
    QFuture<Verification> m_check;
};

} // namespace tickwork

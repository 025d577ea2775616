#pragma once

#include "announcer.h"
#include "engineports.h"
#include "heldinput.h"
#include "looplink.h"

#include <QTimer>

namespace tickwork {

/// The inside of a GameEngine, which no other module sees. It owns the settings and the parameters, starts and stops
/// the loop thread, sends it commands, and turns its status into the engine's state and signals.
class EngineControl final : public EnginePorts {
public:
    using State = GameEngine::State;
    /// They all go into a replay's first block.
    static constexpr std::size_t mostStoredValues = 10'000;

    EngineControl(GameEngine& engine, GameInfo game);
    ~EngineControl() override;

    std::shared_ptr<FrameSource> frames() const override { return m_frames; }
    RunMeter& meter() override { return m_meter; }
    ParameterStore& parameters() override { return m_parameters; }
    RecordingKeeper& recordings() override { return m_recordings; }
    const QString& problem() const override { return m_problem; }
    const HangWatch& hangWatch() const override { return m_hangWatch; }
    void sendInput(const Event& event, WallTime stamp) override;
    void play(std::shared_ptr<Recording> recording) override;
    QFuture<Verification> verify() override;
    std::optional<Stretch> repeat() const override { return m_repeat; }
    void setRepeat(std::optional<Stretch> stretch) override;
    void holdInput(const Event& event) override;
    void setLimit(const RunLimit& limit) override { m_limit = limit; }
    void addTickHitch(Nanos length) override { post(command::Hitch{length}); }
    void warn(const QString& message) override { m_announcer.warning(message); }

private:
    friend class GameEngine;

    void setGame(GameInfo game);
    void setSettings(const LoopSettings& settings);
    void start();
    void stop();
    /// Sends a command that leaves the game in `state`, and shows that state at once.
    void steer(Command command, State state);
    void seek(std::int64_t tick);
    void send(OwnedMessage message);
    void oweSettled();
    /// Ends every public call that changes something. The engine may be gone afterwards.
    void finishCall();

    void post(Command command);
    bool hasCaughtUp(const LoopStatus& status) const { return status.applied >= m_lastCommand; }
    void beginRun();
    void launchIfReady();
    void launch(std::shared_ptr<Recording> recording, bool isReplay);
    bool joinLoop();
    void answerDoorbell();
    void readStatus();
    void adopt(const StartState& inForce);
    void deliverWarnings();
    void deliverOutput();
    void poll();
    void setState(State state);
    void fail(const QString& message);

    GameEngine& m_engine;
    Announcer m_announcer;
    std::shared_ptr<const GameInfo> m_game;
    LoopSettings m_settings;
    std::uint64_t m_seed = 1;
    bool m_records = true;
    StoredValues m_stored;
    HeldInput m_held;
    RunLimit m_limit;
    ParameterStore m_parameters;
    RunMeter m_meter;
    RecordingKeeper m_recordings;
    State m_state = State::Stopped;
    QString m_problem;
    bool m_owesSettled = false;
    Doorbell m_doorbell{[this] { answerDoorbell(); }};
    Doorbell m_outputBell{[this] {
        deliverOutput();
        m_announcer.flush();
    }};
    QTimer m_pollTimer;

    /// These belong to one run, and are replaced at every start.
    std::shared_ptr<LoopLink> m_link;
    std::shared_ptr<FrameSource> m_frames;
    std::shared_ptr<LoopProbe> m_probe;
    std::optional<WorkerThread> m_thread;
    HangWatch m_hangWatch;
    bool m_clockStarted = false;
    std::optional<Stretch> m_repeat;
    std::uint64_t m_lastCommand = 0;
    /// What the newest commands lead to, for the time until the loop has caught up with them.
    State m_asked = State::Running;
    std::optional<std::int64_t> m_askedSeek;

    /// A check of a game that has no loop thread to run it on.
    std::optional<WorkerThread> m_checkThread;
    QFuture<Verification> m_check;
};

} // namespace tickwork

#pragma once

#include "announcer.h"
#include "hangwatch.h"
#include "parameterstore.h"
#include "recordingkeeper.h"
#include "runmeter.h"

#include <tickwork/gameengine.h>

#include <QTimer>

namespace tickwork {

/// The inside of a GameEngine, which the view and the workbench use too. Lives on the GUI thread: it starts and stops
/// the loop thread, and passes on what that has to say.
class EngineCore : public QObject {
    Q_OBJECT

public:
    using State = GameEngine::State;

    EngineCore(GameEngine& engine, GameInfo game);
    ~EngineCore() override;
    static EngineCore& of(GameEngine& engine) { return *engine.m_core; }

    const GameInfo& game() const { return *m_game; }
    void setGame(GameInfo game);
    const LoopSettings& settings() const { return m_settings; }
    void setSettings(const LoopSettings& settings);
    void setSeed(std::uint64_t seed) { m_seed = seed; }
    void setLimit(const RunLimit& limit) { m_limit = limit; }
    ParameterStore& parameters() { return m_parameters; }

    void start();
    void stop();
    void setPaused(bool paused);
    void step();
    /// Adds this much work to the next tick.
    void addHitch(Nanos length);
    /// Likewise to the next frame. A view takes it.
    void addFrameHitch(Nanos length) { m_frameHitch += length; }
    Nanos takeFrameHitch() { return std::exchange(m_frameHitch, 0ns); }
    void send(const Event& event);

    /// Starts a recording's game, and plays the recording.
    void play(std::shared_ptr<Recording> recording);
    /// Pauses, and goes to a tick of the present recording, even if its game has failed.
    void seek(std::int64_t tick);
    void seekBy(std::int64_t ticks);
    void cancelSeek();
    /// Plays on live from the present tick.
    void takeOver();
    /// Null before the first start.
    const std::shared_ptr<Recording>& recording() const { return m_keeper.recording(); }
    RecordingKeeper& keeper() { return m_keeper; }
    /// Passes on what the loop and the journal have to say.
    void deliverMessages();
    Announcer& announcer() { return m_announcer; }

    State state() const { return m_state; }
    LoopStatus status() const { return m_link->status.copy(); }
    /// Why the game failed, or is not answering.
    const QString& problem() const { return m_problem; }
    const HangWatch& hangWatch() const { return m_hangWatch; }
    /// A new link stands for a new run.
    const std::shared_ptr<LoopLink>& link() const { return m_link; }

    RunMeter& meter() { return m_meter; }
    const RunMeter& meter() const { return m_meter; }
    /// A view has shown the first scene, so the loop need wait no longer.
    void startClock();

Q_SIGNALS:
    /// The loop started, stopped, paused or stepped: a view that was resting has something new to show.
    void loopChanged();
    void gameChanged();
    /// Ten times a second while a game is loaded.
    void polled();
    /// There is a new link, recorder and trace.
    void runStarted();
    void reachedLimit();
    /// The engine is being destroyed.
    void closing();

private:
    void beginRun();
    void launchIfReady();
    void launch(std::shared_ptr<Recording> recording, bool isReplay);
    void adopt(const StartState& replayed);
    void poll();
    void readStatus();
    void watchForHang();
    bool joinLoop();
    void setState(State state);
    void fail(const QString& message);

    Announcer m_announcer;
    std::shared_ptr<const GameInfo> m_game;
    LoopSettings m_settings;
    std::uint64_t m_seed = 1;
    RunLimit m_limit;
    Nanos m_frameHitch{};
    ParameterStore m_parameters;
    State m_state = State::Stopped;
    QString m_problem;

    std::shared_ptr<LoopLink> m_link;
    RunMeter m_meter;
    RecordingKeeper m_keeper;
    std::optional<WorkerThread> m_thread;
    Doorbell m_doorbell{[this] {
        readStatus();
        m_announcer.flush();
    }};
    QTimer m_pollTimer;
    HangWatch m_hangWatch;
    int m_pollsWithoutFrame = 0;
};

} // namespace tickwork

#pragma once

#include "framesource.h"
#include "looplink.h"
#include "loopprobe.h"
#include "pausedinput.h"
#include "playthrough.h"
#include "predictor.h"
#include "timetypes.h"
#include "valuequeue.h"

#include <QCoreApplication>

namespace tickwork {

/// All that a loop starts from, and all that it shares with other threads.
struct LoopStart {
    std::shared_ptr<LoopLink> link;
    std::shared_ptr<FrameSource> frames;
    std::shared_ptr<LoopProbe> probe;
    std::shared_ptr<ValueQueue> values;
    RecordingWriter writer;
    bool isReplay = false;
    RunLimit limit;
    /// The clock starts at `command::StartClock`, or after this long without one.
    Nanos longestHold{};
};

/// The body of GAME_LOOP_THREAD. It carries out commands, asks the Stepper when to tick, and publishes the results.
class GameLoop {
    Q_DECLARE_TR_FUNCTIONS(GameLoop)

public:
    explicit GameLoop(LoopStart start);

    /// Returns when it is stopped, reaches its limit, or the game throws.
    void run();

private:
    enum class State {
        /// It is to run, but the clock waits for a view's first frame.
        Held,
        Running,
        Paused,
        /// Paused, but with `m_stepsLeft` ticks still to run. Commands wait for this state to end, and for the next.
        Stepping,
        Seeking
    };

    /// In loopcommands.cpp.
    void takeCommands();
    bool isSeekOvertaken() const;
    void apply(const command::Configure& command);
    void apply(const command::SetRate& command);
    void apply(const command::SetParameter& command);
    void apply(const command::Send& command);
    void apply(const command::Input& command);
    void apply(const command::StartClock& command);
    void apply(const command::Pause& command);
    void apply(const command::Resume& command);
    void apply(const command::Step& command);
    void apply(const command::PauseWhen& command);
    void apply(const command::Hitch& command);
    void apply(const command::Seek& command);
    void apply(const command::CancelSeek& command);
    void apply(const command::Repeat& command);
    void apply(const command::TakeOver& command);
    void apply(const command::Verify& command);
    void acknowledge();
    bool hasUnshownMessages() { return m_play->session().messagesSinceTick() > m_shownMessages; }

    bool isBusy() const { return m_state == State::Stepping || m_state == State::Seeking; }
    /// Whether the game is to stand still, once it is no longer busy.
    bool isPaused() const;
    void play();
    void stepBy(std::int64_t ticks);
    void halt();
    void beginSeek(std::int64_t tick);
    /// Runs the game again up to its present tick, if a faulty copy may have damaged it.
    void rebuildIfNeeded();

    bool isAtEndOfReplay() const;
    void meetCrash();
    bool pass();
    /// Of wall time, or of game time at max speed.
    double ticksPerSecond() const;
    std::optional<WallTime> nextPrediction(WallTime tickDue) const;
    void configurePrediction();
    void predict();
    void dropPrediction();
    void noteInputs(std::span<const StampedEvent> events, InputRecord tick);
    void steerClock(WallTime now);
    void repeatAtEnd();
    void countPause(WallTime end);
    void runTick(const Stepper::Run& run, WallTime start);
    void stepGame(const Stepper::Run& run);
    /// The scene of the tick that has just run, if anything wants it; otherwise null.
    const Scene* renderTick(WallTime start);
    bool beginsToMeetCondition(const Scene* scene);
    void waitForTick(WallTime due);
    void idle();
    void seekForAWhile();
    void followRecording();
    bool isSnapshotWanted(WallTime now) const;
    const Scene& publishSnapshot(bool cut = false);
    void publishStatus();
    void announceOwnPause();
    void announce();
    std::optional<WallTime> deadline() const;
    template <typename Function>
    void reportingFailure(Function function);

    const LoopStart m_start;
    const std::shared_ptr<Recording>& m_recording = m_start.writer.recording();
    LoopLink& m_link = *m_start.link;
    LoopProbe& m_probe = *m_start.probe;
    ValueQueue& m_values = *m_start.values;
    std::optional<Playthrough> m_play;

    std::deque<LoopLink::Numbered> m_commands;
    /// The number of the last command that has begun.
    std::uint64_t m_begun = 0;
    LoopSettings m_settings;
    State m_state = State::Held;
    /// Empty once the clock may start.
    std::optional<WallTime> m_heldUntil;
    std::int64_t m_stepsLeft = 0;
    std::int64_t m_seekTarget = 0;
    bool m_playsAfterSeek = false;
    Nanos m_hitch{};
    std::optional<Stretch> m_repeat;
    std::optional<ValueCondition> m_pauseCondition;
    /// Whether that held in the last tick.
    bool m_metCondition = false;
    InputQueue m_input;
    PausedInput m_pausedInput;

    Predictor m_predictor;
    /// Inputs up to this stamp have had their first tick, real or provisional.
    WallTime m_inputsNoted{};

    LoopStatus m_status;
    RunProgress m_progress;
    Stepper& m_stepper = m_progress.stepper;
    Random m_costs;
    Random m_predictionCosts;
    std::vector<StampedEvent> m_events;
    WallTime m_firstDue{};
    WallTime m_lastDue{};
    WallTime m_lastSnapshot{};
    WallTime m_stoppedAt{};
    std::int64_t m_unpublishedTicks = 0;
    /// How many of the messages since the last tick the newest snapshot shows.
    std::size_t m_shownMessages = 0;
    bool m_warnedOfMessages = false;
    bool m_warnedOfCrash = false;
};

} // namespace tickwork

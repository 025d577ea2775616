// How the loop carries out each command. gameloop.cpp has its passes and its ticks.
#include "backgroundjob.h"
#include "gameloop.h"
#include "timer.h"

namespace tickwork {

void GameLoop::takeCommands()
{
    m_link.fetch(m_commands);
    while (!m_commands.empty() && !isBusy() && !m_link.isStopRequested()) {
        const LoopLink::Numbered next = std::move(m_commands.front());
        m_commands.pop_front();
        m_begun = next.number;
        // Whatever the command is, it may change what the next tick will do.
        m_predictor.inputChanged();
        if (!std::holds_alternative<command::Input>(next.command) &&
            !std::holds_alternative<command::Send>(next.command))
            m_predictor.reconsider();
        std::visit([this](const auto& command) { apply(command); }, next.command);
    }
}

/// Tells the engine that its commands have taken effect, once the status and the newest scene show it.
void GameLoop::acknowledge()
{
    // A running game shows a message with its next tick. One at rest has no next tick to wait for.
    if (m_state == State::Paused && hasUnshownMessages())
        publishSnapshot(true);
    // A paused game gets an edit only when it goes on, so there the edit counts as done.
    if (m_status.applied == m_begun || isBusy() || (!isPaused() && m_input.hasEdits()) ||
        (hasUnshownMessages() && !m_play->isReplaying()))
        return;
    if (m_unpublishedTicks > 0)
        publishSnapshot();
    m_status.applied = m_begun;
    announce();
}

/// A seek need not be finished if it has been cancelled, or if the next command is another, as while the user drags.
bool GameLoop::isSeekOvertaken() const
{
    bool isNext = true;
    for (const auto& [number, command] : m_commands) {
        if (std::holds_alternative<command::CancelSeek>(command) ||
            (isNext && std::holds_alternative<command::Seek>(command)))
            return true;
        isNext = isNext && std::holds_alternative<command::Input>(command);
    }
    return false;
}

void GameLoop::apply(const command::Configure& command)
{
    m_settings = command.settings;
    m_stepper.setSpeed(m_settings.speed, Timer::now());
    m_stepper.setMaxLag(m_settings.maxLag);
    configurePrediction();
}

void GameLoop::apply(const command::SetRate& command)
{
    if (m_play->isReplaying())
        return;
    m_stepper.setRate(command.rate, Timer::now());
    StartState inForce = *m_status.inForce;
    inForce.rate = command.rate;
    m_status.inForce = std::make_shared<const StartState>(std::move(inForce));
}

void GameLoop::apply(const command::SetParameter& command)
{
    const auto& edit = std::get<ParameterEvent>(command.edit.event);
    if (m_status.inForce->values.at(edit.index) == edit.value)
        return;
    if (m_play->isReplaying()) {
        m_link.warn(tr("A change of a parameter was dropped: while a recording plays, it sets them."));
        return;
    }
    m_input.push(command.edit);
    StartState inForce = *m_status.inForce;
    inForce.values[edit.index] = edit.value;
    m_status.inForce = std::make_shared<const StartState>(std::move(inForce));
}

void GameLoop::apply(const command::Send& command)
{
    m_link.freeRoomOf(command.message);
    if (!m_play->isReplaying()) {
        m_warnedOfMessages = false;
        m_play->receive(command.message);
    } else if (command.dropped) {
        ++*command.dropped;
    } else if (!std::exchange(m_warnedOfMessages, true)) {
        m_link.warn(tr("Messages are dropped while a recording plays. Take over first."));
    }
}

void GameLoop::apply(const command::Input& command)
{
    isPaused() ? m_pausedInput.add(command.event) : m_input.push(command.event);
}

void GameLoop::apply(const command::StartClock& /*command*/)
{
    m_heldUntil.reset();
    if (m_state == State::Held)
        m_state = State::Running;
}

bool GameLoop::isPaused() const
{
    return m_state == State::Seeking ? !m_playsAfterSeek : m_state == State::Paused || m_state == State::Stepping;
}

void GameLoop::play()
{
    m_pausedInput.moveTo(m_input);
    if (m_state == State::Seeking)
        m_playsAfterSeek = true;
    else
        m_state = m_heldUntil ? State::Held : State::Running;
}

void GameLoop::stepBy(std::int64_t ticks)
{
    m_stepsLeft = ticks;
    m_state = ticks > 0 ? State::Stepping : State::Paused;
}

void GameLoop::apply(const command::Pause& /*command*/)
{
    const WallTime now = Timer::now();
    if (m_stepper.clock().running)
        m_stoppedAt = now;
    m_stepper.pause(now);
    // Frames are already on their way to the predicted tick, so it is made real, and the game rests there.
    stepBy(m_predictor.ticksAhead());
    m_play->hashLastTick(ticksPerSecond());
    for (std::int64_t step = 0; step < m_stepsLeft; ++step)
        m_stepper.requestStep(true);
}

/// Pauses at the last real tick, and has frames jump there.
void GameLoop::halt()
{
    dropPrediction();
    apply(command::Pause{});
    m_stepper.setRunning(false, Timer::now());
}

void GameLoop::apply(const command::Resume& /*command*/)
{
    if (isAtEndOfReplay())
        apply(command::Seek{m_repeat ? m_repeat->from : 0});
    play();
}

void GameLoop::apply(const command::Step& /*command*/)
{
    halt();
    if (m_play->crashAhead())
        m_play->ignoreCrash();
    if (m_play->isAtEndOfReplay())
        return;
    m_pausedInput.moveTo(m_input);
    stepBy(1);
    m_stepper.requestStep();
}

void GameLoop::apply(const command::PauseWhen& command)
{
    m_pauseCondition = command.condition;
    m_metCondition = false;
    if (m_pauseCondition && m_play->tick() > 0)
        beginsToMeetCondition(&m_play->renderScratch());
}

void GameLoop::apply(const command::Hitch& command)
{
    m_hitch += command.length;
}

void GameLoop::apply(const command::Seek& command)
{
    halt();
    if (isSeekOvertaken() || !m_play->canSeek(command.tick))
        return;
    m_input.dropEdits();
    beginSeek(command.tick);
    announce();
}

void GameLoop::beginSeek(std::int64_t tick)
{
    m_seekTarget = m_play->beginSeek(tick);
    m_playsAfterSeek = false;
    m_state = State::Seeking;
}

void GameLoop::apply(const command::CancelSeek& /*command*/)
{
    // The seeks before it have already seen it coming.
}

void GameLoop::apply(const command::Repeat& command)
{
    m_repeat = command.stretch;
}

void GameLoop::repeatAtEnd()
{
    if (!m_repeat || isPaused() || isBusy() || m_play->tick() < m_repeat->to)
        return;
    if (!m_play->canSeek(m_repeat->from)) {
        m_repeat.reset();
        return;
    }
    halt();
    m_input.dropEdits();
    beginSeek(m_repeat->from);
    play();
}

void GameLoop::rebuildIfNeeded()
{
    if (!m_play->needsRebuild() || m_state == State::Seeking)
        return;
    const bool wasPaused = isPaused();
    const std::int64_t tick = m_play->tick();
    halt();
    m_stepper.cancelSteps();
    m_values.cut({.tick = std::max<std::int64_t>(tick - 1, 0), .time = Timer::now(), .isRebuild = true});
    if (m_play->canSeek(tick))
        beginSeek(tick);
    if (!wasPaused)
        play();
}

void GameLoop::apply(const command::TakeOver& command)
{
    m_repeat.reset();
    if (m_play->isReplaying())
        m_values.cut({m_play->tick(), Timer::now(),
                      m_play->isAtEndOfReplay() ? std::nullopt : std::optional(RecordingSnapshot(m_recording))});
    m_play->takeOver();
    command.staysPaused ? apply(command::Pause{}) : play();
}

void GameLoop::apply(const command::Verify& command)
{
    halt();
    announce();
    m_probe.setMuted(true);
    fulfil(*command.result, [&](const GoOn& goOn) {
        const auto unlessStopped = [&](double done) {
            if (m_link.isStopRequested())
                command.result->future().cancel();
            return goOn(done);
        };
        return Verification::run(m_recording, unlessStopped, &m_probe);
    });
    m_probe.setMuted(false);
    m_probe.enterCall(nullptr);
}

} // namespace tickwork

#include "gameloop.h"

#include "cost.h"
#include "inputreads.h"
#include "overloaded.h"
#include "scenehash.h"
#include "system.h"
#include "timer.h"

namespace tickwork {

namespace {
constexpr Nanos snapshotIntervalAtMaxSpeed = 4ms;
/// A long seek looks up this often, to show progress and to hear of a cancel.
constexpr Nanos seekSlice = 10ms;
} // namespace

GameLoop::GameLoop(LoopStart start) : m_start(std::move(start)), m_costs(m_recording->start().seed)
{
    m_status.inForce = std::make_shared<const StartState>(m_recording->start());
    m_stepper.setRate(m_status.inForce->rate, {});
    m_events.reserve(256);
}

template <typename Function>
void GameLoop::reportingFailure(Function function)
{
    QString failure;
    try {
        function();
        return;
    } catch (const GameError& error) {
        failure = describeFailure(error, m_play ? m_play->tick() : 0);
    } catch (const std::exception& error) {
        failure = QString::fromUtf8(error.what());
    }
    m_probe.enterCall(nullptr);
    m_status.failure = m_status.failure.value_or(failure);
}

void GameLoop::run()
{
    os::sharpenTimers();
    m_probe.prepare();
    std::optional<RunProgress::Moment> end;
    reportingFailure([&] {
        m_play.emplace(m_start.writer, m_start.isReplay, &m_probe,
                       [this](const QString& warning) { m_link.warn(warning); });
        publishSnapshot();
        followRecording();
        m_progress.hasStarted = true;
        m_heldUntil = Timer::now() + m_start.longestHold;
        while (pass()) {
        }
        end = RunProgress::Moment::now();
        m_play->hashLastTick(ticksPerSecond());
        m_progress.sceneHash = hashScene(publishSnapshot(true));
    });
    m_progress.end = end.value_or(RunProgress::Moment::now());
    dropPrediction();
    countPause(m_progress.end->wall);
    m_stepper.setRunning(false, m_progress.end->wall);
    if (m_state == State::Seeking)
        m_state = State::Paused;
    publishStatus();
    if (m_play)
        reportingFailure([this] { m_play->finish(); });
    m_status.hasEnded = true;
    announce();
}

std::optional<WallTime> GameLoop::deadline() const
{
    if (!m_start.limit.duration || !m_progress.firstTick)
        return std::nullopt;
    return m_firstDue + *m_start.limit.duration;
}

bool GameLoop::isAtEndOfReplay() const
{
    return m_play->isAtEndOfReplay() && !(m_start.limit.playsIntoCrash && m_play->crashAhead());
}

void GameLoop::meetCrash()
{
    const std::optional<GamePosition> crash = m_play->crashAhead();
    if (!crash || isBusy())
        return;
    if (m_start.limit.playsIntoCrash && m_state == State::Running)
        m_play->ignoreCrash();
    else if (!m_start.limit.playsIntoCrash && !std::exchange(m_warnedOfCrash, true))
        m_link.warn(describeCrash(*crash) + ' ' + tr("A step from here makes that call, and may crash this program."));
}

double GameLoop::ticksPerSecond() const
{
    const GameClock& clock = m_stepper.clock();
    return m_stepper.rate().hertz() * (clock.followsWall() ? clock.speed : 1);
}

bool GameLoop::pass()
{
    if (m_status.hasQuit)
        return false;
    rebuildIfNeeded();
    // Before the commands, so that a tick that a frame has called gets all the input that came before the call.
    const TickCue cue = m_start.frames->cue();
    takeCommands();
    repeatAtEnd();
    const WallTime now = Timer::now();
    const std::optional<WallTime> end = deadline();
    const RunLimit& limit = m_start.limit;
    if (m_link.isStopRequested() || (end && now >= *end) || (limit.ticks && m_play->tick() >= *limit.ticks) ||
        (limit.endOfReplay && isAtEndOfReplay() && m_state != State::Seeking))
        return false;
    m_stepper.follow(cue, now);
    steerClock(now);
    acknowledge();
    if (m_state == State::Seeking) {
        seekForAWhile();
        return true;
    }

    std::visit(
        Overloaded{[&](const Stepper::Run& run) { runTick(run, now); },
                   [&](const Stepper::Wait& wait) { waitForTick(std::min(wait.until, end.value_or(wait.until))); },
                   [&](Stepper::Idle) { idle(); }},
        m_stepper.next(now));
    // Also here, or a steady stream of commands would always have one more waiting for its tick.
    acknowledge();
    return true;
}

void GameLoop::waitForTick(WallTime due)
{
    const std::optional<WallTime> prediction = nextPrediction(due);
    if (!prediction)
        m_link.waiter().waitUntil(due, m_settings.tickWait);
    else if (*prediction <= Timer::now())
        predict();
    else
        m_link.waiter().waitUntil(*prediction, TickWait::Sleep);
}

/// Empty if none is wanted before the next real tick.
std::optional<WallTime> GameLoop::nextPrediction(WallTime tickDue) const
{
    return m_play->ticksLeft() > 0 ? m_predictor.nextStart(Timer::now(), tickDue) : std::nullopt;
}

void GameLoop::configurePrediction()
{
    m_predictor.configure(m_settings, m_settings.prediction ? m_play->tryPredicting() : PredictionState::Off);
    if (!m_predictor.isOn())
        dropPrediction();
}

void GameLoop::predict()
{
    Predictor::Attempt attempt{
        .start = Timer::now(),
        .end = {},
        .ticks = std::clamp<std::int64_t>(m_stepper.snapshotStride() - m_unpublishedTicks, 1, m_play->ticksLeft())};
    Scene& scene = m_start.frames->beginWrite(attempt.start);
    m_probe.setMuted(true);
    try {
        m_play->predict(attempt.ticks, m_input.waiting(), m_stepper.rate(), scene);
    } catch (const std::runtime_error&) {
        // If the real tick throws too, that will stop the game. With other input it may not.
        attempt.threw = true;
        m_probe.enterCall(nullptr);
    }
    m_probe.setMuted(false);
    Timer::work(attempt.ticks * randomCost(m_settings.tickCost, m_predictionCosts),
                [this] { return m_link.isStopRequested(); });
    attempt.end = Timer::now();

    if (const std::optional<Nanos> lateness = m_predictor.ran(attempt, m_stepper)) {
        const GameTime time = m_stepper.timeAfter(attempt.ticks);
        m_start.frames->publish(scene, {time, m_play->tick() + attempt.ticks, *lateness, true}, false);
        if (!m_play->isReplaying())
            noteInputs(m_input.waiting(), {{}, m_play->tick() + 1, time, attempt.start, attempt.end});
    } else if (!m_predictor.isOn()) {
        dropPrediction();
    }
    m_play->checkAfterPrediction();
    configurePrediction();
    publishStatus();
}

void GameLoop::dropPrediction()
{
    m_start.frames->dropPrediction();
    m_predictor.predictionGone();
}

void GameLoop::steerClock(WallTime now)
{
    if (m_heldUntil && now >= *m_heldUntil)
        apply(command::StartClock{});
    meetCrash();
    if (isAtEndOfReplay() && (m_state == State::Held || m_state == State::Running)) {
        apply(command::Pause{});
        announceOwnPause();
    }
    if (m_state != State::Running || m_stepper.clock().running)
        return;
    countPause(now);
    m_progress.resumedAt = now;
    if (m_progress.firstTick && m_settings.interpolation)
        m_stepper.resume(now, m_predictor.drawnBehind(m_stepper));
    m_stepper.setRunning(true, now);
    // Before the prediction: under a stopped clock, a frame would jump to that as the newest scene.
    publishStatus();
    m_predictor.inputChanged();
    if (m_predictor.isOn() && nextPrediction(WallTime::max()))
        predict();
    announce();
}

void GameLoop::countPause(WallTime end)
{
    if (m_progress.firstTick && !m_stepper.clock().running)
        m_progress.paused += end - std::max(m_stoppedAt, m_progress.firstTick->wall);
}

void GameLoop::idle()
{
    if (const std::optional<WallTime> until = m_heldUntil ? m_heldUntil : deadline())
        m_link.waiter().waitUntil(*until, TickWait::Sleep);
    else
        m_link.waiter().waitForWake();
}

void GameLoop::seekForAWhile()
{
    if (isSeekOvertaken())
        m_seekTarget = m_play->tick();
    m_probe.setMuted(true);
    for (const WallTime end = Timer::now() + seekSlice; m_play->tick() < m_seekTarget && Timer::now() < end;) {
        if (m_play->canStep()) {
            m_play->seekOneTick();
            m_values.add(m_play->session(), m_values.keepsAll() ? &m_play->renderScratch() : nullptr);
        } else {
            m_seekTarget = m_play->tick();
        }
    }
    m_probe.setMuted(false);
    if (m_play->tick() < m_seekTarget) {
        publishStatus();
        return;
    }
    if (m_play->needsRebuild()) {
        m_play->beginSeek(m_seekTarget);
        return;
    }
    const Scene& scene = publishSnapshot(true);
    beginsToMeetCondition(&scene);
    if (m_play->tick() > 0 && m_play->session().messagesSinceTick() == 0)
        m_values.add(m_play->session(), &scene);
    m_play->endSeek();
    configurePrediction();
    // The end of a recording may lead back to a live game that was kept aside.
    if (!m_play->isReplaying() || hasUnshownMessages())
        publishSnapshot(true);
    m_state = State::Paused;
    if (m_playsAfterSeek)
        play();
    followRecording();
    announce();
}

/// While a recording plays, it and not the user sets the rate and the parameters.
void GameLoop::followRecording()
{
    const Rate rate = m_play->recordedRate();
    const std::vector<ParameterValue>& values = m_play->session().values();
    if (rate == m_status.inForce->rate && values == m_status.inForce->values)
        return;
    m_stepper.setRate(rate, Timer::now());
    m_status.inForce = std::make_shared<const StartState>(StartState{m_status.inForce->seed, rate, values});
    announce();
}

void GameLoop::stepGame(const Stepper::Run& run)
{
    m_events.clear();
    m_input.take(run.due, m_events);
    if (m_stepper.rate() != m_play->session().rate())
        m_events.emplace_back(run.due, RateEvent{m_stepper.rate()});
    m_play->step(m_events);

    TickOutput& output = m_play->session().output();
    m_status.hasQuit = output.quits && !m_play->isReplaying();
    if (!output.stored.empty() && (m_play->isReplaying() || m_recording->isFromFile()))
        output.stored.clear();
    m_link.putOut(m_play->tick(), output);
}

const Scene* GameLoop::renderTick(WallTime start)
{
    if (isSnapshotWanted(start))
        return &publishSnapshot();
    return m_values.keepsAll() || m_pauseCondition || m_play->hashesTick() ? &m_play->renderScratch() : nullptr;
}

bool GameLoop::beginsToMeetCondition(const Scene* scene)
{
    const bool isMet = m_pauseCondition && m_pauseCondition->match(scene->watched()).value;
    return !std::exchange(m_metCondition, isMet) && isMet;
}

/// `tick` describes the first tick that had these events, for the record of each.
void GameLoop::noteInputs(std::span<const StampedEvent> events, InputRecord tick)
{
    const WallTime noted = m_inputsNoted;
    for (const auto& [stamp, event] : events) {
        // An event that waited out a pause says nothing about latency.
        if (!isUserInput(event) || stamp <= noted || stamp < m_stepper.clock().wallAnchor || !m_stepper.clock().running)
            continue;
        tick.received = m_inputsNoted = stamp;
        m_probe.addInput(tick);
    }
}

void GameLoop::runTick(const Stepper::Run& run, WallTime start)
{
    if (!m_play->canStep()) {
        halt();
        m_stepper.cancelSteps();
        announceOwnPause();
        return;
    }
    if (!m_progress.firstTick) {
        m_progress.firstTick = {start, os::cpuTime()};
        m_firstDue = run.due;
        publishStatus();
    }
    const bool wasReplaying = m_play->isReplaying();
    stepGame(run);
    Timer::work(randomCost(m_settings.tickCost, m_costs) + std::exchange(m_hitch, 0ns),
                [this] { return m_link.isStopRequested(); });
    m_stepper.tickFinished();
    m_predictor.tickFinished(run.due);
    if (m_state == State::Stepping && --m_stepsLeft == 0)
        m_state = State::Paused;

    m_lastDue = run.due;
    ++m_unpublishedTicks;
    m_shownMessages = 0;
    const Scene* scene = renderTick(start);
    m_values.add(m_play->session(), scene);
    const bool pauses = beginsToMeetCondition(scene) && m_state == State::Running;
    m_play->finishTick(scene, ticksPerSecond());
    // Before a message can come, after which the scene is no longer this tick's.
    if (isPaused() || m_play->tick() == m_start.limit.ticks)
        m_play->hashLastTick(ticksPerSecond());
    if (m_settings.prediction)
        configurePrediction();
    noteInputs(m_events, {{}, m_play->tick(), run.time, start, m_unpublishedTicks > 0 ? Timer::now() : m_lastSnapshot});
    m_probe.addTick({run.number, m_play->tick(), run.due, start, Timer::now(), run.dropped, run.period});
    if (wasReplaying)
        followRecording();
    if (pauses) {
        halt();
        announceOwnPause();
    }
    publishStatus();
}

bool GameLoop::isSnapshotWanted(WallTime now) const
{
    if (!m_stepper.clock().running)
        return m_state != State::Stepping;
    if (m_stepper.clock().followsWall())
        return m_unpublishedTicks >= m_stepper.snapshotStride();
    return now - m_lastSnapshot >= snapshotIntervalAtMaxSpeed;
}

const Scene& GameLoop::publishSnapshot(bool cut)
{
    FrameSource& frames = *m_start.frames;
    Scene& scene = frames.beginWrite(Timer::now());
    m_play->session().render(scene);
    m_lastSnapshot = Timer::now();
    m_unpublishedTicks = 0;
    m_shownMessages = m_play->session().messagesSinceTick();
    m_predictor.predictionGone();
    const Nanos lateness = m_stepper.clock().followsWall() ? m_lastSnapshot - m_lastDue : 0ns;
    frames.publish(scene, {m_stepper.simulated(), m_play->tick(), lateness}, cut);
    m_probe.setNewestScene(scene);
    m_link.publish(scene.published());
    return scene;
}

void GameLoop::publishStatus()
{
    if (m_play) {
        m_status.tick = m_play->tick();
        m_status.isReplaying = m_play->isReplaying();
        m_progress.readsEnter = InputReads::hasReadEnter();
    }
    m_status.isPaused = isPaused();
    m_status.isHeld = m_heldUntil.has_value();
    m_status.seekTarget = m_state == State::Seeking ? std::optional(m_seekTarget) : std::nullopt;
    m_progress.prediction = m_predictor.state();
    m_start.frames->setClock(m_stepper.clock(), {m_predictor.drawnBehind(m_stepper), m_stepper.snapshotGap(),
                                                 m_predictor.intervalToAlign(m_settings, m_stepper)});
    m_probe.setProgress(m_progress);
    m_link.setStatus(m_status);
}

/// No `settled` follows a pause that nobody asked for, so the newest scene must show the game before the host hears.
void GameLoop::announceOwnPause()
{
    if (m_unpublishedTicks > 0)
        publishSnapshot();
    else if (hasUnshownMessages())
        publishSnapshot(true);
    announce();
}

void GameLoop::announce()
{
    publishStatus();
    m_link.ring();
}

} // namespace tickwork

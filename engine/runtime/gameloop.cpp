#include "gameloop.h"

#include "cost.h"
#include "scenehash.h"
#include "system.h"
#include "timer.h"

namespace tickwork {

namespace {
constexpr Nanos snapshotIntervalAtMaxSpeed = 4ms;
/// A long seek looks up this often, to show progress and to hear of a cancel.
constexpr Nanos seekSlice = 10ms;
} // namespace

GameLoop::GameLoop(LoopLink& link, std::shared_ptr<Recording> recording, bool isReplay)
    : m_link(link), m_recording(std::move(recording)), m_isReplay(isReplay), m_probe(link),
      m_costs(m_recording->start().seed)
{
    m_controls.settings.ups = m_recording->start().rate;
    m_stepper.setRate(m_controls.settings.ups, {});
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
    const auto messages = m_link.messages.lock();
    if (!messages->failure)
        messages->failure = failure;
}

void GameLoop::run()
{
    os::sharpenTimers();
    std::optional<LoopStatus::Moment> end;
    reportingFailure([&] {
        m_play.emplace(m_recording, m_isReplay, &m_probe, [this](const QString& warning) {
            m_link.messages.lock()->warnings.push_back(warning);
            m_link.changed.ring();
        });
        publishSnapshot();
        m_status.initialised = true;
        followRecording();
        announce();
        while (pass()) {
        }
        end = {Timer::now(), os::cpuTime()};
        m_status.sceneHash = hashScene(publishSnapshot(true));
    });
    end = end.value_or(LoopStatus::Moment{Timer::now(), os::cpuTime()});
    m_stepper.setRunning(false, end->wall);
    if (m_play)
        reportingFailure([this] { m_play->finish(); });
    m_status.seekTarget.reset();
    m_status.end = end;
    announce();
}

std::optional<WallTime> GameLoop::deadline() const
{
    if (!m_controls.limit.duration || !m_status.firstTick)
        return std::nullopt;
    return m_firstDue + *m_controls.limit.duration;
}

bool GameLoop::pass()
{
    if (m_link.controlsChanged.exchange(false))
        takeControls();
    const WallTime now = Timer::now();
    const std::optional<WallTime> end = deadline();
    const std::optional<std::int64_t>& tickLimit = m_controls.limit.ticks;
    if (m_link.stopRequested || (end && now >= *end) || (tickLimit && m_play->tick() >= *tickLimit))
        return false;
    if (m_status.seekTarget) {
        seekFor(seekSlice);
        return true;
    }
    if (m_play->isAtEndOfReplay()) {
        if (m_controls.limit.endOfReplay)
            return false;
        if (!m_controls.paused)
            m_link.control([](LoopControls& controls) {
                controls.paused = controls.paused || !(controls.seek || controls.takeOver);
            });
        idle();
        return true;
    }

    const Stepper::Action action = m_stepper.next(now);
    if (const auto* run = std::get_if<Stepper::Run>(&action))
        runTick(*run, now);
    else if (const auto* wait = std::get_if<Stepper::Wait>(&action))
        m_link.waiter.waitUntil(std::min(wait->until, end.value_or(wait->until)), m_controls.settings.tickWait);
    else
        idle();
    return true;
}

void GameLoop::idle()
{
    if (m_unpublishedTicks > 0)
        publishSnapshot();
    if (std::exchange(m_announceWhenIdle, false))
        announce();
    if (const std::optional<WallTime> end = deadline())
        m_link.waiter.waitUntil(*end, TickWait::Sleep);
    else
        m_link.waiter.waitForWake();
}

void GameLoop::takeControls()
{
    const Rate rateBefore = m_controls.settings.ups;
    {
        const auto controls = m_link.controls.lock();
        m_controls = *controls;
        *controls = {controls->settings, controls->limit, controls->paused, controls->awaitingFirstFrame};
    }
    const WallTime now = Timer::now();
    m_hitch += m_controls.hitch;
    if (m_controls.settings.ups != rateBefore && !m_play->isReplaying())
        m_stepper.setRate(m_controls.settings.ups, now);
    m_stepper.setSpeed(m_controls.settings.speed, now);
    m_stepper.setMaxLag(m_controls.settings.maxLag);

    if (m_controls.seek) {
        m_stepper.setRunning(false, now);
        m_status.seekTarget = m_play->beginSeek(*m_controls.seek);
    }
    if (m_status.seekTarget && m_controls.cancelSeek)
        m_status.seekTarget = m_play->tick();
    if (m_status.seekTarget) {
        // These wait for the seek to end, when the controls are read again.
        const auto controls = m_link.controls.lock();
        controls->takeOver = controls->takeOver || m_controls.takeOver;
        controls->steps += m_controls.steps;
    } else {
        if (m_controls.takeOver)
            m_play->takeOver();
        m_stepper.setRunning(!m_controls.paused && !m_controls.awaitingFirstFrame, now);
        for (int step = 0; step < m_controls.steps && !m_play->isAtEndOfReplay(); ++step)
            m_stepper.requestStep();
    }
    announce();
}

void GameLoop::seekFor(Nanos time)
{
    m_probe.setMuted(true);
    for (const WallTime end = Timer::now() + time; m_play->tick() < m_status.seekTarget && Timer::now() < end;)
        m_play->seekOneTick();
    m_probe.setMuted(false);
    if (m_play->tick() >= m_status.seekTarget) {
        m_play->endSeek(publishSnapshot(true));
        m_status.seekTarget.reset();
        followRecording();
        m_link.controlsChanged = true;
    }
    publishStatus();
}

/// While a recording plays, it and not the user sets the rate and the parameters.
void GameLoop::followRecording()
{
    const Rate rate = m_play->recordedRate();
    if (rate == m_stepper.rate() && m_valuesVersion == m_play->valuesVersion())
        return;
    m_valuesVersion = m_play->valuesVersion();
    m_stepper.setRate(rate, Timer::now());
    m_link.messages.lock()->replayed = {m_recording->start().seed, rate, m_play->session().values()};
    announce();
}

void GameLoop::stepGame(const Stepper::Run& run)
{
    m_events.clear();
    m_link.input.lock()->take(run.due, m_events);
    if (m_stepper.rate() != m_play->session().rate())
        m_events.push_back({run.due, RateEvent{m_stepper.rate()}});
    m_play->step(m_events);
    for (const auto& [stamp, event] : m_events) {
        // An event that waited out a pause says nothing about latency.
        if (isUserInput(event) && stamp >= m_stepper.clock().wallAnchor && m_stepper.clock().running)
            m_probe.addInput({stamp, m_play->tick(), run.time});
    }
}

void GameLoop::runTick(const Stepper::Run& run, WallTime start)
{
    if (!m_status.firstTick) {
        m_status.firstTick = {start, os::cpuTime()};
        m_firstDue = run.due;
        announce();
    }
    const bool wasReplaying = m_play->isReplaying();
    stepGame(run);
    Timer::work(drawCost(m_controls.settings.tickCost, m_costs) + std::exchange(m_hitch, 0ns),
                [this] { return m_link.stopRequested.load(); });
    m_stepper.tickFinished();

    m_lastDue = run.due;
    ++m_unpublishedTicks;
    const GameClock& clock = m_stepper.clock();
    m_play->finishTick(isSnapshotWanted(start) ? &publishSnapshot() : nullptr,
                       m_stepper.rate().hertz() * (clock.followsWall() ? clock.speed : 1));
    m_probe.addTick({run.number, m_play->tick(), run.due, start, Timer::now(), run.dropped, run.period});
    if (wasReplaying)
        followRecording();
    publishStatus();
    m_announceWhenIdle = true;
}

bool GameLoop::isSnapshotWanted(WallTime now) const
{
    if (m_stepper.clock().followsWall())
        return m_unpublishedTicks >= m_stepper.snapshotStride();
    return now - m_lastSnapshot >= snapshotIntervalAtMaxSpeed;
}

const Scene& GameLoop::publishSnapshot(bool cut)
{
    Scene& scene = m_link.snapshots.beginWrite(m_stepper.clock().at(Timer::now()) - m_link.drawnBehind.load());
    m_play->session().render(scene);
    m_lastSnapshot = Timer::now();
    m_unpublishedTicks = 0;
    const Nanos lateness = m_stepper.clock().followsWall() ? m_lastSnapshot - m_lastDue : 0ns;
    m_link.snapshots.publish(scene, {m_stepper.simulated(), m_play->tick(), lateness}, cut);
    m_probe.addWatched(scene.watched(), m_lastSnapshot, m_play->tick(), !m_play->isReplaying());
    return scene;
}

void GameLoop::publishStatus()
{
    if (m_play) {
        m_status.tick = m_play->tick();
        m_status.isReplaying = m_play->isReplaying();
        m_status.isAtEndOfReplay = m_play->isAtEndOfReplay();
    }
    m_status.recordsDropped = m_probe.recordsDropped();
    *m_link.status.lock() = m_status;
}

void GameLoop::announce()
{
    publishStatus();
    m_link.changed.ring();
}

} // namespace tickwork

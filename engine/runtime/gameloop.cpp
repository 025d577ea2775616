#include "gameloop.h"

#include "cost.h"
#include "system.h"
#include "timer.h"

namespace tickwork {

namespace {
constexpr Nanos snapshotIntervalAtMaxSpeed = 4ms;
}

GameLoop::GameLoop(LoopLink& link, std::shared_ptr<const GameInfo> game, StartState start)
    : m_link(link), m_game(std::move(game)), m_start(std::move(start)), m_probe(link), m_costs(m_start.seed)
{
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
        failure = tr("The game stopped in %1 at tick %2: %3")
                      .arg(QString::fromUtf8(error.call), QString::number(m_session ? m_session->tick() : 0),
                           QString::fromUtf8(error.what()));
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
    reportingFailure([this] {
        m_session.emplace(m_game, m_start, &m_probe);
        publishSnapshot();
        m_status.initialised = true;
        announce();
        while (pass()) {
        }
        if (m_unpublishedTicks > 0)
            publishSnapshot();
    });
    const LoopStatus::Moment end{Timer::now(), os::cpuTime()};
    m_stepper.setRunning(false, end.wall);
    if (m_session)
        reportingFailure([this] { m_session->finish(); });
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
    if (m_link.stopRequested || (end && now >= *end) || (tickLimit && m_session->tick() >= *tickLimit))
        return false;

    const Stepper::Action action = m_stepper.next(now);
    if (const auto* run = std::get_if<Stepper::Run>(&action)) {
        runTick(*run, now);
    } else if (const auto* wait = std::get_if<Stepper::Wait>(&action)) {
        m_link.waiter.waitUntil(std::min(wait->until, end.value_or(wait->until)), m_controls.settings.tickWait);
    } else {
        if (m_unpublishedTicks > 0)
            publishSnapshot();
        if (std::exchange(m_announceWhenIdle, false))
            announce();
        if (end)
            m_link.waiter.waitUntil(*end, TickWait::Sleep);
        else
            m_link.waiter.waitForWake();
    }
    return true;
}

void GameLoop::takeControls()
{
    {
        const auto controls = m_link.controls.lock();
        m_controls = *controls;
        controls->steps = 0;
        controls->hitch = 0ns;
    }
    const WallTime now = Timer::now();
    m_hitch += m_controls.hitch;
    m_stepper.setRate(m_controls.settings.ups, now);
    m_stepper.setSpeed(m_controls.settings.speed, now);
    m_stepper.setMaxLag(m_controls.settings.maxLag);
    m_stepper.setRunning(!m_controls.paused && !m_controls.awaitingFirstFrame, now);
    for (int step = 0; step < m_controls.steps; ++step)
        m_stepper.requestStep();
    announce();
}

void GameLoop::deliverEvents(const Stepper::Run& run)
{
    m_events.clear();
    m_link.input.lock()->take(run.due, m_events);
    if (m_stepper.rate() != m_session->rate())
        m_events.push_back({run.due, RateEvent{m_stepper.rate()}});
    for (const auto& [stamp, event] : m_events) {
        m_session->apply(event);
        // An event that waited out a pause says nothing about latency.
        if (isUserInput(event) && stamp >= m_stepper.clock().wallAnchor && m_stepper.clock().running)
            m_probe.addInput({stamp, m_session->tick() + 1, run.time});
    }
}

void GameLoop::runTick(const Stepper::Run& run, WallTime start)
{
    if (!m_status.firstTick) {
        m_status.firstTick = {start, os::cpuTime()};
        m_firstDue = run.due;
        announce();
    }
    deliverEvents(run);
    m_session->step();
    Timer::work(drawCost(m_controls.settings.tickCost, m_costs) + std::exchange(m_hitch, 0ns),
                [this] { return m_link.stopRequested.load(); });
    m_stepper.tickFinished();

    m_lastDue = run.due;
    ++m_unpublishedTicks;
    if (isSnapshotWanted(start))
        publishSnapshot();
    m_probe.addTick({run.number, m_session->tick(), run.due, start, Timer::now(), run.dropped, run.period});
    publishStatus();
    m_announceWhenIdle = true;
}

bool GameLoop::isSnapshotWanted(WallTime now) const
{
    if (m_stepper.clock().followsWall())
        return m_unpublishedTicks >= m_stepper.snapshotStride();
    return now - m_lastSnapshot >= snapshotIntervalAtMaxSpeed;
}

void GameLoop::publishSnapshot(bool cut)
{
    Scene& scene = m_link.snapshots.beginWrite(m_stepper.clock().at(Timer::now()) - m_link.drawnBehind.load());
    m_session->render(scene);
    m_lastSnapshot = Timer::now();
    m_unpublishedTicks = 0;
    const Nanos lateness = m_stepper.clock().followsWall() ? m_lastSnapshot - m_lastDue : 0ns;
    m_link.snapshots.publish(scene, {m_stepper.simulated(), m_session->tick(), lateness}, cut);
    m_probe.addWatched(scene.watched(), m_lastSnapshot);
}

void GameLoop::publishStatus()
{
    m_status.tick = m_session ? m_session->tick() : 0;
    m_status.recordsDropped = m_probe.recordsDropped();
    *m_link.status.lock() = m_status;
}

void GameLoop::announce()
{
    publishStatus();
    m_link.changed.ring();
}

} // namespace tickwork

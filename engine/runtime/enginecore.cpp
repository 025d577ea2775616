#include "enginecore.h"

#include "gameloop.h"
#include "settingtable.h"
#include "system.h"
#include "timer.h"

namespace tickwork {

namespace {
constexpr std::chrono::milliseconds pollInterval = 100ms;
/// A view that stays hidden this long is not waited for.
constexpr int mostPollsWithoutFrame = 2s / pollInterval;
} // namespace

EngineCore::EngineCore(GameEngine& engine, GameInfo game) : m_announcer(engine)
{
    m_pollTimer.setInterval(pollInterval);
    connect(&m_pollTimer, &QTimer::timeout, this, &EngineCore::poll);
    connect(&m_parameters, &ParameterStore::warning, this, [this](const QString& text) { m_announcer.warning(text); });
    connect(&m_parameters, &ParameterStore::edited, this, [this](const ParameterEvent& edit) {
        send(edit);
        launchIfReady();
    });
    connect(&m_parameters, &ParameterStore::loadFailed, this, [this](const QString& message) {
        if (m_state == State::Starting && !m_thread)
            fail(message);
        else
            m_announcer.warning(message);
        m_announcer.flush();
    });
    setGame(std::move(game));
}

EngineCore::~EngineCore()
{
    if (!joinLoop())
        qWarning("Tickwork: the game has not returned from a call, and outlives its engine.");
}

void EngineCore::setGame(GameInfo game)
{
    stop();
    if (game.title.empty())
        game.title = game.id;
    m_game = std::make_shared<const GameInfo>(std::move(game));
    m_parameters.reset(m_game->parameters);
    if (recording() && recording()->game()->id != m_game->id)
        m_keeper.keep(nullptr);
    beginRun();
    setState(State::Stopped);
    Q_EMIT gameChanged();
}

void EngineCore::setSettings(const LoopSettings& settings)
{
    LoopSettings allowed = SettingTable::inRange(settings);
    if (m_thread && status().isReplaying)
        allowed.ups = m_settings.ups;
    if (std::exchange(m_settings, allowed) == allowed)
        return;
    m_link->control([&](LoopControls& controls) { controls.settings = allowed; });
    m_announcer.settingsChanged();
}

void EngineCore::beginRun()
{
    m_link = std::make_shared<LoopLink>();
    m_link->changed = m_doorbell.button();
    *m_link->controls.lock() = {.settings = m_settings, .limit = m_limit, .awaitingFirstFrame = m_meter.hasView()};
    m_meter.beginRun(m_link);
    m_problem.clear();
    m_hangWatch = {};
    m_pollsWithoutFrame = 0;
    Q_EMIT runStarted();
}

void EngineCore::start()
{
    stop();
    beginRun();
    m_pollTimer.start();
    setState(State::Starting);
    launchIfReady();
}

void EngineCore::launchIfReady()
{
    if (m_state != State::Starting || m_thread || m_parameters.isLoading())
        return;
    launch(std::make_shared<Recording>(m_game, StartState{m_seed, m_settings.ups, m_parameters.values()}), false);
}

void EngineCore::launch(std::shared_ptr<Recording> recording, bool isReplay)
{
    m_keeper.keep(recording);
    m_meter.setLoopRunning(true);
    m_thread.emplace(QStringLiteral("GAME_LOOP_THREAD"), [link = m_link, recording = std::move(recording), isReplay] {
        GameLoop(*link, recording, isReplay).run();
    });
}

void EngineCore::play(std::shared_ptr<Recording> recording)
{
    setGame(*recording->game());
    adopt(recording->start());
    m_pollTimer.start();
    launch(std::move(recording), true);
    setState(State::Starting);
}

void EngineCore::adopt(const StartState& replayed)
{
    m_parameters.adopt(replayed.values);
    if (std::exchange(m_settings.ups, replayed.rate) == replayed.rate)
        return;
    m_link->control([&](LoopControls& controls) { controls.settings.ups = replayed.rate; });
    m_announcer.settingsChanged();
}

void EngineCore::seek(std::int64_t tick)
{
    if (!m_thread && recording() && m_state != State::Starting)
        play(recording());
    setPaused(true);
    m_link->control([&](LoopControls& controls) { controls.seek = tick; });
}

void EngineCore::seekBy(std::int64_t ticks)
{
    const std::optional<std::int64_t> asked = m_link->controls.lock()->seek;
    const LoopStatus now = status();
    seek(std::max<std::int64_t>(asked.value_or(now.seekTarget.value_or(now.tick)) + ticks, 0));
}

void EngineCore::cancelSeek()
{
    m_link->control([](LoopControls& controls) { controls.cancelSeek = true; });
}

void EngineCore::takeOver()
{
    m_link->control([](LoopControls& controls) { controls.takeOver = true; });
    setPaused(false);
}

bool EngineCore::joinLoop()
{
    if (!m_thread)
        return true;
    m_link->stopRequested = true;
    m_link->waiter.wake();
    const bool ended = m_thread->waitFor(m_hangWatch.isHung() ? Nanos(pollInterval) : HangWatch::patience);
    m_thread.reset();
    m_meter.setLoopRunning(false);
    return ended;
}

void EngineCore::stop()
{
    const bool wasLaunched = m_thread.has_value();
    const bool ended = joinLoop();
    m_pollTimer.stop();
    if (!wasLaunched) {
        if (m_state == State::Starting)
            setState(State::Stopped);
        return;
    }
    m_meter.collect();
    m_problem.clear();
    if (!ended) {
        const char* call = m_link->currentCall;
        m_problem = tr("The game never returned from %1, and was left behind.").arg(call ? call : "a call");
        m_announcer.warning(m_problem);
        const auto status = m_link->status.lock();
        status->end = {Timer::now(), os::cpuTime()};
        status->stepper.setRunning(false, status->end->wall);
    }
    const std::optional<QString> failure = m_link->messages.lock()->failure;
    deliverMessages();
    Q_EMIT loopChanged();
    if (failure)
        fail(*failure);
    else
        setState(State::Stopped);
}

void EngineCore::fail(const QString& message)
{
    m_problem = message;
    m_pollTimer.stop();
    setState(State::Failed);
    m_announcer.failed(message);
}

void EngineCore::setState(State state)
{
    if (std::exchange(m_state, state) != state)
        m_announcer.stateChanged();
}

void EngineCore::setPaused(bool paused)
{
    const bool atEnd = status().isAtEndOfReplay;
    m_link->control([&](LoopControls& controls) {
        controls.paused = paused;
        // Going on from the end of a replay plays it again.
        if (!paused && atEnd && !controls.takeOver && !controls.seek)
            controls.seek = 0;
    });
    if (m_state == State::Running || m_state == State::Paused)
        setState(paused ? State::Paused : State::Running);
}

void EngineCore::step()
{
    setPaused(true);
    m_link->control([](LoopControls& controls) { ++controls.steps; });
}

void EngineCore::addHitch(Nanos length)
{
    m_link->control([&](LoopControls& controls) { controls.hitch += length; });
}

void EngineCore::send(const Event& event)
{
    if (m_thread)
        m_link->input.lock()->push({Timer::now(), event});
}

void EngineCore::readStatus()
{
    if (!m_thread)
        return;
    const LoopStatus now = status();
    if (now.end) {
        stop();
        if (m_state == State::Stopped)
            Q_EMIT reachedLimit();
        return;
    }
    if (now.firstTick)
        m_meter.recorder().noteFirstTick(now.firstTick->wall);
    Q_EMIT loopChanged();
    if (now.initialised)
        setState(m_link->controls.copy().paused ? State::Paused : State::Running);
    deliverMessages();
}

void EngineCore::deliverMessages()
{
    if (const auto replayed = std::exchange(m_link->messages.lock()->replayed, std::nullopt); replayed)
        adopt(*replayed);
    const std::vector<QString> fromLoop = std::exchange(m_link->messages.lock()->warnings, {});
    for (const std::vector<QString>& warnings : {fromLoop, m_keeper.takeProblems()}) {
        for (const QString& warning : warnings)
            m_announcer.warning(warning);
    }
}

void EngineCore::poll()
{
    m_meter.collect();
    deliverMessages();
    watchForHang();
    if (m_state != State::Starting && ++m_pollsWithoutFrame == mostPollsWithoutFrame)
        startClock();
    Q_EMIT polled();
    m_announcer.statsUpdated();
    m_announcer.flush();
}

void EngineCore::watchForHang()
{
    const char* call = m_link->currentCall;
    if (m_hangWatch.look(pollInterval, call != nullptr, m_link->callCount)) {
        m_problem = tr("The game has not returned from %1 for two seconds or more.").arg(call);
        m_announcer.warning(m_problem);
    } else if (!m_hangWatch.isHung()) {
        m_problem.clear();
    }
}

void EngineCore::startClock()
{
    if (m_link->controls.lock()->awaitingFirstFrame)
        m_link->control([](LoopControls& controls) { controls.awaitingFirstFrame = false; });
}

} // namespace tickwork

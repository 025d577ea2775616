#include "enginecontrol.h"

#include "gameloop.h"
#include "settingtable.h"
#include "timer.h"

#include <QPointer>

namespace tickwork {

namespace {
constexpr std::chrono::milliseconds pollInterval = 100ms;
/// The clock waits for a view's first frame, so that its set-up is not counted as lateness; but not for a view that
/// stays hidden.
constexpr Nanos longestWaitForView = 2s;
/// With no view it waits for the caller to return to the event loop, so that `start(); pause();` runs no tick; but not
/// for a caller that never does.
constexpr Nanos longestWaitForCaller = 250ms;
} // namespace

EngineControl::EngineControl(GameEngine& engine, GameInfo game) : m_engine(engine), m_announcer(engine)
{
    m_pollTimer.setInterval(pollInterval);
    connect(&m_pollTimer, &QTimer::timeout, this, &EngineControl::poll);
    connect(&m_parameters, &ParameterStore::warning, this, &EngineControl::warn);
    connect(&m_parameters, &ParameterStore::edited, this, [this](const ParameterEvent& edit) {
        if (m_thread)
            post(command::SetParameter{{Timer::now(), edit}});
        launchIfReady();
        oweSettled();
    });
    connect(&m_parameters, &ParameterStore::loadFailed, this, [this](const QString& message) {
        if (m_state == State::Starting && !m_thread)
            fail(message);
        else
            warn(message);
        finishCall();
    });
    setGame(std::move(game));
}

EngineControl::~EngineControl()
{
    m_check.cancel();
    if (!joinLoop())
        qWarning("Tickwork: the game has not returned from a call, and outlives its engine.");
}

void EngineControl::oweSettled()
{
    m_owesSettled = true;
    m_doorbell.button().ring();
}

void EngineControl::finishCall()
{
    oweSettled();
    m_announcer.flush();
}

void EngineControl::post(Command command)
{
    if (m_thread || m_state == State::Starting)
        m_link->post(++m_lastCommand, std::move(command));
}

void EngineControl::sendInput(const Event& event, WallTime stamp)
{
    // It takes its place in the order, but gets no number of its own, since nobody waits for it.
    if (m_thread)
        m_link->post(m_lastCommand, command::Input{{stamp, event}});
}

void EngineControl::holdInput(const Event& event)
{
    if (m_held.note(event))
        sendInput(event, Timer::now());
}

void EngineControl::send(OwnedMessage message)
{
    QString problem;
    if (message.name.size() > Message::maxNameBytes || message.bytes.size() > Message::maxBytes)
        problem = GameEngine::tr("it is past the limit of 1 MB, or its name past that of 256 bytes");
    else if (!m_thread && m_state != State::Starting)
        problem = GameEngine::tr("no game is running");
    else if (!m_link->makeRoomFor(message))
        problem = GameEngine::tr("too many are waiting for the game");
    else
        return post(command::Send{std::move(message)});
    warn(GameEngine::tr("The message \"%1\" was refused: %2.")
             .arg(QString::fromStdString(message.name).left(60), problem));
}

void EngineControl::setRepeat(std::optional<Stretch> stretch)
{
    m_repeat = stretch && stretch->from < stretch->to ? stretch : std::nullopt;
    post(command::Repeat{m_repeat});
}

void EngineControl::steer(Command command, State state)
{
    if (std::holds_alternative<command::TakeOver>(command))
        m_repeat.reset();
    post(std::move(command));
    m_asked = state;
    if (m_state == State::Running || m_state == State::Paused)
        setState(state);
}

void EngineControl::setGame(GameInfo game)
{
    stop();
    if (game.title.empty())
        game.title = game.id;
    if (m_game && m_game->id != game.id)
        m_stored.clear();
    m_game = std::make_shared<const GameInfo>(std::move(game));
    m_parameters.reset(m_game->parameters);
    if (m_recordings.recording() && m_recordings.recording()->game()->id != m_game->id)
        m_recordings.keep(nullptr);
    beginRun();
    setState(State::Stopped);
    Q_EMIT gameChanged();
}

void EngineControl::setSettings(const LoopSettings& settings)
{
    LoopSettings allowed = SettingTable::inRange(settings);
    // The loop would refuse it too, and has the last word if it has not caught up yet.
    if (const LoopStatus status = m_link->status(); m_thread && status.isReplaying && hasCaughtUp(status))
        allowed.ups = m_settings.ups;
    const LoopSettings before = std::exchange(m_settings, allowed);
    if (before == allowed)
        return;
    post(command::Configure{allowed});
    if (allowed.ups != before.ups)
        post(command::SetRate{allowed.ups});
    m_announcer.settingsChanged();
}

void EngineControl::beginRun()
{
    if (m_link && m_link->published())
        m_announcer.publishedChanged();
    m_link = std::make_shared<LoopLink>(m_doorbell.button(), m_outputBell.button());
    m_frames = std::make_shared<FrameSource>([button = m_doorbell.button()] { button.ring(); });
    m_probe = std::make_shared<LoopProbe>();
    m_meter.beginRun(m_probe);
    m_problem.clear();
    m_hangWatch = {};
    m_clockStarted = false;
    m_repeat.reset();
    m_lastCommand = 0;
    m_asked = State::Running;
    m_askedSeek.reset();
    Q_EMIT runStarted();
}

void EngineControl::start()
{
    stop();
    beginRun();
    setState(State::Starting);
    post(command::Configure{m_settings});
    m_pollTimer.start();
}

void EngineControl::launchIfReady()
{
    if (m_state != State::Starting || m_thread || m_parameters.isLoading())
        return;
    auto recording =
        std::make_shared<Recording>(m_game, StartState{m_seed, m_settings.ups, m_parameters.values(), m_stored});
    if (!m_records)
        recording->stop();
    launch(std::move(recording), false);
}

void EngineControl::play(std::shared_ptr<Recording> recording)
{
    setGame(*recording->game());
    adopt(recording->start());
    start();
    launch(std::move(recording), true);
    oweSettled();
}

void EngineControl::launch(std::shared_ptr<Recording> recording, bool isReplay)
{
    m_check.cancel();
    if (m_checkThread)
        m_checkThread->waitFor(HangWatch::patience);
    m_checkThread.reset();
    m_recordings.keep(isReplay || m_records ? recording : nullptr);
    const LoopStart start{m_link,
                          m_frames,
                          m_probe,
                          RecordingWriter(std::move(recording)),
                          isReplay,
                          m_limit,
                          m_meter.hasView() ? longestWaitForView : longestWaitForCaller};
    m_thread.emplace(QStringLiteral("GAME_LOOP_THREAD"), [start] { GameLoop(start).run(); });
    for (const Event& event : m_held.changesFrom({}))
        sendInput(event, {});
}

void EngineControl::seek(std::int64_t tick)
{
    if (!m_thread && m_recordings.recording() && m_state != State::Starting)
        play(m_recordings.recording());
    steer(command::Seek{tick}, State::Paused);
    m_askedSeek = std::clamp<std::int64_t>(tick, 0, m_engine.length());
}

QFuture<Verification> EngineControl::verify()
{
    const auto promise = std::make_shared<QPromise<Verification>>();
    const QFuture<Verification> future = promise->future();
    if (m_thread) {
        steer(command::Verify{promise}, State::Paused);
        return future;
    }
    m_check.cancel();
    m_check = future;
    m_checkThread.emplace(QStringLiteral("BACKGROUND_JOB"), [promise, recording = m_recordings.recording()] {
        fulfil(*promise, [&](const GoOn& goOn) { return Verification::run(recording, goOn); });
    });
    return future;
}

bool EngineControl::joinLoop()
{
    if (!m_thread)
        return true;
    m_link->requestStop();
    const bool ended = m_thread->waitFor(m_hangWatch.isHung() ? Nanos(pollInterval) : HangWatch::patience);
    m_thread.reset();
    return ended;
}

void EngineControl::stop()
{
    const bool wasLaunched = m_thread.has_value();
    const bool ended = joinLoop();
    m_pollTimer.stop();
    if (!wasLaunched) {
        if (m_state == State::Starting)
            setState(State::Stopped);
        return;
    }
    m_problem.clear();
    if (!ended) {
        const char* call = m_probe->currentCall();
        m_problem = GameEngine::tr("The game never returned from %1, and was left behind.").arg(call ? call : "a call");
        warn(m_problem);
        m_meter.abandonRun();
    }
    m_meter.collect();
    const LoopStatus status = m_link->status();
    if (hasCaughtUp(status))
        adopt(*status.inForce);
    deliverOutput();
    deliverWarnings();
    Q_EMIT loopChanged();
    if (status.failure)
        fail(*status.failure);
    else
        setState(State::Stopped);
}

void EngineControl::fail(const QString& message)
{
    m_problem = message;
    m_pollTimer.stop();
    setState(State::Failed);
    m_announcer.failed(message);
}

void EngineControl::setState(State state)
{
    if (std::exchange(m_state, state) != state)
        m_announcer.stateChanged();
}

void EngineControl::answerDoorbell()
{
    // Asked first, so that `settled` comes after all that those commands put out.
    const std::optional<std::uint64_t> applied = m_link->status().applied;
    readStatus();
    const QPointer<EngineControl> alive = this;
    m_announcer.flush();
    // A slot may have deleted the engine, or made more calls.
    if (!alive || m_parameters.isLoading() || m_state == State::Starting || (m_thread && applied < m_lastCommand))
        return;
    if (std::exchange(m_owesSettled, false))
        Q_EMIT m_engine.settled();
}

void EngineControl::readStatus()
{
    if (!m_thread)
        return;
    const LoopStatus status = m_link->status();
    if (status.hasEnded) {
        stop();
        if (m_state == State::Stopped)
            Q_EMIT reachedLimit();
        return;
    }
    if ((m_frames->wasShown() || !m_meter.hasView()) && !std::exchange(m_clockStarted, true))
        m_link->post(m_lastCommand, command::StartClock{});
    if (m_state == State::Starting && status.applied)
        setState(m_asked);
    // An older status would undo what the calls since then have set.
    if (hasCaughtUp(status)) {
        m_askedSeek.reset();
        adopt(*status.inForce);
        setState(status.isPaused ? State::Paused : State::Running);
    }
    deliverOutput();
    deliverWarnings();
    Q_EMIT loopChanged();
}

/// A recording sets the rate and the parameters while it plays, and a seek takes back edits that no tick has seen.
void EngineControl::adopt(const StartState& inForce)
{
    m_parameters.adopt(inForce.values);
    if (std::exchange(m_settings.ups, inForce.rate) != inForce.rate)
        m_announcer.settingsChanged();
}

void EngineControl::deliverWarnings()
{
    for (const std::vector<QString>& warnings : {m_link->takeWarnings(), m_recordings.takeProblems()}) {
        for (const QString& warning : warnings)
            warn(warning);
    }
}

void EngineControl::deliverOutput()
{
    LoopOutput output = m_link->takeOutput();
    for (auto& [tick, effect] : output.effects)
        m_announcer.effect(std::move(effect), tick);
    if (output.droppedEffects > 0)
        warn(GameEngine::tr("%1 effects were dropped: they came faster than the host took them.")
                 .arg(output.droppedEffects));

    bool hasChanged = false;
    for (const auto& [name, value] : output.stored) {
        if (!m_stored.contains(name) && m_stored.size() >= mostStoredValues) {
            warn(GameEngine::tr("A game can store at most %1 values.").arg(mostStoredValues));
            break;
        }
        const auto [entry, isNew] = m_stored.try_emplace(name, value);
        if (std::exchange(entry->second, value) != value || isNew) {
            hasChanged = true;
            Q_EMIT storedByGame(name, value);
        }
    }
    if (hasChanged)
        m_announcer.storedChanged();
    if (output.isPublishedNew)
        m_announcer.publishedChanged();
}

void EngineControl::poll()
{
    m_meter.collect();
    deliverWarnings();
    const char* call = m_probe->currentCall();
    if (m_hangWatch.look(pollInterval, call != nullptr, m_probe->callCount())) {
        m_problem = GameEngine::tr("The game has not returned from %1 for two seconds or more.").arg(call);
        warn(m_problem);
    } else if (!m_hangWatch.isHung()) {
        m_problem.clear();
    }
    m_announcer.statsUpdated();
    m_announcer.flush();
}

} // namespace tickwork

#include "enginecontrol.h"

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

EngineControl::EngineControl(GameEngine& owner, GameInfo game) : engine(owner)
{
    m_pollTimer.setInterval(pollInterval);
    connect(&m_pollTimer, &QTimer::timeout, this, &EngineControl::poll);
    connect(&parameters, &ParameterStore::warning, &gamePort, &GamePort::warn);
    connect(&parameters, &ParameterStore::changed, &gamePort, &GamePort::parametersChanged);
    connect(&parameters, &ParameterStore::edited, this, [this](const ParameterEvent& edit) {
        if (m_run->isLaunched())
            m_run->post(command::SetParameter{{Timer::now(), edit}});
        launchIfReady();
        oweSettled();
        Q_EMIT gamePort.parameterEdited();
    });
    connect(&parameters, &ParameterStore::loadFailed, this, [this](const QString& message) {
        if (m_run->isOpen() && !m_run->isLaunched())
            fail(message);
        else
            announcer.warning(message);
        finishCall();
    });
    replaceRun(m_settings.ups);
    setGame(std::move(game));
}

EngineControl::~EngineControl()
{
    m_check.cancel();
    if (!m_run->end())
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
    announcer.flush();
}

void EngineControl::holdInput(const Event& event)
{
    if (m_held.note(event))
        m_run->sendInput(event, Timer::now());
}

void EngineControl::send(OwnedMessage message)
{
    QString problem;
    if (message.name.size() > Message::maxNameBytes || message.bytes.size() > Message::maxBytes)
        problem = GameEngine::tr("it is past the limit of 1 MB, or its name past that of 256 bytes");
    else if (!m_run->isOpen())
        problem = GameEngine::tr("no game is running");
    else if (!m_run->link().makeRoomFor(message))
        problem = GameEngine::tr("too many are waiting for the game");
    else
        return m_run->post(command::Send{std::move(message)});
    announcer.warning(GameEngine::tr("The message \"%1\" was refused: %2.")
                          .arg(QString::fromStdString(message.name).left(60), problem));
}

void EngineControl::steer(Command command, State state)
{
    if (state == State::Running || std::holds_alternative<command::Step>(command))
        Q_EMIT gamePort.aboutToTick();
    m_run->post(std::move(command));
    showAskedState(state);
}

void EngineControl::showAskedState(State state)
{
    m_run->isAskedToPause = state == State::Paused;
    if (m_state == State::Running || m_state == State::Paused)
        setState(state);
}

void EngineControl::setGame(GameInfo game)
{
    stop();
    if (game.title.empty())
        game.title = game.id;
    if (m_game && m_game->id != game.id)
        next.stored.clear();
    m_game = std::make_shared<const GameInfo>(std::move(game));
    parameters.reset(m_game->parameters);
    if (recordings.recording() && recordings.recording()->game()->id != m_game->id)
        recordings.keep(nullptr);
    replaceRun(m_run->rate());
    setState(State::Stopped);
    Q_EMIT gamePort.gameChanged();
}

LoopSettings EngineControl::settings() const
{
    LoopSettings all = m_settings;
    all.ups = m_run->rate();
    return all;
}

void EngineControl::setSettings(const LoopSettings& settings)
{
    const LoopSettings before = this->settings();
    m_settings = SettingTable::inRange(settings);
    m_run->askForRate(m_settings.ups);
    if (this->settings() == before)
        return;
    m_run->post(command::Configure{m_settings});
    announcer.settingsChanged();
}

void EngineControl::replaceRun(Rate rate)
{
    if (m_run && m_run->link().published())
        announcer.publishedChanged();
    if (m_run && m_run->rate() != rate)
        announcer.settingsChanged();
    m_run.emplace(rate, m_doorbell.button(), m_outputBell.button());
    meter.beginRun(m_run->probe());
    Q_EMIT gamePort.runStarted();
}

void EngineControl::openRun()
{
    m_run->open();
    setState(State::Starting);
    m_run->post(command::Configure{m_settings});
    m_pollTimer.start();
}

void EngineControl::start(bool isPaused)
{
    stop();
    replaceRun(m_run->rate());
    openRun();
    parameters.loadDefaults();
    if (isPaused)
        steer(command::Pause{}, State::Paused);
    launchIfReady();
}

void EngineControl::launchIfReady()
{
    if (!m_run->isOpen() || m_run->isLaunched() || parameters.isLoading())
        return;
    auto recording =
        std::make_shared<Recording>(m_game, StartState{next.seed, m_run->rate(), parameters.values(), next.stored});
    if (!next.records)
        recording->stop();
    launch(std::move(recording), false);
}

void EngineControl::play(std::shared_ptr<Recording> recording)
{
    setGame(*recording->game());
    parameters.adopt(recording->start().values);
    replaceRun(recording->start().rate);
    openRun();
    launch(std::move(recording), true);
    oweSettled();
}

void EngineControl::launch(std::shared_ptr<Recording> recording, bool isReplay)
{
    m_check.cancel();
    if (m_checkThread)
        m_checkThread->waitFor(HangWatch::patience);
    m_checkThread.reset();
    recordings.keep(isReplay || next.records ? recording : nullptr);
    m_run->launch(std::move(recording), isReplay, next.limit,
                  meter.hasView() ? longestWaitForView : longestWaitForCaller);
    for (const Event& event : m_held.changesFrom({}))
        m_run->sendInput(event, {});
}

void EngineControl::seek(std::int64_t tick)
{
    if (!m_run->isOpen() && recordings.recording())
        play(recordings.recording());
    m_run->seek(tick, engine.length());
    showAskedState(State::Paused);
}

QFuture<Verification> EngineControl::verify()
{
    const auto promise = std::make_shared<QPromise<Verification>>();
    const QFuture<Verification> future = promise->future();
    if (m_run->isLaunched()) {
        steer(command::Verify{promise}, State::Paused);
        return future;
    }
    m_check.cancel();
    m_check = future;
    m_checkThread.emplace(QStringLiteral("BACKGROUND_JOB"), [promise, recording = recordings.recording()] {
        fulfil(*promise, [&](const GoOn& goOn) { return Verification::run(recording, goOn); });
    });
    return future;
}

void EngineControl::stop()
{
    const bool wasLaunched = m_run->isLaunched();
    const bool ended = m_run->end();
    m_pollTimer.stop();
    if (!wasLaunched) {
        if (m_state == State::Starting)
            setState(State::Stopped);
        return;
    }
    m_run->problem.clear();
    if (!ended) {
        const char* call = m_run->probe()->currentCall();
        m_run->problem =
            GameEngine::tr("The game never returned from %1, and was left behind.").arg(call ? call : "a call");
        announcer.warning(m_run->problem);
        meter.abandonRun();
    }
    meter.collect();
    const LoopStatus status = m_run->link().status();
    adopt(status);
    deliverOutput();
    deliverWarnings();
    Q_EMIT gamePort.loopChanged();
    if (status.failure)
        fail(*status.failure);
    else
        setState(State::Stopped);
}

void EngineControl::fail(const QString& message)
{
    m_run->end();
    m_run->problem = message;
    m_pollTimer.stop();
    setState(State::Failed);
    announcer.failed(message);
}

void EngineControl::setState(State state)
{
    if (std::exchange(m_state, state) != state)
        announcer.stateChanged();
}

void EngineControl::answerDoorbell()
{
    // Asked first, so that `settled` comes after all that those commands put out.
    const std::optional<std::uint64_t> applied = m_run->link().status().applied;
    readStatus();
    const QPointer<EngineControl> alive = this;
    announcer.flush();
    // A slot may have deleted the engine, or made more calls.
    if (!alive || parameters.isLoading() || m_state == State::Starting ||
        (m_run->isLaunched() && !m_run->hasCaughtUp(applied)))
        return;
    if (std::exchange(m_owesSettled, false))
        Q_EMIT engine.settled();
}

void EngineControl::readStatus()
{
    if (!m_run->isLaunched())
        return;
    const LoopStatus status = m_run->link().status();
    if (status.hasEnded) {
        stop();
        if (m_state == State::Stopped)
            Q_EMIT gamePort.reachedLimit();
        return;
    }
    if (m_run->frames()->wasShown() || !meter.hasView())
        m_run->startClock();
    // An older status would undo what the calls since then have set.
    if (adopt(status))
        setState(status.isPaused ? State::Paused : State::Running);
    else if (m_state == State::Starting && status.applied)
        setState(m_run->isAskedToPause ? State::Paused : State::Running);
    deliverOutput();
    deliverWarnings();
    Q_EMIT gamePort.loopChanged();
}

/// A recording sets the rate and the parameters while it plays, and a seek takes back edits that no tick has seen.
bool EngineControl::adopt(const LoopStatus& status)
{
    const Rate before = m_run->rate();
    if (!m_run->adopt(status))
        return false;
    parameters.adopt(status.inForce->values);
    if (m_run->rate() != before)
        announcer.settingsChanged();
    return true;
}

void EngineControl::deliverWarnings()
{
    for (const std::vector<QString>& warnings : {m_run->link().takeWarnings(), recordings.takeProblems()}) {
        for (const QString& warning : warnings)
            announcer.warning(warning);
    }
}

void EngineControl::deliverOutput()
{
    LoopOutput output = m_run->link().takeOutput();
    for (auto& [tick, effect] : output.effects)
        announcer.effect(std::move(effect), tick);
    if (output.droppedEffects > 0)
        announcer.warning(GameEngine::tr("%1 effects were dropped: they came faster than the host took them.")
                              .arg(output.droppedEffects));

    bool hasChanged = false;
    for (const auto& [name, value] : output.stored) {
        if (!next.stored.contains(name) && next.stored.size() >= mostStoredValues) {
            announcer.warning(GameEngine::tr("A game can store at most %1 values.").arg(mostStoredValues));
            break;
        }
        const auto [entry, isNew] = next.stored.try_emplace(name, value);
        if (std::exchange(entry->second, value) != value || isNew) {
            hasChanged = true;
            Q_EMIT gamePort.storedByGame(name, value);
        }
    }
    if (hasChanged)
        announcer.storedChanged();
    if (output.isPublishedNew)
        announcer.publishedChanged();
}

void EngineControl::poll()
{
    meter.collect();
    deliverWarnings();
    if (const char* call = m_run->lookForHang(pollInterval)) {
        m_run->problem = GameEngine::tr("The game has not returned from %1 for two seconds or more.").arg(call);
        announcer.warning(m_run->problem);
    } else if (!m_run->hangWatch().isHung()) {
        m_run->problem.clear();
    }
    announcer.statsUpdated();
    announcer.flush();
}

} // namespace tickwork

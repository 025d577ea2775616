#include "enginecontrol.h"

#include "run.h"
#include "settingtable.h"
#include "timer.h"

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

EngineControl::EngineControl(GameEngine& owner, GameInfo game) : m_engine(owner)
{
    m_pollTimer.setInterval(pollInterval);
    connect(&m_pollTimer, &QTimer::timeout, this, &EngineControl::poll);
    connect(&m_parameters, &ParameterStore::warning, this, &EngineControl::warn);
    connect(&m_parameters, &ParameterStore::changed, this,
            [this] { m_announcer.announce(&GameEngine::parametersChanged); });
    connect(&m_parameters, &ParameterStore::edited, this, [this](const ParameterEvent& edit) {
        if (m_run->isLaunched() || m_rerun)
            m_run->post(command::SetParameter{{Timer::now(), edit}});
        launchIfReady();
        oweSettled();
    });
    connect(&m_parameters, &ParameterStore::loadFailed, this, [this](const QString& message) {
        if (m_run->isOpen() && !m_run->isLaunched() && !m_rerun)
            fail(message);
        else
            warn(message);
        finishCall();
    });
    replaceRun(m_settings.ups);
    setGame(std::move(game));
}

EngineControl::~EngineControl()
{
    m_check.cancel();
    cancelRerun();
    const bool isAsideEnded = !m_setAside || m_setAside->measured.run->end();
    if (!m_run->end() || !isAsideEnded)
        qWarning("Tickwork: the game has not returned from a call, and outlives its engine.");
}

std::shared_ptr<FrameSource> EngineControl::frames() const
{
    return m_run->frames();
}

const QString& EngineControl::problem() const
{
    return m_run->problem;
}

bool EngineControl::isGivenUp() const
{
    return m_run->hangWatch().isGivenUp();
}

std::optional<Stretch> EngineControl::repeat() const
{
    return m_run->repeat();
}

void EngineControl::setRepeat(std::optional<Stretch> stretch)
{
    m_run->setRepeat(stretch);
}

void EngineControl::addTickHitch(Nanos length)
{
    m_run->post(command::Hitch{length});
}

void EngineControl::setPauseCondition(std::optional<ValueCondition> condition)
{
    m_pauseCondition = std::move(condition);
    m_run->post(command::PauseWhen{m_pauseCondition});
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

void EngineControl::sendInput(const Event& event, WallTime stamp)
{
    m_run->sendInput(event, stamp);
    announceKeys();
}

void EngineControl::holdInput(const Event& event)
{
    if (m_held.note(event))
        sendInput(event, Timer::now());
}

void EngineControl::announceKeys()
{
    const std::bitset<256>& keys = (m_run->isLaunched() ? m_run->sent() : m_held).keys();
    if (std::exchange(m_keys, keys) != keys)
        m_announcer.announce(&GameEngine::keysChanged);
}

void EngineControl::send(OwnedMessage message)
{
    oweSettled();
    QString problem;
    if (message.name.size() > Message::maxNameBytes || message.bytes.size() > Message::maxBytes)
        problem = GameEngine::tr("it is past the limit of 1 MB, or its name past that of 256 bytes");
    else if (!m_run->isOpen())
        problem = GameEngine::tr("no game is running");
    else if (!m_run->link().makeRoomFor(message))
        problem = GameEngine::tr("too many are waiting for the game");
    else
        return m_run->post(command::Send{std::move(message)});
    warn(GameEngine::tr("The message \"%1\" was refused: %2.")
             .arg(QString::fromStdString(message.name).left(60), problem));
}

void EngineControl::pause()
{
    m_run->post(command::Pause{});
    showAskedState(State::Paused);
}

void EngineControl::resume()
{
    m_run->post(command::Resume{});
    showAskedState(State::Running);
}

void EngineControl::step()
{
    m_run->post(command::Step{});
    showAskedState(State::Paused);
}

void EngineControl::cancelSeek()
{
    m_run->cancelSeek();
    oweSettled();
}

void EngineControl::takeOver(bool staysPaused)
{
    if (staysPaused)
        pause();
    m_run->post(command::TakeOver{staysPaused});
    showAskedState(staysPaused ? State::Paused : State::Running);
}

void EngineControl::showAskedState(State state)
{
    oweSettled();
    if (m_state == State::Running || m_state == State::Paused)
        setState(state);
}

void EngineControl::setGame(GameInfo game)
{
    stop();
    if (game.title.empty())
        game.title = game.id;
    if (m_game && m_game->id != game.id) {
        m_next.stored.clear();
        m_values.clear();
        m_pauseCondition.reset();
    }
    m_game = std::make_shared<const GameInfo>(std::move(game));
    m_parameters.reset(m_game->parameters);
    m_announcer.announce(&GameEngine::parametersChanged);
    if (m_recordings.recording() && m_recordings.recording()->game()->id != m_game->id)
        m_recordings.keep(nullptr);
    replaceRun(m_run->rate());
    setState(State::Stopped);
    Q_EMIT gameChanged();
}

LoopSettings EngineControl::settings() const
{
    LoopSettings all = m_settings;
    all.ups = m_run->rate();
    return all;
}

void EngineControl::setSettings(const LoopSettings& settings)
{
    oweSettled();
    const LoopSettings before = this->settings();
    m_settings = SettingTable::inRange(settings);
    m_run->askForRate(m_settings.ups);
    if (this->settings() == before)
        return;
    m_run->post(command::Configure{m_settings});
    m_announcer.announce(&GameEngine::settingsChanged);
}

EngineControl::MeasuredRun EngineControl::newRun(Rate rate) const
{
    MeasuredRun made{std::make_unique<Run>(rate, m_doorbell.button(), m_outputBell.button()), {}};
    made.measurement.probe = made.run->probe();
    return made;
}

void EngineControl::replaceRun(Rate rate)
{
    MeasuredRun next = newRun(rate);
    exchangeRun(next);
}

void EngineControl::exchangeRun(MeasuredRun& other)
{
    if ((m_run && m_run->link().published()) || other.run->link().published())
        m_announcer.announce(&GameEngine::publishedChanged);
    if (m_run && m_run->rate() != other.run->rate())
        m_announcer.announce(&GameEngine::settingsChanged);
    std::swap(m_run, other.run);
    m_link->exchange(m_run->weakLink());
    other.measurement = m_meter.exchangeRun(std::move(other.measurement));
    Q_EMIT runStarted();
}

void EngineControl::setAside()
{
    goOnWithoutRerun();
    const bool wasRunning =
        m_state == State::Running || (m_state == State::Starting && !m_run->link().isAskedToPause());
    pause();
    // So that its last tick does not run beside the next game.
    m_run->awaitCommands();
    m_meter.collect();
    deliverOutput();
    Q_EMIT loopChanged();
    m_setAside = {m_game,  m_settings, m_parameters.values(), m_parameters.loading(),
                  m_state, wasRunning, newRun(m_run->rate())};
    m_recordings.setAside();
    m_values.setAside();
    exchangeRun(m_setAside->measured);
    m_pollTimer.stop();
    setState(State::Stopped);
}

void EngineControl::bringBack()
{
    SetAside earlier = std::exchange(m_setAside, std::nullopt).value();
    setGame(*earlier.game);
    setSettings(earlier.settings);
    m_parameters.adopt(earlier.values);
    exchangeRun(earlier.measured);
    m_recordings.bringBack();
    m_values.bringBack();
    setPauseCondition(m_pauseCondition);
    setState(earlier.state);
    if (m_run->isOpen())
        m_pollTimer.start();
    for (const auto& [name, path] : earlier.loading)
        m_parameters.loadFile(name, path);
    m_run->sendHeld(m_held);
    announceKeys();
    if (earlier.wasRunning)
        resume();
}

void EngineControl::openRun()
{
    m_run->open();
    setState(State::Starting);
    m_run->post(command::Configure{m_settings});
    setPauseCondition(m_pauseCondition);
    m_pollTimer.start();
}

void EngineControl::start(bool isPaused)
{
    stop();
    replaceRun(m_run->rate());
    openRun();
    m_parameters.loadDefaults();
    if (isPaused)
        pause();
    launchIfReady();
}

void EngineControl::launchIfReady()
{
    if (!m_run->isOpen() || m_run->isLaunched() || m_parameters.isLoading() || m_rerun)
        return;
    auto recording = std::make_shared<Recording>(
        m_game, StartState{m_next.seed, m_run->rate(), m_parameters.values(), m_next.stored});
    if (!m_next.records)
        recording->stop();
    launch(std::move(recording), RunValues::Start::Live);
}

void EngineControl::play(std::shared_ptr<Recording> recording, std::shared_ptr<ValueLog> values)
{
    if (!m_next.limit.playsIntoCrash)
        recording->checkStartIsSafe();
    setGame(*recording->game());
    m_parameters.adopt(recording->start().values);
    replaceRun(recording->start().rate);
    openRun();
    launch(std::move(recording), RunValues::Start::Replay, std::move(values));
    oweSettled();
}

void EngineControl::launch(std::shared_ptr<Recording> recording, RunValues::Start start,
                           std::shared_ptr<ValueLog> values)
{
    m_check.cancel();
    if (m_checkThread)
        m_checkThread->waitFor(HangWatch::patience);
    m_checkThread.reset();
    const bool isReplay = start != RunValues::Start::Live;
    std::shared_ptr<ValueQueue> queue = m_values.begin(recording, start, std::move(values));
    m_recordings.keep(isReplay || m_next.records ? recording : nullptr);
    m_run->launch(std::move(recording), isReplay, std::move(queue), m_next.limit,
                  m_meter.hasView() ? longestWaitForView : longestWaitForCaller);
    m_run->sendHeld(m_held);
}

void EngineControl::seek(std::int64_t tick)
{
    if (!m_run->isOpen() && m_recordings.recording())
        play(m_recordings.recording());
    m_run->seek(tick, m_engine.length());
    showAskedState(State::Paused);
}

void EngineControl::stop()
{
    cancelRerun();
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
        warn(m_run->problem);
        m_meter.abandonRun();
    }
    m_meter.collect();
    m_values.collect();
    const LoopStatus status = m_run->link().status();
    adopt(status);
    deliverOutput();
    deliverWarnings();
    m_announcer.announce(&GameEngine::statsUpdated);
    Q_EMIT loopChanged();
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
    m_announcer.announce(&GameEngine::failed, message);
}

void EngineControl::setState(State state)
{
    if (std::exchange(m_state, state) != state)
        m_announcer.stateChanged();
    announceKeys();
}

void EngineControl::answerDoorbell()
{
    // Asked first, so that `settled` comes after all that those commands put out.
    const std::optional<std::uint64_t> applied = m_run->link().status().applied;
    readStatus();
    const QPointer<EngineControl> alive = this;
    m_announcer.flush();
    // A slot may have deleted the engine, or made more calls.
    if (!alive || m_parameters.isLoading() || m_state == State::Starting ||
        (m_run->isLaunched() && !m_run->hasCaughtUp(applied)))
        return;
    if (std::exchange(m_owesSettled, false))
        Q_EMIT m_engine.settled();
}

void EngineControl::readStatus()
{
    if (!m_run->isLaunched())
        return;
    const LoopStatus status = m_run->link().status();
    if (status.hasEnded) {
        stop();
        if (m_state == State::Stopped && status.hasQuit)
            m_announcer.announce(&GameEngine::gameQuit);
        if (m_state == State::Stopped)
            Q_EMIT runEnded();
        return;
    }
    if (m_run->frames()->wasShown() || !m_meter.hasView())
        m_run->startClock();
    // An older status would undo what the calls since then have set.
    if (adopt(status))
        setState(status.isPaused ? State::Paused : State::Running);
    else if (m_state == State::Starting && status.applied)
        setState(m_run->link().isAskedToPause() ? State::Paused : State::Running);
    deliverOutput();
    deliverWarnings();
    Q_EMIT loopChanged();
}

/// A recording sets the rate and the parameters while it plays, and a seek takes back edits that no tick has seen.
bool EngineControl::adopt(const LoopStatus& status)
{
    const Rate before = m_run->rate();
    if (!m_run->adopt(status))
        return false;
    m_parameters.adopt(status.inForce->values);
    if (m_run->rate() != before)
        m_announcer.announce(&GameEngine::settingsChanged);
    return true;
}

void EngineControl::deliverWarnings()
{
    for (const std::vector<QString>& warnings : {m_run->link().takeWarnings(), m_recordings.takeProblems()}) {
        for (const QString& warning : warnings)
            warn(warning);
    }
}

void EngineControl::deliverOutput()
{
    LoopOutput output = m_run->link().takeOutput();
    for (auto& [tick, effect] : output.effects)
        m_announcer.announce(&GameEngine::effect, QString::fromStdString(effect.name),
                             QByteArray::fromStdString(effect.bytes), tick);
    if (output.droppedEffects > 0)
        warn(GameEngine::tr("%1 effects were dropped: they came faster than the host took them.")
                 .arg(output.droppedEffects));

    bool hasChanged = false;
    for (const auto& [name, value] : output.stored) {
        if (!m_next.stored.contains(name) && m_next.stored.size() >= mostStoredValues) {
            warn(GameEngine::tr("A game can store at most %1 values.").arg(mostStoredValues));
            break;
        }
        const auto [entry, isNew] = m_next.stored.try_emplace(name, value);
        if (std::exchange(entry->second, value) != value || isNew) {
            hasChanged = true;
            Q_EMIT storedByGame(name, value);
        }
    }
    if (hasChanged)
        m_announcer.announce(&GameEngine::storedChanged);
    if (output.isPublishedNew)
        m_announcer.announce(&GameEngine::publishedChanged);
}

void EngineControl::poll()
{
    m_meter.collect();
    m_values.collect();
    deliverWarnings();
    for (const std::int64_t length : m_recordings.takeLongerRuns())
        Q_EMIT keptLongerRun(length);
    if (const char* call = m_run->lookForHang(pollInterval)) {
        m_run->problem = GameEngine::tr("The game has not returned from %1 for two seconds or more.").arg(call);
        warn(m_run->problem);
    } else if (!m_run->hangWatch().isHung()) {
        m_run->problem.clear();
    }
    m_announcer.announce(&GameEngine::statsUpdated);
    m_announcer.flush();
}

} // namespace tickwork

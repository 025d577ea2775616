#include "enginecontrol.h"
#include "replayfile.h"
#include "usererror.h"
#include "wording.h"

#include <tickwork/gameengine.h>

namespace tickwork {

GameEngine::GameEngine(GameInfo game, QObject* parent)
    : QObject(parent), d(std::make_unique<EngineControl>(*this, std::move(game)))
{
    // Without this, a host that connects to neither would see its game freeze and never learn why.
    const auto logUnheard = [this](const char* signal) {
        return [this, signal](const QString& message) {
            if (receivers(signal) == 1)
                qWarning("Tickwork: %s", qUtf8Printable(Wording::printable(message)));
        };
    };
    connect(this, &GameEngine::failed, this, logUnheard(SIGNAL(failed(QString))));
    connect(this, &GameEngine::warning, this, logUnheard(SIGNAL(warning(QString))));
}

GameEngine::~GameEngine()
{
    Q_EMIT d->gamePort.closing();
}

const GameInfo& GameEngine::game() const
{
    return d->game();
}

void GameEngine::setGame(GameInfo game)
{
    d->setGame(std::move(game));
    d->finishCall();
}

LoopSettings GameEngine::settings() const
{
    return d->settings();
}

void GameEngine::setSettings(const LoopSettings& settings)
{
    d->setSettings(settings);
    d->finishCall();
}

void GameEngine::setSeed(std::uint64_t seed)
{
    d->next.seed = seed;
}

void GameEngine::setRecording(bool on)
{
    d->next.records = on;
}

const StoredValues& GameEngine::stored() const
{
    return d->next.stored;
}

void GameEngine::setStored(StoredValues values)
{
    std::erase_if(values, [](const auto& each) {
        return each.first.size() > Message::maxNameBytes || !std::isfinite(each.second);
    });
    if (values.size() > EngineControl::mostStoredValues)
        d->announcer.warning(tr("A game can store at most %1 values.").arg(EngineControl::mostStoredValues));
    else
        d->next.stored = std::move(values);
}

void GameEngine::send(const QString& name, const QByteArray& bytes)
{
    d->send({name.toStdString(), bytes.left(Message::maxBytes + 1).toStdString()});
    d->finishCall();
}

void GameEngine::setKey(Key key, bool down)
{
    if (key <= Key::KeypadEnter)
        d->holdInput(KeyEvent{key, down});
}

void GameEngine::setAxis(Axis axis, float value)
{
    if (axis <= Axis::RightTrigger)
        d->holdInput(AxisEvent{axis, std::isnan(value) ? 0 : std::clamp(value, -1.0F, 1.0F)});
}

std::shared_ptr<const std::any> GameEngine::newestPublished() const
{
    return d->run().link().published();
}

bool GameEngine::setParameter(const QString& name, double value)
{
    d->oweSettled();
    return d->parameters.setNumber(name, value);
}

std::optional<double> GameEngine::parameter(const QString& name) const
{
    return d->parameters.number(name);
}

bool GameEngine::loadFile(const QString& name, const QString& path)
{
    d->oweSettled();
    return d->parameters.loadFile(name, path);
}

GameEngine::State GameEngine::state() const
{
    return d->state();
}

LoopStats GameEngine::stats() const
{
    return d->meter.stats(d->meter.recent());
}

std::optional<double> GameEngine::watched(const QString& name) const
{
    const std::string wanted = name.toStdString();
    for (const WatchedValue& value : d->meter.watched()) {
        if (value.name == wanted)
            return value.value;
    }
    return std::nullopt;
}

std::int64_t GameEngine::tick() const
{
    return d->run().link().status().tick;
}

std::int64_t GameEngine::length() const
{
    const std::shared_ptr<Recording>& recording = d->recordings.recording();
    return recording ? recording->length() : 0;
}

bool GameEngine::isReplaying() const
{
    return d->run().link().status().isReplaying;
}

std::optional<std::int64_t> GameEngine::seekTarget() const
{
    return d->run().seekTarget();
}

bool GameEngine::openReplay(const QString& path)
{
    bool opened = true;
    try {
        const ReplayFile replay = ReplayFile::open(path, {game()});
        d->play(replay.recording);
        if (!replay.note.isEmpty())
            d->announcer.warning(replay.note);
    } catch (const UserError& error) {
        d->announcer.warning(error.message());
        opened = false;
    }
    d->finishCall();
    return opened;
}

bool GameEngine::saveReplay(const QString& path)
{
    try {
        if (!d->recordings.recording())
            throw UserError(d->next.records ? tr("There is no run to save yet.") : tr("Recording is off."));
        ReplayFile::save(path, *d->recordings.recording());
        return true;
    } catch (const UserError& error) {
        Q_EMIT warning(error.message());
        return false;
    }
}

void GameEngine::start()
{
    d->start(false);
    d->finishCall();
}

void GameEngine::startPaused()
{
    d->start(true);
    d->finishCall();
}

void GameEngine::stop()
{
    d->stop();
    d->finishCall();
}

void GameEngine::pause()
{
    d->steer(command::Pause{}, State::Paused);
    d->finishCall();
}

void GameEngine::resume()
{
    d->steer(command::Resume{}, State::Running);
    d->finishCall();
}

void GameEngine::step()
{
    d->steer(command::Step{}, State::Paused);
    d->finishCall();
}

void GameEngine::seek(std::int64_t tick)
{
    d->seek(tick);
    d->finishCall();
}

void GameEngine::cancelSeek()
{
    d->run().cancelSeek();
    d->finishCall();
}

void GameEngine::takeOver()
{
    d->steer(command::TakeOver{}, State::Running);
    d->finishCall();
}

void GameEngine::takeOverPaused()
{
    d->steer(command::Pause{}, State::Paused);
    d->steer(command::TakeOver{.staysPaused = true}, State::Paused);
    d->finishCall();
}

} // namespace tickwork

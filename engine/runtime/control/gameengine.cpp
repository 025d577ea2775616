#include "enginecontrol.h"
#include "replayfile.h"
#include "run.h"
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
    Q_EMIT d->closing();
}

const GameInfo& GameEngine::game() const
{
    return *d->m_game;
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
    d->m_next.seed = seed;
}

void GameEngine::setRecording(bool on)
{
    d->m_next.records = on;
}

const StoredValues& GameEngine::stored() const
{
    return d->m_next.stored;
}

void GameEngine::setStored(StoredValues values)
{
    const std::size_t refused = std::erase_if(values, [](const auto& each) {
        return each.first.empty() || each.first.size() > Message::maxNameBytes || !std::isfinite(each.second);
    });
    if (refused > 0)
        d->warn(tr("Stored values that were left out: %1. Each needs a name of 1 to 256 bytes, and must be finite.")
                    .arg(refused));
    if (values.size() > EngineControl::mostStoredValues)
        d->warn(tr("A game can store at most %1 values.").arg(EngineControl::mostStoredValues));
    else
        d->m_next.stored = std::move(values);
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
        d->holdInput(AxisEvent::inRange(axis, value));
}

std::shared_ptr<const std::any> GameEngine::newestPublished() const
{
    return d->m_run->link().published();
}

bool GameEngine::setParameter(const QString& name, double value)
{
    d->oweSettled();
    return d->m_parameters.setNumber(name, value);
}

std::optional<double> GameEngine::parameter(const QString& name) const
{
    return d->m_parameters.number(name);
}

bool GameEngine::loadFile(const QString& name, const QString& path)
{
    d->oweSettled();
    return d->m_parameters.loadFile(name, path);
}

GameEngine::State GameEngine::state() const
{
    return d->m_state;
}

LoopStats GameEngine::stats() const
{
    return d->m_meter.stats(d->m_meter.recent());
}

std::optional<double> GameEngine::watched(const QString& name) const
{
    const std::string wanted = name.toStdString();
    std::vector<WatchedValue> values = d->m_meter.watched();
    // Labels cost time, and only the likes of "hp (2)" need them.
    if (name.endsWith(')'))
        values = ValueLabels::labelled(std::move(values));
    for (const WatchedValue& value : values) {
        if (value.name == wanted)
            return value.value;
    }
    return std::nullopt;
}

std::int64_t GameEngine::tick() const
{
    return d->m_run->link().status().tick;
}

std::int64_t GameEngine::length() const
{
    const std::shared_ptr<Recording>& recording = d->m_recordings.recording();
    return recording ? recording->length() : 0;
}

bool GameEngine::isReplaying() const
{
    return d->m_run->link().status().isReplaying;
}

std::optional<std::int64_t> GameEngine::seekTarget() const
{
    return d->m_run->seekTarget();
}

bool GameEngine::openReplay(const QString& path)
{
    bool opened = true;
    try {
        const ReplayFile replay = ReplayFile::open(path, {game()});
        d->play(replay.recording);
        if (!replay.note.isEmpty())
            d->warn(replay.note);
    } catch (const UserError& error) {
        d->warn(error.message());
        opened = false;
    }
    d->finishCall();
    return opened;
}

bool GameEngine::saveReplay(const QString& path)
{
    try {
        ReplayFile::save(path, *d->recordingToSave());
        return true;
    } catch (const UserError& error) {
        Q_EMIT warning(error.message());
        return false;
    }
}

bool GameEngine::rerun(const QString& parameter, double value)
{
    const std::optional<ParameterEvent> edit = d->m_parameters.editOf(parameter, value);
    const bool canRerun = edit && d->m_recordings.recording();
    if (canRerun)
        d->rerun(*edit);
    else if (edit)
        d->warn(tr("There is no recorded run to run again."));
    d->finishCall();
    return canRerun;
}

bool GameEngine::compareWith(const QString& path)
{
    const bool isOpen = d->compareWith(path);
    d->finishCall();
    return isOpen;
}

bool GameEngine::exportValues(const QString& path)
{
    const bool hasBegun = d->exportValues(path) != nullptr;
    d->finishCall();
    return hasBegun;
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
    d->pause();
    d->finishCall();
}

void GameEngine::resume()
{
    d->resume();
    d->finishCall();
}

void GameEngine::step()
{
    d->step();
    d->finishCall();
}

void GameEngine::seek(qint64 tick)
{
    d->seek(tick);
    d->finishCall();
}

void GameEngine::cancelSeek()
{
    d->cancelSeek();
    d->finishCall();
}

void GameEngine::takeOver()
{
    d->takeOver(false);
    d->finishCall();
}

void GameEngine::takeOverPaused()
{
    d->takeOver(true);
    d->finishCall();
}

} // namespace tickwork

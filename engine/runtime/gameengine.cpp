#include "enginecore.h"
#include "replayfile.h"
#include "timer.h"
#include "usererror.h"
#include "wording.h"

#include <tickwork/gameengine.h>

namespace tickwork {

GameEngine::GameEngine(GameInfo game, QObject* parent)
    : QObject(parent), m_core(std::make_unique<EngineCore>(*this, std::move(game)))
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
    Q_EMIT m_core->closing();
}

const GameInfo& GameEngine::game() const
{
    return m_core->game();
}

void GameEngine::setGame(GameInfo game)
{
    m_core->setGame(std::move(game));
    m_core->announcer().flush();
}

LoopSettings GameEngine::settings() const
{
    return m_core->settings();
}

void GameEngine::setSettings(const LoopSettings& settings)
{
    m_core->setSettings(settings);
    m_core->announcer().flush();
}

void GameEngine::setSeed(std::uint64_t seed)
{
    m_core->setSeed(seed);
}

bool GameEngine::setParameter(const QString& name, double value)
{
    return m_core->parameters().setNumber(name, value);
}

std::optional<double> GameEngine::parameter(const QString& name) const
{
    return m_core->parameters().number(name);
}

bool GameEngine::loadFile(const QString& name, const QString& path)
{
    return m_core->parameters().loadFile(name, path);
}

GameEngine::State GameEngine::state() const
{
    return m_core->state();
}

LoopStats GameEngine::stats() const
{
    m_core->meter().collect();
    return m_core->meter().stats(recentFigures(m_core->meter().trace(), Timer::now()));
}

std::optional<double> GameEngine::watched(const QString& name) const
{
    const std::string wanted = name.toStdString();
    const auto values = m_core->link()->watched.lock();
    for (const WatchedValue& value : *values) {
        if (value.name == wanted)
            return value.value;
    }
    return std::nullopt;
}

bool GameEngine::saveReplay(const QString& path)
{
    try {
        if (!m_core->recording())
            throw UserError(tr("There is no run to save yet."));
        ReplayFile::save(path, *m_core->recording());
        return true;
    } catch (const UserError& error) {
        Q_EMIT warning(error.message());
        return false;
    }
}

void GameEngine::start()
{
    m_core->start();
    m_core->announcer().flush();
}

void GameEngine::stop()
{
    m_core->stop();
    m_core->announcer().flush();
}

void GameEngine::pause()
{
    m_core->setPaused(true);
    m_core->announcer().flush();
}

void GameEngine::resume()
{
    m_core->setPaused(false);
    m_core->announcer().flush();
}

void GameEngine::step()
{
    m_core->step();
    m_core->announcer().flush();
}

} // namespace tickwork

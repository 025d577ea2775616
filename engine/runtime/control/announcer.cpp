#include "announcer.h"

#include <QPointer>

namespace tickwork {

void Announcer::stateChanged()
{
    add([this] {
        if (const GameEngine::State state = m_engine.state(); std::exchange(m_told, state) != state)
            Q_EMIT m_engine.stateChanged(state);
    });
}

void Announcer::settingsChanged()
{
    add([this] { Q_EMIT m_engine.settingsChanged(); });
}

void Announcer::statsUpdated()
{
    add([this] { Q_EMIT m_engine.statsUpdated(); });
}

void Announcer::failed(const QString& message)
{
    add([this, message] { Q_EMIT m_engine.failed(message); });
}

void Announcer::warning(const QString& message)
{
    add([this, message] { Q_EMIT m_engine.warning(message); });
}

void Announcer::publishedChanged()
{
    add([this] { Q_EMIT m_engine.publishedChanged(); });
}

void Announcer::storedChanged()
{
    add([this] { Q_EMIT m_engine.storedChanged(); });
}

void Announcer::effect(Effect effect, std::int64_t tick)
{
    add([this, given = std::move(effect), tick] {
        Q_EMIT m_engine.effect(QString::fromStdString(given.name), QByteArray::fromStdString(given.bytes), tick);
    });
}

void Announcer::add(std::function<void()> signal)
{
    m_waiting.push_back(std::move(signal));
    m_doorbell.button().ring();
}

void Announcer::flush()
{
    if (m_depth == 0)
        emitAll();
}

void Announcer::emitAll()
{
    const QPointer<Doorbell> alive = &m_doorbell;
    ++m_depth;
    while (!m_waiting.empty()) {
        const std::function<void()> signal = std::move(m_waiting.front());
        m_waiting.pop_front();
        signal();
        if (!alive)
            return;
    }
    --m_depth;
}

} // namespace tickwork

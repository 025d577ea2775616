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

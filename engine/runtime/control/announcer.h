#pragma once

#include "doorbell.h"

#include <tickwork/gameengine.h>

#include <deque>

namespace tickwork {

/// Holds back an engine's public signals until its work is done, since a slot may restart the engine or delete it.
/// What nobody flushes is emitted from the event loop.
class Announcer {
public:
    explicit Announcer(GameEngine& engine) : m_engine(engine) {}

    /// Only the latest state is told, so a restart does not pass through Stopped.
    void stateChanged();
    /// Any other signal, with copies of its arguments.
    template <typename Signal, typename... Arguments>
    void announce(Signal signal, Arguments... arguments)
    {
        add([this, signal, ... arguments = std::move(arguments)] { Q_EMIT(m_engine.*signal)(arguments...); });
    }

    /// The engine, and this with it, may be gone afterwards. Inside a slot it does nothing, which keeps the order.
    void flush();

private:
    void add(std::function<void()> signal);
    void emitAll();

    GameEngine& m_engine;
    GameEngine::State m_told = GameEngine::State::Stopped;
    std::deque<std::function<void()>> m_waiting;
    int m_depth = 0;
    /// Also inside a slot, whose dialog may be running an event loop.
    Doorbell m_doorbell{[this] { emitAll(); }};
};

} // namespace tickwork

#pragma once

#include "testmain.h"

#include <tickwork/gameengine.h>

#include <QSignalSpy>

namespace testing {

/// Waits until the calls that were just made have taken effect.
inline bool settles(tickwork::GameEngine& engine)
{
    const QSignalSpy settled(&engine, &tickwork::GameEngine::settled);
    return eventually([&] { return !settled.isEmpty(); });
}

inline bool ranTicks(const tickwork::GameEngine& engine, std::int64_t more)
{
    return eventually([&, goal = engine.stats().ticks + more] { return engine.stats().ticks >= goal; });
}

} // namespace testing

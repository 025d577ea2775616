#pragma once

#include <tickwork/game.h>

#include <QString>

/// The bundled games. They write English, because a scene's text is part of its hash; it is translated as it is shown.
namespace games {

tickwork::GameInfo cubes();
tickwork::GameInfo dummy();
tickwork::GameInfo breakout();
tickwork::GameInfo modelViewer();

/// The first is the default.
inline std::vector<tickwork::GameInfo> all()
{
    return {cubes(), dummy(), breakout(), modelViewer()};
}

} // namespace games

#pragma once

#include "timetypes.h"

namespace tickwork {

/// Maps wall time to the game time that is due by then.
struct GameClock {
    WallTime wallAnchor{};
    GameTime gameAnchor{};
    double speed = 1;
    bool running = false;
    /// Stopped by a plain pause: frames glide on to the newest tick, and do not jump there as after a step or a seek.
    bool isCoasting = false;

    /// False while paused, and at max speed, where game time follows the ticks and not the wall.
    bool followsWall() const { return running && std::isfinite(speed); }

    GameTime at(WallTime wall) const
    {
        return followsWall() ? gameAnchor + scaled(wall - wallAnchor, speed) : gameAnchor;
    }

    /// Meaningful only if `followsWall`.
    WallTime when(GameTime game) const
    {
        const double wall = std::ceil(static_cast<double>((game - gameAnchor).count()) / speed);
        return wallAnchor + Nanos{static_cast<Nanos::rep>(wall)};
    }
};

} // namespace tickwork

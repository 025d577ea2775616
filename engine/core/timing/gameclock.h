#pragma once

#include "timetypes.h"

#include <utility>

namespace tickwork {

/// Maps wall time to the game time that is due by then.
struct GameClock {
    WallTime wallAnchor{};
    GameTime gameAnchor{};
    double speed = 1;
    bool running = false;
    /// Stopped by a plain pause: frames glide on to the newest tick, and do not jump there as after a step or a seek.
    bool isCoasting = false;
    /// How far it has been set forward, in all, to keep ticks in step with the display.
    Nanos shift{};

    void setShift(Nanos total) { gameAnchor += total - std::exchange(shift, total); }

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

/// What the view that keeps ticks in step asks of the loop.
struct TickCue {
    /// For `GameClock::shift`.
    Nanos shift{};
    /// At `calledAt` a frame began that needs this moment, so the tick that reaches it is due by then.
    GameTime needed{};
    WallTime calledAt{};
};

} // namespace tickwork

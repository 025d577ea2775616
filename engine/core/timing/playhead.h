#pragma once

#include "frametime.h"
#include "gameclock.h"
#include "recent.h"

#include <span>

namespace tickwork {

/// Names a snapshot.
struct Stamp {
    GameTime time{};
    std::int64_t tick = 0;
    /// Wall time from its tick's due time, or for a prediction the last real tick's, until it could be drawn.
    Nanos lateness{};
    /// Provisional: whatever is published next takes its place. A real snapshot always comes before it.
    bool isPrediction = false;
};

/// Decides which moment of the game a frame shows. It is told the time and never sleeps.
class Playhead {
public:
    /// The most snapshots that are kept for it to choose from.
    static constexpr std::size_t longestHistory = 12;

    struct Choice {
        std::size_t from = 0; ///< Indexes into the stamps; equal when nothing is blended.
        std::size_t to = 0;
        float blend = 1;
        GameTime drawn{};
        /// The tick that this frame needed had not arrived.
        bool starved = false;
    };

    /// `stamps` is oldest first and not empty; `gap` is how far behind the clock the newest one can be: the game time
    /// from one to the next or, if the newest is a prediction, nothing.
    Choice choose(const FrameTime& frame, const GameClock& clock, Nanos gap, std::span<const Stamp> stamps,
                  bool interpolate);

    /// The wall time that frames stay behind by, on top of one gap and their own lead, so that their snapshots have
    /// arrived.
    Nanos margin() const { return m_margin; }
    /// How far back from the clock, in game time, the next frames may need snapshots.
    Nanos reach(const GameClock& clock, Nanos gap) const
    {
        return clock.followsWall() ? gap + scaled(m_lead + m_margin, clock.speed) : 0ns;
    }

private:
    void observe(std::span<const Stamp> stamps, WallTime now);
    void steerMargin(const FrameTime& frame);

    /// The worst lateness in each of the last few spans of time. Ranking spans, not snapshots, lets one hitch and the
    /// late burst behind it count once.
    Recent<Nanos, 16> m_worstLateness;
    WallTime m_spanStart{};
    Nanos m_usualLateness{};
    GameTime m_observedThrough{};

    Nanos m_margin{};
    Nanos m_lead{};
    std::optional<WallTime> m_lastFrame;
    GameTime m_drawn{};
};

} // namespace tickwork

#pragma once

#include "frametime.h"
#include "gameclock.h"

namespace tickwork {

/// Keeps ticks just ahead of the frames, so that frames need not stay a whole tick behind. It is told the time and
/// never sleeps.
///
/// That works if a tick lasts a whole number of frames, or half of one. Game time then falls into *slots*, of one frame
/// or one tick, whichever is shorter. Each frame is given the next slot, and two things move towards it, too slowly
/// to be seen. The clock is shifted until the slot's ticks fall due just before the frame starts; under a cap the
/// frames are shifted instead. And the picture moves on, until it shows the slot's end.
///
/// The picture follows the slots and not the clock, so no shift of the clock shows in it.
class TickAligner {
public:
    /// What a frame knows of the loop.
    struct Ticks {
        GameClock clock;
        /// That of one tick. Empty if ticks are not to be kept in step.
        std::optional<Nanos> interval;
        /// As for the Playhead.
        Nanos gap;
        Nanos margin;
        /// The time of the newest snapshot.
        GameTime newest;
    };
    struct Plan {
        /// For `FrameTime::moment`.
        std::optional<GameTime> moment{};
        /// The tick for that moment has not come. It is to be called at once, and the frame is to wait for it.
        bool callsTick = false;
        Nanos clockShift{};
        Nanos deadlineShift{};
        bool isInStep = false;
    };

    Plan plan(const FrameTime& frame, const Ticks& ticks);

private:
    struct Slots {
        /// How many there are from one snapshot to the next, and from one frame to the next.
        std::int64_t inGap;
        std::int64_t inFrame;
        Nanos length;
    };
    /// Where the last frame was, while ticks are in step or being pulled into it.
    struct Lock {
        GameTime slot;
        GameTime moment;
        bool isInStep = false;
    };

    static std::optional<Slots> slotsFor(const FrameTime& frame, const Ticks& ticks);
    bool keepsPace(Nanos gameTime, Nanos wallTime);
    Plan pull(const FrameTime& frame, const Ticks& ticks, const Slots& slots, std::int64_t frames);

    std::optional<Lock> m_lock;
    /// The one that the lock was made for.
    Nanos m_gap{};
    /// How much later than the Playhead's own choice the picture is.
    Nanos m_advance{};
    /// What the slots have gained on the frames, beyond what is tolerated.
    Nanos m_drift{};
    bool m_isOffPace = false;
    std::optional<WallTime> m_lastFrame;
    GameTime m_lastMoment{};
};

} // namespace tickwork

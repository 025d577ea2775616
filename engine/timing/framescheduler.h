#pragma once

#include "recent.h"
#include "timetypes.h"

#include <tickwork/rate.h>

#include <optional>

namespace tickwork {

/// The moment that a frame is painted for.
struct FrameTime {
    WallTime time{};
    /// How long before that moment painting starts, without this one frame's noise.
    Nanos lead{};
    /// Under a cap: the swap should be held back until then.
    std::optional<WallTime> deadline{};
};

/// Decides when to paint and which moment to paint for. It is told the time and never sleeps.
class FrameScheduler {
public:
    struct Sync {
        /// The swap is set to wait for the display. Whether it does is then measured.
        bool swapMayBlock = false;
        /// Keeps the cap even if it does: vsync was not asked for, but cannot be switched off.
        bool alwaysCap = false;
        std::optional<Rate> cap{};
        Nanos refresh = 16'666'667ns; ///< As the screen states it.

        bool operator==(const Sync&) const = default;
    };

    enum class Display {
        NotAsked,
        Probing,
        Blocks,
        DoesNotBlock,
        TooSlowToTell ///< Frames take longer than a refresh, and do not line up with one.
    };

    void configure(const Sync& sync);
    /// Frames stopped on purpose (a pause, a hidden window), so the gap says nothing about the display.
    void interrupt();

    /// When to start the next frame; never before `now`.
    WallTime nextPaint(WallTime now) const;
    FrameTime beginFrame(WallTime now);
    /// The time from a frame's start until it was ready to swap.
    void painted(Nanos work);
    void swapped(WallTime now);

    Display display() const { return m_display; }
    /// Frames are left to the display, and no cap applies.
    bool displayPaces() const;
    /// The time that a frame is allowed; empty if nothing paces frames.
    std::optional<Nanos> budget() const;

private:
    const Rate* activeCap() const;
    void judgeDisplay(WallTime now);
    void followRefresh(WallTime swap);

    Sync m_sync;
    Display m_display = Display::NotAsked;
    WallTime m_judgedAt{};
    Recent<Nanos, 12> m_intervals;
    std::optional<WallTime> m_lastSwap;

    /// The refresh grid, filtered from the noisy times at which swaps return.
    WallTime m_lastRefresh{};
    Nanos m_period = m_sync.refresh;
    std::int64_t m_refreshesPerFrame = 1;

    /// Deadlines come from an anchor and a count, so that rounding never adds up.
    std::optional<WallTime> m_anchor;
    std::int64_t m_frame = 0;
    Recent<Nanos, 64> m_work;
    Nanos m_usualWork{};
    Nanos m_lead{};
};

} // namespace tickwork

#pragma once

#include "displayjudge.h"
#include "frametime.h"
#include "hiddenwatch.h"
#include "refreshgrid.h"
#include "startmargin.h"
#include "timetypes.h"

#include <tickwork/rate.h>

#include <variant>

namespace tickwork {

/// Decides when to paint and which moment to paint for. It is told the time and never sleeps.
class FrameScheduler {
public:
    using Display = DisplayJudge::Verdict;

    struct Sync {
        /// The swap is set to wait for the display. Whether it does is then measured.
        bool swapMayBlock = false;
        /// Keeps the cap even if it does: vsync was not asked for, but cannot be switched off.
        bool alwaysCap = false;
        std::optional<Rate> cap{};
        Nanos refresh = 16'666'667ns; ///< As the screen states it.
        /// The frames are a widget's, which Qt composes and swaps on the GUI thread.
        bool isComposed = false;
        bool startsLate = false;
        ShownTimes shownTimes = ShownTimes::Swap;
        /// A swap that blocks returns at a refresh. On Wayland it returns when the compositor wants the next frame.
        bool swapEndsAtRefresh = true;
        /// Under a cap, a quick frame can be held back until its deadline.
        bool canHoldSwap = true;

        bool operator==(const Sync&) const = default;
    };

    /// Some systems state a slightly different refresh each time. That is taken to be the same display.
    void configure(Sync sync);
    /// Frames stopped on purpose (a pause, a hidden window), so the gap says nothing about the display.
    void interrupt();

    /// When to start the next frame; never before `now`.
    WallTime nextPaint(WallTime now) const;
    FrameTime beginFrame(WallTime now);
    /// Under a cap: moves all the deadlines to come.
    void shiftDeadlines(Nanos shift);
    /// The time from a frame's start until it was ready to swap.
    void painted(Nanos work);
    /// `waited` is the time that went into the swap and into getting the next buffer.
    void swapped(WallTime now, Nanos waited);
    /// Where times on screen are known: the frame that had this `FrameTime::refresh` was shown, `delay` after its swap.
    void shown(std::optional<WallTime> refresh, WallTime time, Nanos delay);
    /// Something suggests that a hidden window can be seen again.
    void mayBeSeen(WallTime now);
    /// Whether to wait for the frame to be shown before calling `swapped`, which keeps the driver's queue empty. A
    /// frame whose work and swap fill a refresh does not: such frames cannot queue up, and waiting would halve their
    /// rate.
    bool waitsForScreen(Nanos swapTime) const;

    Display display() const { return m_judge.verdict(); }
    /// Frames are left to the display, and no cap applies.
    bool displayPaces() const { return std::holds_alternative<Paced>(m_mode); }
    /// Frames are made only to find out when the window is back, and belong in no figure.
    bool isHidden() const { return std::holds_alternative<Hidden>(m_mode); }
    /// Vsync is off and the cap would allow more, yet frames wait and come at the display's rate.
    bool isHeldToRefreshAnyway() const;
    /// The time that a frame is allowed; empty if nothing paces frames.
    std::optional<Nanos> budget() const;

private:
    /// Deadlines come from an anchor and a count, so that rounding never adds up.
    struct Capped {
        Rate cap;
        std::optional<WallTime> anchor{};
        std::int64_t frame = 0;
    };
    struct Paced {};
    struct Free {};
    struct Hidden {};
    using Mode = std::variant<Free, Capped, Paced, Hidden>;

    /// Call it after anything that the mode depends on has changed.
    void chooseMode();
    FrameTime frameUnderCap(Capped& capped, WallTime now);
    void observe(std::optional<WallTime> refresh, WallTime time);
    bool isOnGrid() const;
    bool keepsUp() const;
    Nanos neededLateLead() const;
    Nanos leadUnderVsync() const;
    WallTime nextRefresh(WallTime now) const;

    Sync m_sync;
    /// The refresh that was last stated, and that without its noise.
    Nanos m_statedRefresh = m_sync.refresh;
    Nanos m_steadyRefresh = m_sync.refresh;
    Mode m_mode;
    DisplayJudge m_judge;
    HiddenWatch m_hiddenWatch;
    RefreshGrid m_grid;
    StartMargin m_margin;
    /// The refresh that the last frame was painted for.
    std::optional<WallTime> m_refresh;
    Nanos m_lateLead{};
    Recent<Nanos, 64> m_work;
    Nanos m_usualWork{};
    /// Under a cap: how long before its deadline a frame starts.
    Nanos m_lead{};
    /// Likewise: by how much frames have started after that.
    Recent<Nanos, 32> m_lateStarts;
};

} // namespace tickwork

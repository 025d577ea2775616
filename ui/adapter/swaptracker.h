#pragma once

#include "framescheduler.h"
#include "screentimes.h"
#include "swapqueue.h"

namespace tickwork {

/// Holds the record of each of a view's swaps until its time on screen has come, where the system tells. The time then
/// goes to the scheduler, and the record to the meter. It leaves out the time for which the window was hidden. It lives
/// on the thread that swaps.
class SwapTracker {
public:
    struct Swap {
        /// Empty if it held no new frame.
        std::optional<FrameDetail> detail;
        /// Empty unless the scheduler paced it.
        std::optional<FrameTime> time;
        WallTime called;
    };

    /// With a null `findTimes`, swaps stand in for times on screen.
    SwapTracker(FrameScheduler& scheduler, FindWindowTimes findTimes) : m_scheduler(scheduler), m_findTimes(findTimes)
    {
        m_pending.reserve(mostPending + 1);
    }

    /// Records go here from now on, and those that are waiting are dropped. It may be null.
    void setLog(std::shared_ptr<SwapQueue> log);
    void setSwapMayBlock(bool mayBlock) { m_swapMayBlock = mayBlock; }
    void setScreenRate(double rate) { m_screenRate = rate; }
    /// The native window is going, or has changed.
    void forgetWindow();
    /// Frames have stopped: because the window is hidden while the game runs, or else on purpose.
    void noteRest(bool isHidden);

    ShownTimes source() const;
    /// The desktop's times are worked out from the swaps, so they can tell the scheduler nothing more than those do.
    ShownTimes sourceForPacing() const { return source() == ShownTimes::Desktop ? ShownTimes::Swap : source(); }
    /// The display's rate, if the source of times on screen tells it.
    std::optional<double> reportedRate() const { return m_times ? m_times->refreshRate() : std::nullopt; }
    /// For the display, or for a compositor.
    bool framesMayWait() const { return m_swapMayBlock || m_hasXCompositor; }
    bool isHeldByCompositor() const { return m_hasXCompositor && m_scheduler.isHeldToRefreshAnyway(); }

    void beforeSwap();
    /// Right after the swap, with the window's context current.
    void afterSwap(const Swap& swap, const VsyncStatus& vsync);
    /// Passes on what news has come.
    void collect();

private:
    /// More than any compositor keeps in flight. Older swaps will not be heard of.
    static constexpr std::size_t mostPending = 16;

    struct Pending {
        std::uint64_t id;
        Swap swap;
        WallTime returned;
        bool followsOn;
        bool followsHiding;
        bool awaitsTime;
        /// It waited for so long that the window may be on its way to being hidden, which the next event will tell.
        bool isInDoubt = false;
        bool wasHidden = false;
    };
    void lookForTimes();
    void passOn();

    FrameScheduler& m_scheduler;
    FindWindowTimes m_findTimes;
    std::shared_ptr<SwapQueue> m_log;
    VsyncStatus m_vsync;
    std::unique_ptr<ScreenTimes> m_times;
    bool m_hasLooked = false;
    bool m_hasXCompositor = false;
    bool m_swapMayBlock = false;
    double m_screenRate = 0;
    std::uint64_t m_id = 0;
    bool m_isTimed = false;
    bool m_followsOn = false;
    bool m_restsHidden = false;
    std::vector<Pending> m_pending;
    /// The last frame that went to the meter, and whether the window has been hidden since.
    std::optional<WallTime> m_lastCounted;
    bool m_hasBeenHidden = false;
};

} // namespace tickwork

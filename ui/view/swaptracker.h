#pragma once

#include "framescheduler.h"
#include "screentimes.h"
#include "swapqueue.h"

namespace tickwork {

/// Gives each of a view's swaps an id, and holds its record until its time on screen has come, where the system tells.
/// The time then goes to the scheduler, and the record to the log. It lives on the thread that swaps.
class SwapTracker {
public:
    explicit SwapTracker(FrameScheduler& scheduler) : m_scheduler(scheduler) { m_pending.reserve(mostPending + 1); }

    /// Records go here from now on, and those that are waiting are dropped. It may be null.
    void setLog(std::shared_ptr<SwapQueue> log);
    /// The native window is going, or has changed.
    void forgetWindow();
    ShownTimes source() const { return m_times ? m_times->source() : ShownTimes::Swap; }

    void beforeSwap();
    /// Right after the swap, with the window's context current. `frame` is empty unless the scheduler paced it.
    void afterSwap(const SwapQueue::Swap& swap, const std::optional<FrameTime>& frame, const VsyncStatus& vsync);
    /// Passes on what news has come.
    void collect();

private:
    /// More than any compositor keeps in flight. Older swaps will not be heard of.
    static constexpr std::size_t mostPending = 16;

    struct Pending {
        std::uint64_t id;
        SwapQueue::Swap swap;
        std::optional<FrameTime> frame;
        bool isSettled;
    };
    void passOn();

    FrameScheduler& m_scheduler;
    std::shared_ptr<SwapQueue> m_log;
    VsyncStatus m_vsync;
    std::unique_ptr<ScreenTimes> m_times;
    bool m_hasLooked = false;
    std::uint64_t m_id = 0;
    WallTime m_swapCalled{};
    bool m_isTimed = false;
    std::vector<Pending> m_pending;
};

} // namespace tickwork

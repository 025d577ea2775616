#pragma once

#include "timetypes.h"

#include <algorithm>
#include <utility>

namespace tickwork {

/// Notices a window that is hidden though nothing has said so, as on another workspace under Xwayland. The X server
/// then shows one frame a second, and any more would block the thread that draws. It is told the time and never sleeps.
class HiddenWatch {
public:
    /// No display makes a frame wait for this long.
    static constexpr Nanos longWait = 400ms;

    bool isHidden() const { return m_isHidden; }
    /// While it is hidden: when to make the next frame, whose only job is to find out whether it still is.
    WallTime nextTry() const { return m_nextTry; }

    /// `waited` is the time that went into the swap and into getting the next buffer.
    void swapped(WallTime now, Nanos waited, bool hasTimesOnScreen)
    {
        // One long wait may have been the whole process's, as under a debugger.
        const bool waitedBefore = std::exchange(m_hasWaitedLong, waited >= longWait);
        if (m_hasWaitedLong && (waitedBefore || now < m_watchfulUntil))
            hide(now);
        m_nextTry = now + betweenTries;
        // Without times on screen, only frames in a row can tell, at the risk of one more long wait.
        if (m_isHidden && !hasTimesOnScreen && now - m_hiddenAt >= longestBlindRest)
            mayBeSeen(now);
    }

    /// `delay` is the time from a frame's swap until it was on screen.
    void shown(WallTime now, Nanos delay)
    {
        if (delay >= longWait)
            hide(now);
        else if (delay < longWait / 3)
            mayBeSeen(now);
    }

    /// Also for a sign from outside, such as the window's getting the focus.
    void mayBeSeen(WallTime now)
    {
        if (std::exchange(m_isHidden, false))
            m_watchfulUntil = now + longestBlindRest;
    }

private:
    /// A little over the server's second, so that the frame before is out of the way.
    static constexpr Nanos betweenTries = 1100ms;
    static constexpr Nanos longestBlindRest = 5s;

    void hide(WallTime now)
    {
        if (!std::exchange(m_isHidden, true))
            m_hiddenAt = now;
    }

    bool m_isHidden = false;
    bool m_hasWaitedLong = false;
    WallTime m_hiddenAt{};
    WallTime m_nextTry{};
    WallTime m_watchfulUntil{};
};

} // namespace tickwork

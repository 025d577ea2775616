#pragma once

#include "framescheduler.h"

namespace tickwork {

/// What a view knows about vsync.
struct VsyncStatus {
    enum class Control { Live, Unavailable, FixedAtStart, HeldByAnotherWindow };

    Control control = Control::Live;
    FrameScheduler::Display display = FrameScheduler::Display::NotAsked;
    double refreshRate = 0; ///< As the system states it.
    ShownTimes shownTimes = ShownTimes::Swap;
    /// On X11, a compositor or Xwayland stands between the window and the screen. The driver's times then end there.
    bool hasXCompositor = false;
    /// Vsync is off, but that compositor holds the frames to the display's rate.
    bool isHeldByCompositor = false;
    /// False while the view paints, but its window shows none of it.
    bool windowSwaps = true;

    bool isEffective() const { return display == FrameScheduler::Display::Blocks; }
    bool timesEndAtCompositor() const
    {
        return (shownTimes == ShownTimes::Driver && hasXCompositor) || shownTimes == ShownTimes::Desktop;
    }
};

} // namespace tickwork

#pragma once

#include "framescheduler.h"

namespace tickwork {

/// What a view knows about vsync.
struct VsyncStatus {
    enum class Control { Live, Unavailable, FixedAtStart, HeldByAnotherWindow };

    Control control = Control::Live;
    FrameScheduler::Display display = FrameScheduler::Display::NotAsked;
    double refreshRate = 0; ///< As the screen states it.
    ShownTimes shownTimes = ShownTimes::Swap;
    /// False while the view paints, but its window shows none of it.
    bool windowSwaps = true;

    bool isEffective() const { return display == FrameScheduler::Display::Blocks; }
};

} // namespace tickwork

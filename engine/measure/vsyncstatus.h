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

    bool isEffective() const { return display == FrameScheduler::Display::Blocks; }
};

} // namespace tickwork

#pragma once

#include "framescheduler.h"

#include <tickwork/loopsettings.h>

namespace tickwork {

/// What a view knows about vsync.
struct VsyncStatus {
    enum class Control {
        Live,
        Unavailable,
        FixedAtStart,
        HeldByAnotherWindow,
        /// These two are for a view of the host's own: one that swaps by itself, and one that has no swap to follow.
        SetByHost,
        NoSwap
    };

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
    bool isOfHost() const { return control == Control::SetByHost || control == Control::NoSwap; }
    /// The cap that holds if the display does not pace the frames. For a host's view the screen's rate is one too,
    /// unless vsync is off and the settings have a cap.
    std::optional<Rate> capFor(const LoopSettings& settings) const
    {
        if (!isOfHost() || (settings.fpsCap && (!settings.vsync || settings.fpsCap->hertz() < refreshRate)))
            return settings.fpsCap;
        return Rate(std::llround(std::max(refreshRate, 10.0) * 1000), 1000);
    }
    bool timesEndAtCompositor() const
    {
        return (shownTimes == ShownTimes::Driver && hasXCompositor) || shownTimes == ShownTimes::Desktop;
    }
};

} // namespace tickwork

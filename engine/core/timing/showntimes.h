#pragma once

namespace tickwork {

/// Where a frame's time on screen comes from.
enum class ShownTimes {
    Swap,      ///< Nowhere. The return of its swap stands in, which leaves out the driver's queue.
    Driver,    ///< GLX_OML_sync_control.
    Compositor ///< Wayland's wp_presentation.
};

} // namespace tickwork

#pragma once

#include "vsyncstatus.h"

#include <QSize>

namespace tickwork {

/// What a FrameDriver's frames are for: a GameView, a DirectView's native window, or a view of the host's own.
class Surface {
public:
    struct Shape {
        bool canBeSeen = false;
        QSize size{}; ///< Device pixels.
        double pixelRatio = 1;
        double refreshRate = 60; ///< As the screen states it.
        /// Qt composes the picture into its window as part of the swap, on the GUI thread.
        bool isComposed = false;

        bool operator==(const Shape&) const = default;
    };
    struct Sync {
        VsyncStatus::Control control = VsyncStatus::Control::Live;
        bool swapMayBlock = false;
        /// Swaps do not block by themselves. The surface asks the window system when the next frame is wanted.
        bool needsRequests = false;
    };

    /// On the thread that draws.
    virtual Shape shape() const = 0;
    /// On the thread that draws, right after a swap, with the window's own context current if the surface is ours.
    virtual Sync applyVsync(bool wanted) = 0;
    /// On the GUI thread: something has changed, so the surface must ask the driver again when to paint.
    virtual void wake() = 0;

protected:
    ~Surface() = default;
};

} // namespace tickwork

#pragma once

class QOpenGLContext;

/// The view's calls that differ from one window system to the next.
namespace tickwork::os {

enum class SwapMethod {
    Interval,      ///< `setSwapInterval` may work.
    FrameCallback, ///< Wayland: Qt owns the interval, and `QWindow::requestUpdate` follows the display.
    FixedAtStart   ///< Only the default surface format counts.
};

SwapMethod swapMethod();
/// `context` must be current on its window. False if the driver has no such control.
bool setSwapInterval(QOpenGLContext& context, int interval);

} // namespace tickwork::os

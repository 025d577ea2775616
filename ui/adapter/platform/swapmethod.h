#pragma once

#include "windowsystem.h"

namespace tickwork::os {

/// How a window's vsync can be switched.
enum class SwapMethod {
    Interval,      ///< The driver may let its swap interval be set.
    FrameCallback, ///< Wayland: Qt owns the interval, and `QWindow::requestUpdate` follows the display.
    FixedAtStart   ///< Only the default surface format counts.
};

inline SwapMethod swapMethod()
{
    if (isOnWayland())
        return SwapMethod::FrameCallback;
    return isOnX11() || isOnWindows() ? SwapMethod::Interval : SwapMethod::FixedAtStart;
}

} // namespace tickwork::os

#pragma once

#include "windowsystem.h"

namespace tickwork::os {

/// Whether the GUI thread must wait while another thread makes a context and first binds it to a window. Wine
/// deadlocks if one thread makes a context while another gives a window its pixel format, or resizes one that has it.
/// The wait keeps all of those apart.
inline bool mustWaitForGlSetUp()
{
    return isOnWindows();
}

} // namespace tickwork::os

#pragma once

#include "screentimes.h"

#include <QtGlobal>

class QOpenGLContext;
class QWindow;

namespace tickwork::os {

/// Each is null if the system does not offer it. The context must be current on the window.
std::unique_ptr<ScreenTimes> driverTimes(QOpenGLContext& context);
std::unique_ptr<ScreenTimes> compositorTimes(QWindow& window);
#ifdef Q_OS_WIN
std::unique_ptr<ScreenTimes> desktopTimes();
#else
inline std::unique_ptr<ScreenTimes> desktopTimes()
{
    return nullptr;
}
#endif
/// Whether this is X11, with a compositor or Xwayland between a window and the screen.
bool hasXCompositor();

} // namespace tickwork::os

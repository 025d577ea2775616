#pragma once

#include "swapmethod.h"

#include <QOpenGLContext>
#include <QPointer>

#include <functional>

class QWindow;

/// The view's calls that differ from one window system to the next.
namespace tickwork::os {

/// As the swap interval of a window's format, this keeps Qt from setting one. With any other, Qt 6.12 sets it again
/// before every swap on X11, where nothing of ours can come after it.
#if defined(Q_OS_DARWIN)
// There we cannot set one later, so a window starts with vsync on.
inline constexpr int intervalLeftToUs = 1;
#elif defined(Q_OS_UNIX)
inline constexpr int intervalLeftToUs = -1;
#else
inline constexpr int intervalLeftToUs = 0;
#endif

/// Whether Qt undoes whatever a SwapControl sets for this window.
bool qtResetsInterval(const QWindow& window, QOpenGLContext& context);

/// Sets swap intervals. A driver forgets the interval whenever a window is bound anew, so set it for every frame. That
/// is cheap, since the driver's call is looked up only once for each context.
class SwapControl {
public:
    /// `context` must be current on its window. False if the driver has no such control.
    bool set(QOpenGLContext& context, int interval);

private:
    QPointer<QOpenGLContext> m_context;
    std::function<bool(int)> m_set;
};

} // namespace tickwork::os

#include "swapinterval.h"

#include "glx.h"

#include <QGuiApplication>

namespace tickwork::os {

SwapMethod swapMethod()
{
    const QString platform = QGuiApplication::platformName();
    if (platform.startsWith("wayland"))
        return SwapMethod::FrameCallback;
    return platform == "xcb" || platform == "windows" ? SwapMethod::Interval : SwapMethod::FixedAtStart;
}

bool setSwapInterval(QOpenGLContext& context, int interval)
{
#if defined(Q_OS_WIN)
    auto* const swapInterval = entryPoint<int __stdcall(int)>(context, "wglSwapIntervalEXT");
    return swapInterval && swapInterval(interval) != 0;
#else
    if (const std::optional<GlxWindow> window = glxWindowWith(context, "GLX_EXT_swap_control")) {
        entryPoint<void(void*, unsigned long, int)>(context, "glXSwapIntervalEXT")(window->display, window->drawable,
                                                                                   interval);
        return true;
    }
#if QT_CONFIG(egl)
    if (auto* egl = context.nativeInterface<QNativeInterface::QEGLContext>()) {
        auto* const swapInterval = entryPoint<unsigned(void*, int)>(context, "eglSwapInterval");
        return swapInterval && swapInterval(egl->display(), interval) != 0;
    }
#endif
    return false;
#endif
}

} // namespace tickwork::os

#include "swapinterval.h"

#include <QGuiApplication>
#include <QOpenGLContext>

namespace tickwork::os {

namespace {

/// Entry points are looked up, so that nothing links to GLX, EGL or WGL.
template <typename Function>
Function* entryPoint(QOpenGLContext& context, const char* name)
{
    return reinterpret_cast<Function*>(context.getProcAddress(name));
}

[[maybe_unused]] bool setGlxInterval(QOpenGLContext& context, int interval)
{
    constexpr int glxScreen = 0x800C;
    void* display = entryPoint<void*()>(context, "glXGetCurrentDisplay")();
    void* current = entryPoint<void*()>(context, "glXGetCurrentContext")();
    int screen = 0;
    entryPoint<int(void*, void*, int, int*)>(context, "glXQueryContext")(display, current, glxScreen, &screen);
    // Mesa hands out the entry point even where calling it would crash.
    const QByteArray extensions =
        entryPoint<const char*(void*, int)>(context, "glXQueryExtensionsString")(display, screen);
    if (!extensions.split(' ').contains("GLX_EXT_swap_control"))
        return false;
    const unsigned long drawable = entryPoint<unsigned long()>(context, "glXGetCurrentDrawable")();
    entryPoint<void(void*, unsigned long, int)>(context, "glXSwapIntervalEXT")(display, drawable, interval);
    return true;
}

} // namespace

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
#if QT_CONFIG(xcb_glx_plugin)
    if (context.nativeInterface<QNativeInterface::QGLXContext>())
        return setGlxInterval(context, interval);
#endif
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

#pragma once

#include <QOpenGLContext>

#include <optional>

namespace tickwork::os {

/// Entry points are looked up, so that nothing links to GLX, EGL or WGL.
template <typename Function>
Function* entryPoint(QOpenGLContext& context, const char* name)
{
    return reinterpret_cast<Function*>(context.getProcAddress(name));
}

struct GlxWindow {
    void* display;
    unsigned long drawable;
};

/// The window that `context` is current on, if it uses GLX and has this extension. Ask before every use of one: Mesa
/// hands out entry points even where calling them would crash.
inline std::optional<GlxWindow> glxWindowWith([[maybe_unused]] QOpenGLContext& context,
                                              [[maybe_unused]] const char* extension)
{
#if defined(Q_OS_UNIX) && !defined(Q_OS_DARWIN)
#if QT_CONFIG(xcb_glx_plugin)
    if (!context.nativeInterface<QNativeInterface::QGLXContext>())
        return std::nullopt;
    constexpr int glxScreen = 0x800C;
    void* display = entryPoint<void*()>(context, "glXGetCurrentDisplay")();
    void* current = entryPoint<void*()>(context, "glXGetCurrentContext")();
    int screen = 0;
    entryPoint<int(void*, void*, int, int*)>(context, "glXQueryContext")(display, current, glxScreen, &screen);
    const QByteArray extensions =
        entryPoint<const char*(void*, int)>(context, "glXQueryExtensionsString")(display, screen);
    if (extensions.split(' ').contains(extension))
        return GlxWindow{display, entryPoint<unsigned long()>(context, "glXGetCurrentDrawable")()};
#endif
#endif
    return std::nullopt;
}

} // namespace tickwork::os

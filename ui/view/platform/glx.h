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

inline bool usesGlx([[maybe_unused]] QOpenGLContext& context)
{
#if defined(Q_OS_UNIX) && !defined(Q_OS_DARWIN)
#if QT_CONFIG(xcb_glx_plugin)
    return context.nativeInterface<QNativeInterface::QGLXContext>() != nullptr;
#endif
#endif
    return false;
}

/// The window that `context` is current on, if it uses GLX and has this extension. Ask before every use of one: Mesa
/// hands out entry points even where calling them would crash.
inline std::optional<GlxWindow> glxWindowWith(QOpenGLContext& context, const char* extension)
{
    if (!usesGlx(context))
        return std::nullopt;
    constexpr int glxScreen = 0x800C;
    void* display = entryPoint<void*()>(context, "glXGetCurrentDisplay")();
    void* current = entryPoint<void*()>(context, "glXGetCurrentContext")();
    int screen = 0;
    entryPoint<int(void*, void*, int, int*)>(context, "glXQueryContext")(display, current, glxScreen, &screen);
    const QByteArray extensions =
        entryPoint<const char*(void*, int)>(context, "glXQueryExtensionsString")(display, screen);
    if (!extensions.split(' ').contains(extension))
        return std::nullopt;
    return GlxWindow{display, entryPoint<unsigned long()>(context, "glXGetCurrentDrawable")()};
}

} // namespace tickwork::os

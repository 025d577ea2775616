#include "swapinterval.h"

#include "glx.h"

#include <QLibraryInfo>
#include <QVersionNumber>
#include <QWindow>

namespace tickwork::os {

bool qtResetsInterval(const QWindow& window, QOpenGLContext& context)
{
    // Qt 6.8 is the last that is known not to.
    return window.format().swapInterval() >= 0 && usesGlx(context) && QLibraryInfo::version() >= QVersionNumber(6, 9);
}

/// Empty if the driver has none.
static std::function<bool(int)> intervalSetter(QOpenGLContext& context)
{
#if defined(Q_OS_WIN)
    if (auto* const set = entryPoint<int __stdcall(int)>(context, "wglSwapIntervalEXT"))
        return [set](int interval) { return set(interval) != 0; };
#else
    if (const std::optional<GlxWindow> window = glxWindowWith(context, "GLX_EXT_swap_control")) {
        return [set = entryPoint<void(void*, unsigned long, int)>(context, "glXSwapIntervalEXT"),
                drawable = entryPoint<unsigned long()>(context, "glXGetCurrentDrawable"),
                display = window->display](int interval) {
            set(display, drawable(), interval);
            return true;
        };
    }
#if QT_CONFIG(egl)
    auto* const egl = context.nativeInterface<QNativeInterface::QEGLContext>();
    if (auto* const set = egl ? entryPoint<unsigned(void*, int)>(context, "eglSwapInterval") : nullptr)
        return [set, display = egl->display()](int interval) { return set(display, interval) != 0; };
#endif
#endif
    return {};
}

bool SwapControl::set(QOpenGLContext& context, int interval)
{
    if (m_context != &context) {
        m_context = &context;
        m_set = intervalSetter(context);
    }
    return m_set && m_set(interval);
}

} // namespace tickwork::os

#include "glx.h"
#include "timer.h"
#include "timesources.h"

#include <QGuiApplication>
#include <QLibrary>

namespace tickwork {

namespace {

/// Through GLX_OML_sync_control. The driver remembers only the last swap that has completed, so each one's time is
/// fetched before the next is made. That also keeps its queue from holding more than one frame.
class DriverTimes : public ScreenTimes {
public:
    using WaitForSbc = int(void*, unsigned long, std::int64_t, std::int64_t*, std::int64_t*, std::int64_t*);

    DriverTimes(os::GlxWindow window, WaitForSbc* waitForSbc) : m_window(window), m_waitForSbc(waitForSbc) {}

    ShownTimes source() const override
    {
        return m_implausible < mostImplausible ? ShownTimes::Driver : ShownTimes::Swap;
    }

    void beforeSwap(std::uint64_t swap) override
    {
        waitUntilShown();
        // Times that have failed get another chance now and then, since the cause may have been a passing one.
        const WallTime now = Timer::now();
        if (source() == ShownTimes::Swap && now - m_pendingSince < betweenChances)
            return;
        m_pending = swap;
        m_pendingSince = now;
    }

    void waitUntilShown() override
    {
        if (!m_pending)
            return;
        std::int64_t time = 0;
        std::int64_t refreshes = 0;
        std::int64_t swaps = 0;
        // A target of 0 means all the swaps that have been made. Any other might never be reached.
        const bool answered = m_waitForSbc(m_window.display, m_window.drawable, 0, &time, &refreshes, &swaps) != 0;
        // The extension leaves the clock and its unit open. Mesa gives microseconds of the monotonic clock; anything
        // else shows as a time that is nowhere near now. A refresh is stamped with its end, which may be just ahead.
        const std::int64_t now = Timer::now().time_since_epoch() / 1us;
        const bool isPlausible =
            answered && time > m_pendingSince.time_since_epoch() / 1us - 100'000 && time < now + 100'000;
        m_implausible = isPlausible ? 0 : std::min(m_implausible + 1, mostImplausible);
        m_news = {*std::exchange(m_pending, std::nullopt),
                  isPlausible ? std::optional(WallTime{time * 1us}) : std::nullopt};
    }

    std::optional<Shown> take() override { return std::exchange(m_news, std::nullopt); }

private:
    static constexpr int mostImplausible = 3;
    static constexpr Nanos betweenChances = 2s;

    os::GlxWindow m_window;
    WaitForSbc* m_waitForSbc;
    std::optional<std::uint64_t> m_pending;
    WallTime m_pendingSince{};
    std::optional<Shown> m_news;
    int m_implausible = 0;
};

} // namespace

std::unique_ptr<ScreenTimes> os::driverTimes(QOpenGLContext& context)
{
    const std::optional<GlxWindow> window = glxWindowWith(context, "GLX_OML_sync_control");
    auto* const waitForSbc = window ? entryPoint<DriverTimes::WaitForSbc>(context, "glXWaitForSbcOML") : nullptr;
    return waitForSbc ? std::make_unique<DriverTimes>(*window, waitForSbc) : nullptr;
}

bool os::hasXCompositor()
{
#if defined(Q_OS_UNIX) && !defined(Q_OS_DARWIN)
#if QT_CONFIG(xcb)
    // A compositor, and likewise the window manager of Xwayland, owns this selection. Qt has loaded Xlib already.
    const auto* x11 = qGuiApp->nativeInterface<QNativeInterface::QX11Application>();
    if (!x11 || !x11->display())
        return false;
    QLibrary xlib("X11", 6);
    const auto atom = reinterpret_cast<unsigned long (*)(void*, const char*, int)>(xlib.resolve("XInternAtom"));
    const auto owner = reinterpret_cast<unsigned long (*)(void*, unsigned long)>(xlib.resolve("XGetSelectionOwner"));
    return atom && owner && owner(x11->display(), atom(x11->display(), "_NET_WM_CM_S0", 0)) != 0;
#endif
#endif
    return false;
}

} // namespace tickwork

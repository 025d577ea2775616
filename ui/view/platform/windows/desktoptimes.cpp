#include "desktoprefreshes.h"
#include "timer.h"
#include "timesources.h"

#include <qt_windows.h>

#include <algorithm>
#include <dwmapi.h>
#include <utility>

namespace tickwork {

namespace {

std::optional<DesktopRefreshes> askDesktop()
{
    DWM_TIMING_INFO timing{};
    timing.cbSize = sizeof timing;
    // From Windows 8.1 it tells only of the whole desktop. It may fail while a window fills the screen.
    if (FAILED(DwmGetCompositionTimingInfo(nullptr, &timing)))
        return std::nullopt;
    LARGE_INTEGER frequency;
    LARGE_INTEGER count;
    QueryPerformanceFrequency(&frequency);
    QueryPerformanceCounter(&count);
    const auto lengthOf = [&](LONGLONG counts) {
        return scaled(1s,
                      std::clamp(static_cast<double>(counts) / static_cast<double>(frequency.QuadPart), -60.0, 60.0));
    };
    // `qpcRefreshPeriod` is measured, and so differs a little each time.
    const UNSIGNED_RATIO rate = timing.rateRefresh;
    const Nanos period = rate.uiNumerator > 0 ? Nanos(1s) * rate.uiDenominator / rate.uiNumerator : 0ns;
    return DesktopRefreshes{Timer::now() + lengthOf(static_cast<LONGLONG>(timing.qpcVBlank) - count.QuadPart), period};
}

/// It never waits with DwmFlush: on top of a swap that waits too, that would halve the rate.
class DesktopTimes : public ScreenTimes {
public:
    ShownTimes source() const override { return m_refreshes ? ShownTimes::Desktop : ShownTimes::Swap; }

    std::optional<double> refreshRate() const override
    {
        return m_refreshes ? std::optional(1 / toSeconds(m_refreshes->period)) : std::nullopt;
    }

    void beforeSwap(std::uint64_t swap) override { m_pending = {swap, Timer::now()}; }

    void afterSwap(double screenRate) override
    {
        const WallTime now = Timer::now();
        m_refreshes = askDesktop();
        if (m_refreshes && !m_refreshes->arePlausible(now, screenRate))
            m_refreshes.reset();
        const auto pending = std::exchange(m_pending, std::nullopt);
        if (!pending)
            return;
        m_news = {pending->first, std::nullopt};
        if (!m_refreshes)
            return;
        // One refresh takes one frame, and which of two it took is not known.
        const WallTime refresh = m_refreshes->refreshFor(pending->second, now);
        if (refresh - std::exchange(m_lastRefresh, refresh) > m_refreshes->period / 2)
            m_news->time = refresh;
    }

    std::optional<Shown> take() override { return std::exchange(m_news, std::nullopt); }

private:
    std::optional<DesktopRefreshes> m_refreshes;
    std::optional<std::pair<std::uint64_t, WallTime>> m_pending;
    std::optional<Shown> m_news;
    WallTime m_lastRefresh{};
};

} // namespace

std::unique_ptr<ScreenTimes> os::desktopTimes()
{
    return std::make_unique<DesktopTimes>();
}

} // namespace tickwork

#include "refreshgrid.h"

#include <algorithm>

namespace tickwork {

namespace {
/// News of a refresh can be late, but not early. So an arrival counts as a missed refresh only once it is this much of
/// a period late: Wayland's frame callbacks wander by less, even on busy cores.
constexpr double latestOnTime = 0.8;
/// The share of each error that goes into the phase, which so follows within about four frames; and into the period,
/// which takes about a second.
constexpr double phaseGain = 1.0 / 4;
constexpr double periodGain = 1.0 / 64;
/// How far the true period may be from the stated one.
constexpr double mostDrift = 0.15;
/// After a stall, the frames that refill a driver's queue arrive up to three refreshes early.
constexpr int mostRefreshesEarly = 4;
} // namespace

std::int64_t RefreshGrid::refreshesIn(Nanos interval, Nanos period)
{
    return std::llround(std::floor(ratio(interval, period) + 1 - latestOnTime));
}

void RefreshGrid::observe(WallTime arrival)
{
    if (!m_last || arrival < *m_last - mostRefreshesEarly * m_period) {
        m_last = arrival;
        return;
    }
    const std::int64_t refreshes = std::max<std::int64_t>(refreshesIn(arrival - *m_last, m_period), 1);
    const WallTime refresh = *m_last + m_period * refreshes;
    const Nanos error = std::max(arrival - refresh, -m_period / 2);
    m_last = refresh + scaled(error, phaseGain);
    m_period = std::clamp(m_period + scaled(error, periodGain) / refreshes, scaled(m_stated, 1 - mostDrift),
                          scaled(m_stated, 1 + mostDrift));
}

WallTime RefreshGrid::firstFrom(WallTime time) const
{
    return *m_last + scaled(m_period, std::ceil(ratio(time - *m_last, m_period)));
}

} // namespace tickwork

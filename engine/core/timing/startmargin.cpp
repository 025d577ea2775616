#include "startmargin.h"

#include <algorithm>

namespace tickwork {

namespace {
constexpr Nanos leastMargin = 1500us;
/// For each frame that is on time. At the slow rate, undoing one back-off takes 500 frames or more, so that a margin
/// which is really needed costs at most two misses in that time, or 0.4% of the refreshes.
constexpr Nanos narrowing = 100us;
constexpr Nanos slowReturn = 3us;
constexpr Nanos leastBackOff = 1500us;
/// A miss with no other in this time before it is put down to bad luck, and its back-off is undone this quickly.
constexpr Nanos loneAfter = 5s;
constexpr Nanos loneReturnTime = 3s;
/// Frames that were already on their way at a miss are no news.
constexpr int framesInFlight = 2;
constexpr int persistent = 12;
} // namespace

StartMargin::StartMargin(Nanos period, bool swapComposes)
    : m_period(period), m_margin(swapComposes ? std::max(period * 2 / 3, leastMargin) : leastMargin),
      m_isNarrowing(swapComposes)
{
}

void StartMargin::arrived(Nanos lateness, Nanos work, Nanos left, bool hasCompositor)
{
    lateness -= m_extraRefreshes * m_period;
    const bool isLate = lateness > m_period / 2;
    m_earlyInARow = lateness < -leastMargin / 2 && !hasCompositor ? m_earlyInARow + 1 : 0;
    m_lateInARow = isLate && m_margin >= m_period ? m_lateInARow + 1 : 0;
    m_sinceExcuse = std::min(m_sinceExcuse + 1, framesInFlight + 1);
    if (lateness < -m_period / 2 && m_extraRefreshes > 0) {
        --m_extraRefreshes;
    } else if (!isLate) {
        narrow();
    } else if (hasCompositor && m_lateInARow >= persistent) {
        ++m_extraRefreshes;
        m_margin = leastMargin;
    } else if (work < m_period && m_sinceExcuse > framesInFlight) {
        // No margin would have saved a frame that took longer than a refresh.
        m_margin = std::max(m_margin, left);
        backOff();
    }
}

void StartMargin::narrow()
{
    const Nanos undone = std::min(m_loneBackOff, m_quickReturn);
    m_loneBackOff -= undone;
    m_margin = std::max(m_margin - std::max(m_isNarrowing ? narrowing : slowReturn, undone), leastMargin);
    if (m_sinceMiss)
        *m_sinceMiss += m_period;
}

void StartMargin::backOff()
{
    const Nanos before = m_margin;
    m_margin = std::min(m_margin + std::max(m_margin / 4, leastBackOff), std::max(m_period, leastMargin));
    // The miss that ends the first narrowing is no bad luck: it has found the edge.
    const bool isLone = m_sinceMiss.value_or(loneAfter) >= loneAfter && !(m_isNarrowing && before > leastMargin);
    m_loneBackOff = isLone ? m_margin - before : 0ns;
    m_quickReturn = scaled(m_loneBackOff, ratio(m_period, loneReturnTime));
    m_sinceMiss = 0ns;
    m_isNarrowing = false;
    m_sinceExcuse = 0;
}

bool StartMargin::takeDoubt()
{
    if (m_earlyInARow < persistent)
        return false;
    m_earlyInARow = 0;
    return true;
}

} // namespace tickwork

#include "startmargin.h"

#include <algorithm>

namespace tickwork {

namespace {
constexpr Nanos leastMargin = 1500us;
/// For each frame that is on time. At the slow rate, undoing one back-off takes 500 frames or more, so that a margin
/// which is really needed costs at most 0.2% of the refreshes.
constexpr Nanos narrowing = 100us;
constexpr Nanos slowReturn = 3us;
constexpr Nanos leastBackOff = 1500us;
/// Frames that were already on their way at a miss are no news.
constexpr int framesInFlight = 2;
constexpr int persistent = 12;
} // namespace

StartMargin::StartMargin(Nanos period, bool swapComposes)
    : m_period(period), m_margin(swapComposes ? std::max(period * 2 / 3, leastMargin) : leastMargin),
      m_isNarrowing(swapComposes)
{
}

void StartMargin::arrived(Nanos lateness, Nanos work, bool hasCompositor)
{
    lateness -= m_extraRefreshes * m_period;
    const bool isLate = lateness > m_period / 2;
    m_earlyInARow = lateness < -leastMargin / 2 && !hasCompositor ? m_earlyInARow + 1 : 0;
    m_lateInARow = isLate && m_margin >= m_period ? m_lateInARow + 1 : 0;
    m_sinceExcuse = std::min(m_sinceExcuse + 1, framesInFlight + 1);
    if (lateness < -m_period / 2 && m_extraRefreshes > 0) {
        --m_extraRefreshes;
    } else if (!isLate) {
        m_margin = std::max(m_margin - (m_isNarrowing ? narrowing : slowReturn), leastMargin);
    } else if (hasCompositor && m_lateInARow >= persistent) {
        ++m_extraRefreshes;
        m_margin = leastMargin;
    } else if (work < m_period && m_sinceExcuse > framesInFlight) {
        // No margin would have saved a frame that took longer than a refresh.
        m_margin = std::min(m_margin + std::max(m_margin / 2, leastBackOff), std::max(m_period, leastMargin));
        m_isNarrowing = false;
        m_sinceExcuse = 0;
    }
}

bool StartMargin::takeDoubt()
{
    if (m_earlyInARow < persistent)
        return false;
    m_earlyInARow = 0;
    return true;
}

} // namespace tickwork

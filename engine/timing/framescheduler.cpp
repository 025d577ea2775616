#include "framescheduler.h"

namespace tickwork {

namespace {
/// How far an interval may be from a whole number of refreshes and still count as one.
constexpr double refreshTolerance = 0.15;
constexpr Nanos reprobeAfter = 3s;
/// The GUI thread waits out the spare part of the lead, so that part stays short.
constexpr Nanos longestHold = 2500us;
constexpr Nanos wakeAllowance = 200us;
constexpr Nanos leadStep = 20us;
} // namespace

void FrameScheduler::configure(const Sync& sync)
{
    if (sync == m_sync)
        return;
    if (sync.swapMayBlock != m_sync.swapMayBlock || sync.refresh != m_sync.refresh) {
        m_display = sync.swapMayBlock ? Display::Probing : Display::NotAsked;
        m_period = sync.refresh;
        m_refreshesPerFrame = 1;
    }
    m_sync = sync;
    interrupt();
}

void FrameScheduler::interrupt()
{
    m_intervals.clear();
    m_lastSwap.reset();
    m_anchor.reset();
}

bool FrameScheduler::displayPaces() const
{
    return (m_display == Display::Probing || m_display == Display::Blocks) && !activeCap();
}

const Rate* FrameScheduler::activeCap() const
{
    const bool leftToDisplay = m_display == Display::Probing || (m_display == Display::Blocks && !m_sync.alwaysCap);
    return m_sync.cap && !leftToDisplay ? &*m_sync.cap : nullptr;
}

std::optional<Nanos> FrameScheduler::budget() const
{
    if (const Rate* cap = activeCap())
        return m_display == Display::Blocks ? std::max(cap->interval(), m_period) : cap->interval();
    return m_display == Display::Blocks ? std::optional(m_period) : std::nullopt;
}

WallTime FrameScheduler::nextPaint(WallTime now) const
{
    const Rate* cap = activeCap();
    return cap && m_anchor ? std::max(now, *m_anchor + cap->timeOf(m_frame + 1) - m_lead) : now;
}

FrameTime FrameScheduler::beginFrame(WallTime now)
{
    if (const Rate* cap = activeCap()) {
        WallTime deadline = m_anchor.value_or(now) + cap->timeOf(++m_frame);
        // A frame that is a little late keeps the grid, and so the rate. After a stall the grid starts anew.
        if (!m_anchor || now + m_lead - deadline > cap->interval()) {
            deadline = now + m_lead;
            m_anchor = deadline;
            m_frame = 0;
        }
        return {.time = std::max(deadline, now + m_usualWork), .lead = m_lead, .deadline = deadline};
    }
    if (!displayPaces() || !m_lastSwap)
        return {.time = now};

    const Nanos lead = m_period * m_refreshesPerFrame;
    const std::int64_t missed = std::max<std::int64_t>((now - m_lastRefresh) / m_period, 0);
    return {.time = m_lastRefresh + m_period * missed + lead, .lead = lead};
}

void FrameScheduler::painted(Nanos work)
{
    const Rate* cap = activeCap();
    if (!cap)
        return;
    m_work.add(work);
    m_usualWork = m_work.median();
    const Nanos wanted = std::min({m_work.fromTop(1) + wakeAllowance, m_usualWork + longestHold, cap->interval()});
    // Once it has settled it moves in small steps, since each one shows as an uneven paint interval.
    const bool settled = m_work.size() > 16 && std::chrono::abs(wanted - m_lead) < 2 * longestHold;
    m_lead = settled ? std::clamp(wanted, m_lead - leadStep / 4, m_lead + leadStep) : wanted;
    m_lead = std::min(m_lead, cap->interval());
}

void FrameScheduler::swapped(WallTime now)
{
    if (m_display != Display::NotAsked) {
        followRefresh(now);
        if (m_lastSwap)
            m_intervals.add(now - *m_lastSwap);
        judgeDisplay(now);
    }
    m_lastSwap = now;
}

void FrameScheduler::followRefresh(WallTime swap)
{
    const std::int64_t refreshes = std::llround(ratio(swap - m_lastRefresh, m_period));
    const Nanos error = swap - (m_lastRefresh + m_period * refreshes);
    if (!m_lastSwap || refreshes < 1 || std::chrono::abs(error) > m_period / 3) {
        m_lastRefresh = swap;
        return;
    }
    m_lastRefresh += m_period * refreshes + error / 8;
    m_period = std::clamp(m_period + error / (128 * refreshes), scaled(m_sync.refresh, 1 - refreshTolerance),
                          scaled(m_sync.refresh, 1 + refreshTolerance));
}

void FrameScheduler::judgeDisplay(WallTime now)
{
    if (m_display == Display::TooSlowToTell && now - m_judgedAt > reprobeAfter) {
        m_display = Display::Probing;
        interrupt();
    }
    if (!m_intervals.isFull() || (m_display != Display::Probing && m_display != Display::Blocks))
        return;

    const double refreshes = ratio(m_intervals.median(), m_sync.refresh);
    m_refreshesPerFrame = std::max<std::int64_t>(std::llround(refreshes), 1);
    m_intervals.clear();
    m_judgedAt = now;
    // Only frames that come too fast prove that the swap does not wait. Slow ones leave an earlier verdict standing.
    if (refreshes < 1 - refreshTolerance)
        m_display = Display::DoesNotBlock;
    else if (std::abs(refreshes - static_cast<double>(m_refreshesPerFrame)) <= refreshTolerance)
        m_display = Display::Blocks;
    else if (m_display == Display::Probing)
        m_display = Display::TooSlowToTell;
}

} // namespace tickwork

#include "framescheduler.h"

namespace tickwork {

namespace {
/// What a thread may lose in waking up to paint.
constexpr Nanos wakeAllowance = 200us;
constexpr Nanos leadStep = 20us;
} // namespace

void FrameScheduler::configure(const Sync& sync)
{
    if (sync == m_sync)
        return;
    if (sync.swapMayBlock != m_sync.swapMayBlock || sync.refresh != m_sync.refresh) {
        m_judge = sync.swapMayBlock ? DisplayJudge(sync.refresh) : DisplayJudge();
        m_grid = RefreshGrid(sync.refresh);
    }
    m_sync = sync;
    interrupt();
}

void FrameScheduler::interrupt()
{
    m_judge.interrupt();
    m_grid.forget();
    m_anchor.reset();
    m_isInsideProbe = false;
}

bool FrameScheduler::displayPaces() const
{
    return m_isInsideProbe || ((display() == Display::Probing || display() == Display::Blocks) && !activeCap());
}

const Rate* FrameScheduler::activeCap() const
{
    const bool leftToDisplay = display() == Display::Probing || (display() == Display::Blocks && !m_sync.alwaysCap);
    return m_sync.cap && !leftToDisplay ? &*m_sync.cap : nullptr;
}

std::optional<Nanos> FrameScheduler::budget() const
{
    if (const Rate* cap = activeCap())
        return display() == Display::Blocks ? std::max(cap->interval(), m_grid.period()) : cap->interval();
    return display() == Display::Blocks ? std::optional(m_grid.period()) : std::nullopt;
}

WallTime FrameScheduler::nextPaint(WallTime now) const
{
    if (m_isInsideProbe)
        return std::max(now, m_judge.earliestStart());
    const Rate* cap = activeCap();
    return cap && m_anchor ? std::max(now, *m_anchor + cap->timeOf(m_frame + 1) - m_lead) : now;
}

FrameTime FrameScheduler::beginFrame(WallTime now)
{
    if (m_work.size() > 0 && m_judge.wantsRepeat(m_work.newest()))
        return {.time = now, .isRepeat = true};
    if (const Rate* cap = activeCap(); cap && !m_isInsideProbe)
        return frameUnderCap(*cap, now);

    const std::optional<std::int64_t> refreshes = m_judge.refreshesPerFrame();
    if (!displayPaces() || !m_grid.last() || !refreshes)
        return {.time = now + m_usualWork, .lead = m_usualWork};
    const Nanos lead = m_grid.period() * *refreshes;
    return {.time = std::max(*m_grid.last() + lead, m_grid.firstFrom(now)), .lead = lead};
}

FrameTime FrameScheduler::frameUnderCap(const Rate& cap, WallTime now)
{
    WallTime deadline = m_anchor.value_or(now) + cap.timeOf(++m_frame);
    // A frame that is a little late keeps the grid, and so the rate. After a stall the grid starts anew.
    if (!m_anchor || now + m_lead - deadline > cap.interval()) {
        deadline = now + m_lead;
        m_anchor = deadline;
        m_frame = 0;
    }
    // Frames that are slower than the cap arrive when they are done.
    return {.time = std::max(deadline, now + m_usualWork), .lead = std::max(m_lead, m_usualWork), .deadline = deadline};
}

void FrameScheduler::painted(Nanos work)
{
    m_work.add(work);
    m_usualWork = m_work.median();
    const Rate* cap = activeCap();
    if (!cap)
        return;
    const Nanos wanted =
        std::min({m_work.fromTop(1) + wakeAllowance, m_usualWork + m_sync.longestHold, cap->interval()});
    // Once it has settled it moves in small steps, since each one shows as an uneven paint interval.
    const bool settled = m_work.size() > 16 && std::chrono::abs(wanted - m_lead) < 2 * m_sync.longestHold;
    m_lead = settled ? std::clamp(wanted, m_lead - leadStep / 4, m_lead + leadStep) : wanted;
    m_lead = std::min(m_lead, cap->interval());
}

void FrameScheduler::swapped(WallTime now)
{
    const bool wasProbing = m_judge.isProbing();
    m_judge.swapped(now);
    m_isInsideProbe = wasProbing && m_judge.isProbing();
    if (display() != Display::Blocks || wasProbing || !m_judge.refreshesPerFrame())
        m_grid.forget();
    m_grid.observe(now);
}

} // namespace tickwork

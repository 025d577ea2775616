#include "framescheduler.h"

#include <utility>

namespace tickwork {

namespace {
/// What a thread may lose in waking up to paint.
constexpr Nanos wakeAllowance = 200us;
constexpr Nanos leadStep = 20us;
/// Under a cap, a quick frame waits at most this long for its deadline. A widget's waits on the GUI thread, which has
/// other work; a direct view can afford to cover slower frames.
constexpr Nanos longestHoldOnGuiThread = 2500us;
constexpr Nanos longestHoldOnFrameThread = 5ms;
constexpr double mostRefreshNoise = 0.05;
/// A frame with no time to spare may spend its start margin on waiting for a tick, but for the first of these, and at
/// most the second.
constexpr Nanos leastForSwap = 500us;
constexpr Nanos mostPatience = 2500us;
/// From a refresh until a GUI thread that waited for it has read its input.
constexpr Nanos timeToReadInput = 1500us;
} // namespace

void FrameScheduler::configure(Sync sync)
{
    const bool isSameDisplay = sync.swapMayBlock == m_sync.swapMayBlock &&
                               std::abs(ratio(sync.refresh, m_sync.refresh) - 1) < mostRefreshNoise;
    const bool isNoisy = std::exchange(m_statedRefresh, sync.refresh) != sync.refresh && isSameDisplay;
    m_steadyRefresh = isNoisy ? m_steadyRefresh + (sync.refresh - m_steadyRefresh) / 32 : sync.refresh;
    if (isSameDisplay)
        sync.refresh = m_sync.refresh;
    if (sync == m_sync)
        return;
    if (!isSameDisplay) {
        m_judge = DisplayJudge(sync.refresh, sync.swapMayBlock);
        m_grid = RefreshGrid(sync.refresh);
        m_margin = StartMargin(sync.refresh, sync.isComposed);
        m_lateLead = 0ns;
    }
    m_sync = sync;
    interrupt();
}

void FrameScheduler::interrupt()
{
    m_judge.interrupt();
    m_grid.forget();
    m_refresh.reset();
    m_mode = Free{};
    chooseMode();
}

void FrameScheduler::chooseMode()
{
    const bool isLeftToDisplay = display() == Display::Blocks || m_judge.wantsFreeFrames();
    if (m_hiddenWatch.isHidden())
        m_mode = Hidden{};
    else if (isLeftToDisplay && !(m_sync.alwaysCap && m_sync.cap))
        m_mode = Paced{};
    else if (!m_sync.cap)
        m_mode = Free{};
    else if (!std::holds_alternative<Capped>(m_mode))
        m_mode = Capped{*m_sync.cap};
}

void FrameScheduler::mayBeSeen(WallTime now)
{
    m_hiddenWatch.mayBeSeen(now);
    if (isHidden())
        interrupt();
}

bool FrameScheduler::isHeldToRefreshAnyway() const
{
    const bool capAllowsMore = !m_sync.cap || m_sync.cap->interval() < m_sync.refresh * 3 / 4;
    return display() == Display::NotAsked && capAllowsMore && m_judge.seemsHeldToRefresh();
}

std::optional<Nanos> FrameScheduler::budget() const
{
    if (const auto* capped = std::get_if<Capped>(&m_mode))
        return std::max(capped->cap.interval(), display() == Display::Blocks ? m_grid.period() : 0ns);
    return display() == Display::Blocks ? std::optional(m_grid.period()) : std::nullopt;
}

bool FrameScheduler::isOnGrid() const
{
    return displayPaces() && m_grid.last() && m_judge.refreshesPerFrame();
}

bool FrameScheduler::keepsUp() const
{
    return display() == Display::Blocks && displayPaces() && !m_judge.wantsFreeFrames() &&
           m_judge.refreshesPerFrame() == 1 && m_usualWork < m_grid.period();
}

bool FrameScheduler::waitsForScreen(Nanos swapTime) const
{
    return m_sync.shownTimes == ShownTimes::Driver && displayPaces() && m_work.size() > 0 &&
           m_work.newest() + swapTime < m_grid.period() * 9 / 10;
}

Nanos FrameScheduler::leadUnderVsync() const
{
    const bool knowsDeadline = m_sync.swapEndsAtRefresh || m_sync.shownTimes != ShownTimes::Swap;
    const Nanos early = m_grid.period() * m_judge.refreshesPerFrame().value_or(1);
    return m_sync.startsLate && knowsDeadline && keepsUp() ? std::min(m_lateLead, early) : early;
}

WallTime FrameScheduler::nextRefresh(WallTime now) const
{
    const Nanos step = m_grid.period() * m_judge.refreshesPerFrame().value_or(1);
    const WallTime next = std::max(*m_grid.last() + step, m_grid.firstFrom(now));
    // Times on screen may come after the next frame has been planned, which must not aim at the same refresh again.
    if (m_refresh && m_sync.shownTimes != ShownTimes::Swap)
        return std::max(next, m_grid.firstFrom(*m_refresh + step - m_grid.period() / 2));
    return next;
}

WallTime FrameScheduler::nextPaint(WallTime now) const
{
    if (isHidden())
        return std::max(now, m_hiddenWatch.nextTry());
    if (const auto* capped = std::get_if<Capped>(&m_mode); capped && capped->anchor)
        return std::max(now, *capped->anchor + capped->cap.timeOf(capped->frame + 1) - m_lead);
    // With nothing to go by but the swap, an early frame starts when that returns.
    if (const Nanos lead = leadUnderVsync();
        isOnGrid() && keepsUp() && (lead < m_grid.period() || m_sync.shownTimes != ShownTimes::Swap))
        return std::max(now, nextRefresh(now) - lead);
    return now;
}

FrameTime FrameScheduler::beginFrame(WallTime now)
{
    if (auto* capped = std::get_if<Capped>(&m_mode))
        return frameUnderCap(*capped, now);
    if (!isOnGrid()) {
        m_refresh.reset();
        return {.time = now + m_usualWork, .lead = m_usualWork};
    }
    const WallTime refresh = nextRefresh(now);
    const Nanos lead = leadUnderVsync();
    const Nanos extra = m_grid.period() * m_margin.extraRefreshes();
    m_refresh = display() == Display::Blocks && !m_judge.wantsFreeFrames() ? std::optional(refresh) : std::nullopt;
    FrameTime frame{.time = refresh + extra, .lead = lead + extra, .refresh = m_refresh};
    if (!keepsUp())
        return frame;
    const bool swapHoldsInput = m_sync.isComposed && m_sync.swapEndsAtRefresh;
    frame.cadence = {frame.time, m_steadyRefresh, false,
                     swapHoldsInput ? std::optional(refresh - m_grid.period() + timeToReadInput) : std::nullopt};
    frame.patience =
        std::max(std::min(m_margin.margin() - leastForSwap, mostPatience), lead - m_margin.margin() - m_usualWork);
    return frame;
}

FrameTime FrameScheduler::frameUnderCap(Capped& capped, WallTime now)
{
    auto& [cap, anchor, frame] = capped;
    WallTime deadline = anchor.value_or(now) + cap.timeOf(++frame);
    m_lateStarts.add(anchor ? now + m_lead - deadline : 0ns);
    // A frame that is a little late keeps the grid, and so the rate. After a stall the grid starts anew.
    if (!anchor || now + m_lead - deadline > cap.interval()) {
        deadline = now + m_lead;
        anchor = deadline;
        frame = 0;
    }
    // Frames that are slower than the cap arrive when they are done.
    const bool keepsToCap = m_usualWork < cap.interval() && m_lateStarts.countAbove(cap.interval() / 4) <= 2 &&
                            display() != Display::Blocks;
    return {.time = std::max(deadline, now + m_usualWork),
            .lead = std::max(m_lead, m_usualWork),
            .deadline = deadline,
            .cadence = keepsToCap ? std::optional(Cadence{deadline, cap.interval(), true}) : std::nullopt,
            .patience = std::max(mostPatience, m_lead - m_usualWork)};
}

void FrameScheduler::shiftDeadlines(Nanos shift)
{
    if (auto* capped = std::get_if<Capped>(&m_mode); capped && capped->anchor)
        *capped->anchor += shift;
}

Nanos FrameScheduler::neededLateLead() const
{
    return std::min(m_work.fromTop(1) + m_margin.margin(), m_grid.period());
}

void FrameScheduler::painted(Nanos work)
{
    m_work.add(work);
    m_usualWork = m_work.median();
    const Nanos slowWork = m_work.fromTop(1);
    // It rises at once, but falls in steps that are too small to show as uneven motion.
    m_lateLead = std::max(neededLateLead(), m_lateLead - 5 * leadStep);
    const auto* capped = std::get_if<Capped>(&m_mode);
    if (!capped)
        return;
    const Nanos longestHold = !m_sync.canHoldSwap ? 0ns
                              : m_sync.isComposed ? longestHoldOnGuiThread
                                                  : longestHoldOnFrameThread;
    const Nanos wanted = std::min({slowWork + wakeAllowance, m_usualWork + longestHold, capped->cap.interval()});
    // Once it has settled it moves in small steps, since each one shows as an uneven paint interval.
    const bool settled = m_work.size() > 16 && std::chrono::abs(wanted - m_lead) < 2 * longestHold;
    m_lead = settled ? std::clamp(wanted, m_lead - leadStep / 4, m_lead + leadStep) : wanted;
    m_lead = std::min(m_lead, capped->cap.interval());
}

void FrameScheduler::swapped(WallTime now, Nanos waited)
{
    const bool wasHidden = isHidden();
    m_hiddenWatch.swapped(now, waited, m_sync.shownTimes == ShownTimes::Driver);
    if (wasHidden || waited >= HiddenWatch::longWait)
        return interrupt();
    m_judge.swapped(now, waited, leadUnderVsync() < m_grid.period());
    if (m_sync.shownTimes == ShownTimes::Swap)
        observe(m_refresh, now);
    chooseMode();
}

void FrameScheduler::shown(std::optional<WallTime> refresh, WallTime time, Nanos delay)
{
    const bool wasHidden = isHidden();
    // A Wayland window is told when it is hidden, and its last frame is then shown only once it is back.
    if (m_sync.shownTimes == ShownTimes::Driver || delay < HiddenWatch::longWait)
        m_hiddenWatch.shown(time, delay);
    if (wasHidden || delay >= HiddenWatch::longWait)
        return interrupt();
    m_judge.shown(time);
    observe(refresh, time);
    chooseMode();
}

void FrameScheduler::observe(std::optional<WallTime> refresh, WallTime time)
{
    // Frames that do not follow the refreshes say nothing about their phase.
    if (!refresh || !displayPaces())
        m_grid.forget();
    m_grid.observe(time);
    if (!refresh || display() != Display::Blocks) {
        m_margin.arrivedUnplanned();
        return;
    }
    m_margin.arrived(time - *refresh, m_work.newest(), m_lateLead - m_work.fromTop(1),
                     m_sync.shownTimes == ShownTimes::Compositor);
    // At once, or the next frame would miss too.
    m_lateLead = std::max(m_lateLead, neededLateLead());
    if (m_margin.takeDoubt() && m_sync.swapEndsAtRefresh)
        m_judge.doubt();
}

} // namespace tickwork

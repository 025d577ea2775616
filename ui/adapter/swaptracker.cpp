#include "swaptracker.h"

#include "timer.h"

namespace tickwork {

void SwapTracker::setLog(std::shared_ptr<SwapQueue> log)
{
    m_log = std::move(log);
    m_pending.clear();
    m_lastCounted.reset();
}

ShownTimes SwapTracker::source() const
{
    const ShownTimes offered = m_times ? m_times->source() : ShownTimes::Swap;
    if (offered == ShownTimes::Desktop && !m_scheduler.displayPaces())
        return ShownTimes::Swap;
    // Without vsync, the X server stamps a frame with the refresh before it.
    return offered == ShownTimes::Driver && !m_swapMayBlock ? ShownTimes::Swap : offered;
}

void SwapTracker::forgetWindow()
{
    m_times.reset();
    m_hasLooked = m_isTimed = false;
    for (Pending& pending : m_pending)
        pending.awaitsTime = false;
    passOn();
}

void SwapTracker::noteRest(bool isHidden)
{
    m_followsOn = false;
    for (Pending& pending : m_pending)
        pending.wasHidden = (std::exchange(pending.isInDoubt, false) && isHidden) || pending.wasHidden;
    passOn();
    m_restsHidden = m_restsHidden || isHidden;
}

void SwapTracker::beforeSwap()
{
    m_isTimed = source() != ShownTimes::Swap;
    // A compositor is asked even before it has ever answered.
    if (m_isTimed || (m_times && m_times->source() == ShownTimes::Swap))
        m_times->beforeSwap(++m_id);
    collect();
}

void SwapTracker::afterSwap(const Swap& swap, const VsyncStatus& vsync)
{
    const bool isTimed = std::exchange(m_isTimed, false);
    const WallTime returned = Timer::now();
    const Nanos waited = returned - swap.called;
    if (m_times)
        m_times->afterSwap(m_screenRate);
    m_vsync = vsync;
    m_vsync.shownTimes = source();
    m_vsync.hasXCompositor = m_hasXCompositor;
    m_vsync.isHeldByCompositor = isHeldByCompositor();

    for (Pending& pending : m_pending)
        pending.isInDoubt = false;
    const bool mayHaveWaited = swap.time && framesMayWait();
    Pending& pending = m_pending.emplace_back(Pending{
        .id = m_id,
        .swap = swap,
        .returned = returned,
        .followsOn = m_followsOn,
        .followsHiding = swap.detail && std::exchange(m_restsHidden, false),
        .awaitsTime = isTimed,
        .isInDoubt = mayHaveWaited && toSeconds(waited) * vsync.refreshRate > 2.5,
        .wasHidden = (swap.time && m_scheduler.isHidden()) || (mayHaveWaited && waited >= HiddenWatch::longWait)});
    if (isTimed && swap.detail)
        pending.swap.detail->shownTimes = source();
    // A picture that Qt has asked for in the middle of a run is no break in it.
    m_followsOn = m_followsOn || swap.time;
    // No swap may follow one that was not paced, so its time cannot be left for then.
    if (isTimed && !m_scheduler.isHidden() && (!swap.time || m_scheduler.waitsForScreen(waited)))
        m_times->waitUntilShown();
    collect();
    lookForTimes();
}

void SwapTracker::lookForTimes()
{
    if (std::optional<WindowTimes> found = m_findTimes && !m_hasLooked ? m_findTimes() : std::nullopt) {
        m_hasLooked = true;
        m_times = std::move(found->times);
        m_hasXCompositor = found->hasXCompositor;
    }
}

void SwapTracker::collect()
{
    while (const std::optional<ScreenTimes::Shown> shown = m_times ? m_times->take() : std::nullopt) {
        for (Pending& pending : m_pending) {
            if (!pending.awaitsTime || pending.id != shown->swap)
                continue;
            pending.awaitsTime = false;
            if (!shown->time)
                continue;
            const Nanos delay = *shown->time - pending.swap.called;
            pending.wasHidden = pending.wasHidden || delay >= HiddenWatch::longWait;
            if (pending.swap.detail)
                pending.swap.detail->shown = shown->time;
            if (pending.swap.time && m_times->source() != ShownTimes::Desktop)
                m_scheduler.shown(pending.swap.time->refresh, *shown->time, delay);
        }
    }
    passOn();
}

void SwapTracker::passOn()
{
    const auto isSettled = [](const Pending& pending) { return !pending.awaitsTime && !pending.isInDoubt; };
    while (!m_pending.empty() && (isSettled(m_pending.front()) || m_pending.size() > mostPending)) {
        const Pending& pending = m_pending.front();
        m_hasBeenHidden = m_hasBeenHidden || pending.followsHiding || pending.wasHidden;
        SwapQueue::Swap record{pending.returned, pending.swap.detail, pending.followsOn && !m_hasBeenHidden};
        if (record.frame && !pending.wasHidden) {
            const WallTime last = std::exchange(m_lastCounted, pending.returned).value_or(pending.returned);
            record.hidden = std::exchange(m_hasBeenHidden, false) ? pending.returned - last : 0ns;
        }
        if (m_log && !pending.wasHidden)
            m_log->add(record, m_vsync);
        m_pending.erase(m_pending.begin());
    }
}

} // namespace tickwork

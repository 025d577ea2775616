#include "swaptracker.h"

#include "timer.h"

#include <QOpenGLContext>
#include <QWindow>

namespace tickwork {

void SwapTracker::setLog(std::shared_ptr<SwapQueue> log)
{
    m_log = std::move(log);
    m_pending.clear();
}

void SwapTracker::forgetWindow()
{
    m_times.reset();
    m_hasLooked = m_isTimed = false;
    for (Pending& pending : m_pending)
        pending.isSettled = true;
    passOn();
}

void SwapTracker::beforeSwap()
{
    m_isTimed = source() != ShownTimes::Swap;
    if (m_times)
        m_times->beforeSwap(++m_id);
    collect();
    m_swapCalled = Timer::now();
}

void SwapTracker::afterSwap(const SwapQueue::Swap& swap, const std::optional<FrameTime>& frame,
                            const VsyncStatus& vsync)
{
    const bool isTimed = std::exchange(m_isTimed, false);
    m_vsync = vsync;
    Pending& pending = m_pending.emplace_back(Pending{m_id, swap, frame, !isTimed});
    if (isTimed && pending.swap.frame)
        pending.swap.frame->shownTimes = source();
    // No swap may follow one that was not paced, so its time cannot be left for then.
    if (isTimed && (!frame || m_scheduler.waitsForScreen(swap.returned - m_swapCalled)))
        m_times->waitUntilShown();
    collect();

    QOpenGLContext* context = QOpenGLContext::currentContext();
    if (m_hasLooked || !context || context->surface()->surfaceClass() != QSurface::Window)
        return;
    m_hasLooked = true;
    m_times = os::driverTimes(*context);
    if (!m_times)
        m_times = os::compositorTimes(*static_cast<QWindow*>(context->surface()));
}

void SwapTracker::collect()
{
    while (const std::optional<ScreenTimes::Shown> shown = m_times ? m_times->take() : std::nullopt) {
        for (Pending& pending : m_pending) {
            if (pending.isSettled || pending.id != shown->swap)
                continue;
            pending.isSettled = true;
            if (pending.swap.frame)
                pending.swap.frame->shown = shown->time;
            if (pending.frame && shown->time)
                m_scheduler.shown(pending.frame->refresh, *shown->time);
        }
    }
    passOn();
}

void SwapTracker::passOn()
{
    while (!m_pending.empty() && (m_pending.front().isSettled || m_pending.size() > mostPending)) {
        if (m_log)
            m_log->add(m_pending.front().swap, m_vsync);
        m_pending.erase(m_pending.begin());
    }
}

} // namespace tickwork

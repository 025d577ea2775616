#include "framedriver.h"

#include "explanations.h"
#include "swapmethod.h"
#include "timer.h"
#include "viewpoint.h"

namespace tickwork {

FrameDriver::FrameDriver(const Ties& ties, FindWindowTimes findTimes) : m_ties(ties), m_tracker(m_scheduler, findTimes)
{
}

void FrameDriver::takeOrders()
{
    Orders newest = m_ties.mailbox.with([](const auto& mailbox) { return mailbox.orders; });
    const Orders before = std::exchange(m_orders, std::move(newest));
    if (m_orders.frames != before.frames) {
        m_reader.reset();
        if (m_orders.frames)
            m_reader.emplace(m_orders.frames);
        rest();
    }
    if (m_orders.log != before.log)
        m_tracker.setLog(m_orders.log);
    if (m_orders.settings != before.settings)
        configureScheduler();
}

double FrameDriver::refreshRate() const
{
    return m_tracker.reportedRate().value_or(shape().refreshRate);
}

void FrameDriver::configureScheduler()
{
    m_tracker.setSwapMayBlock(m_sync.swapMayBlock);
    m_tracker.setScreenRate(shape().refreshRate);
    const LoopSettings& settings = m_orders.settings;
    const bool isOurs = m_ties.kind != ViewKind::Host;
    m_scheduler.configure({.swapMayBlock = m_sync.swapMayBlock,
                           .alwaysCap = !settings.vsync && settings.fpsCap,
                           .cap = VsyncStatus{.control = m_sync.control, .refreshRate = refreshRate()}.capFor(settings),
                           .refresh = scaled(1s, 1 / std::max(refreshRate(), 10.0)),
                           .isComposed = shape().isComposed,
                           .startsLate = isOurs && settings.frameStart == FrameStart::Late,
                           .shownTimes = m_tracker.sourceForPacing(),
                           .swapEndsAtRefresh = os::swapMethod() != os::SwapMethod::FrameCallback,
                           .canHoldSwap = isOurs});
}

FrameDriver::Revision FrameDriver::revision() const
{
    return {m_orders.revision, m_orders.frames ? m_orders.frames->state().revision : 0};
}

bool FrameDriver::isAnimating() const
{
    const FrameSource::State state = m_orders.frames ? m_orders.frames->state() : FrameSource::State{};
    return (state.isRunning || (state.isCoasting && m_isBehind)) && shape().canBeSeen;
}

bool FrameDriver::wantsFrame()
{
    takeOrders();
    return isAnimating() || (shape().canBeSeen && m_shown != revision());
}

bool FrameDriver::mayWaitForBufferAfter(const Frame& frame) const
{
    return frame.isPaced && (frame.time.deadline || m_scheduler.displayPaces()) && m_tracker.framesMayWait() &&
           m_tracker.sourceForPacing() == ShownTimes::Swap;
}

void FrameDriver::forgetPlan()
{
    m_awaitedSince.reset();
    m_planned.reset();
    m_scheduler.interrupt();
    if (m_reader)
        m_reader->interrupt();
}

void FrameDriver::rest()
{
    forgetPlan();
    const bool isRunning = m_orders.frames && m_orders.frames->state().isRunning;
    m_tracker.noteRest(isRunning && !shape().canBeSeen);
}

std::optional<WallTime> FrameDriver::nextStart()
{
    takeOrders();
    m_tracker.collect();
    const WallTime now = Timer::now();
    // A window that is known to be hidden needs no guessing, and will say when it is back.
    if (m_ties.mailbox.with([](Mailbox& mailbox) { return std::exchange(mailbox.mayBeSeen, false); }) ||
        !shape().canBeSeen)
        m_scheduler.mayBeSeen(now);
    if (isAnimating()) {
        const WallTime start = m_scheduler.nextPaint(now);
        // A start that has already passed stays on record as the plan, which shows how late the frame began.
        if (!m_planned || start > now || *m_planned > now)
            m_planned = start;
        return start;
    }
    rest();
    return shape().canBeSeen && m_shown != revision() ? std::optional(now) : std::nullopt;
}

FrameDriver::Frame FrameDriver::beginUnasked() const
{
    const WallTime now = Timer::now();
    return {.time = {.time = now + m_lastLead, .lead = m_lastLead, .mayCoast = false}, .planned = now, .start = now};
}

FrameDriver::Frame FrameDriver::begin()
{
    Frame frame = beginUnasked();
    frame.time.mayCoast = true;
    frame.isPaced = isAnimating();
    if (frame.isPaced) {
        frame.time = m_scheduler.beginFrame(frame.start);
        frame.planned = std::exchange(m_planned, std::nullopt).value_or(frame.start);
        m_lastLead = frame.time.lead;
        if (m_orders.log)
            alignTicks(frame);
    }
    return frame;
}

void FrameDriver::alignTicks(Frame& frame)
{
    const TickAligner::Plan plan = m_reader.value().align(frame.time);
    m_scheduler.shiftDeadlines(plan.deadlineShift);
    frame.time.moment = plan.moment;
    if (m_orders.frames->state().isRunning)
        frame.isInStep = plan.isInStep;
    // A wait for the tick is not the frame's work. As such it would lengthen the lead, and so the next wait.
    const WallTime now = Timer::now();
    frame.planned += now - std::exchange(frame.start, now);
}

FrameDriver::Frame FrameDriver::beginWith(const Frame& other)
{
    Frame frame = beginUnasked();
    frame.time = {.time = other.time.time, .lead = other.time.lead, .moment = other.time.moment};
    return frame;
}

bool FrameDriver::isTimed(const Frame& frame) const
{
    return shape().isComposed || frame.time.deadline || (frame.isPaced && m_scheduler.displayPaces());
}

std::optional<FrameReader::Picture> FrameDriver::read(Frame& frame)
{
    takeOrders();
    std::optional<FrameReader::Picture> picture =
        m_reader ? m_reader->read(frame.time, m_orders.settings.interpolation) : std::nullopt;
    m_isBehind = picture && !picture->isNewest;
    frame.detail = picture ? std::optional(picture->detail) : std::nullopt;
    return picture;
}

void FrameDriver::release(const Frame& frame, const Scene& scene, const Camera& camera)
{
    const bool isFlatScene = isFlat(scene, camera);
    const Nanos hitch = m_ties.mailbox.with([&](Mailbox& mailbox) {
        mailbox.camera = camera;
        mailbox.isFlat = isFlatScene;
        mailbox.capturesPointer = scene.capturesPointer;
        return frame.isPaced ? std::exchange(mailbox.hitch, 0ns) : 0ns;
    });
    if (m_reader)
        m_reader->release();
    if (frame.isPaced)
        Timer::work(randomCost(m_orders.settings.frameCost, m_costs) + hitch);
}

void FrameDriver::notePainted(Frame& frame, WallTime time) const
{
    if (!frame.detail)
        return;
    frame.detail->isInStep = frame.isInStep;
    frame.detail->planned = frame.planned;
    frame.detail->start = frame.start;
    frame.detail->painted = time;
    frame.detail->budget = frame.isPaced ? m_scheduler.budget() : std::nullopt;
}

/// Painting starts early enough for a slow frame, and a quick one waits here, so that swaps are even however much the
/// work varies.
void FrameDriver::beforeSwap(Frame& frame)
{
    noteWork(frame, Timer::now());
    if (frame.time.deadline)
        m_hold.waitUntil(*frame.time.deadline, TickWait::Precise);
    m_tracker.beforeSwap();
    noteSwap(frame, Timer::now());
}

void FrameDriver::noteSwapCalled(Frame& frame, WallTime time)
{
    notePainted(frame, time);
    noteWork(frame, time);
    noteSwap(frame, time);
}

void FrameDriver::noteWork(const Frame& frame, WallTime end)
{
    if (frame.isPaced)
        m_scheduler.painted(end - std::min(frame.planned, frame.start));
}

void FrameDriver::noteSwap(Frame& frame, WallTime called)
{
    frame.swapCalled = called;
    if (!frame.detail)
        return;
    frame.detail->swapCalled = called;
    frame.detail->swapIsComposing =
        shape().isComposed && !m_scheduler.displayPaces() && !m_tracker.isHeldByCompositor();
}

void FrameDriver::finish(const Frame& frame)
{
    m_swapsLeftOut = 0;
    if (frame.detail && m_orders.frames)
        m_orders.frames->noteShown();
    m_tracker.afterSwap({.detail = frame.detail,
                         .time = frame.isPaced ? std::optional(frame.time) : std::nullopt,
                         .called = frame.swapCalled},
                        {m_sync.control, m_scheduler.display(), refreshRate()});
    if (frame.isPaced) {
        m_awaitedSince = frame.swapCalled;
        if (!m_sync.needsRequests || !m_scheduler.displayPaces())
            refreshed();
    }
    m_sync = m_ties.surface.applyVsync(m_orders.settings.vsync);
    configureScheduler();
}

void FrameDriver::finishUnswapped(const Frame& frame)
{
    m_tracker.noteRest(false);
    if (frame.isPaced)
        m_scheduler.swapped(Timer::now(), 0ns);
    // A few are normal while a window is being hidden or made anew.
    constexpr int tooMany = 20;
    if (++m_swapsLeftOut == tooMany)
        warn(Explanations::windowDoesNotSwap());
    if (m_swapsLeftOut >= tooMany && m_orders.log)
        m_orders.log->setVsync({.windowSwaps = false});
}

void FrameDriver::refreshed()
{
    if (const std::optional<WallTime> since = std::exchange(m_awaitedSince, std::nullopt)) {
        const WallTime now = Timer::now();
        m_scheduler.swapped(now, now - *since);
    }
}

void FrameDriver::discardPicture()
{
    m_shown.reset();
    forgetPlan();
}

void FrameDriver::warn(const QString& message)
{
    m_ties.mailbox.with([&](auto& mailbox) { mailbox.warnings << message; });
    m_ties.warned.ring();
}

} // namespace tickwork

#include "framedriver.h"

#include "explanations.h"
#include "glformat.h"
#include "globject.h"
#include "gpuwait.h"
#include "swapinterval.h"
#include "timer.h"

namespace tickwork {

FrameDriver::FrameDriver(Surface& surface, Guarded<Mailbox>& mailbox, Doorbell::Button warned)
    : m_surface(surface), m_mailbox(mailbox), m_warned(std::move(warned))
{
}

void FrameDriver::takeOrders()
{
    Orders newest = m_mailbox.with([](const auto& mailbox) { return mailbox.orders; });
    const Orders before = std::exchange(m_orders, std::move(newest));
    if (m_orders.frames != before.frames) {
        m_reader.reset();
        if (m_orders.frames)
            m_reader.emplace(m_orders.frames);
        rest();
    }
    if (m_orders.frames != before.frames || m_orders.split != before.split) {
        m_leftReader.reset();
        if (m_orders.frames && m_orders.split != Split::None)
            m_leftReader.emplace(m_orders.frames);
    }
    if (m_orders.log != before.log)
        m_tracker.setLog(m_orders.log);
    if (m_orders.settings != before.settings)
        configureScheduler();
}

double FrameDriver::refreshRate() const
{
    return m_tracker.reportedRate().value_or(m_surface.shape().refreshRate);
}

void FrameDriver::configureScheduler()
{
    m_tracker.setSwapMayBlock(m_sync.swapMayBlock);
    m_tracker.setScreenRate(m_surface.shape().refreshRate);
    m_scheduler.configure({.swapMayBlock = m_sync.swapMayBlock,
                           .alwaysCap = !m_orders.settings.vsync,
                           .cap = m_orders.settings.fpsCap,
                           .refresh = scaled(1s, 1 / std::max(refreshRate(), 10.0)),
                           .isComposed = m_surface.shape().isComposed,
                           .startsLate = m_orders.settings.frameStart == FrameStart::Late,
                           .shownTimes = m_tracker.sourceForPacing(),
                           .swapEndsAtRefresh = os::swapMethod() != os::SwapMethod::FrameCallback});
}

FrameDriver::Revision FrameDriver::revision() const
{
    return {m_orders.revision, m_orders.frames ? m_orders.frames->state().revision : 0};
}

bool FrameDriver::isAnimating() const
{
    const FrameSource::State state = m_orders.frames ? m_orders.frames->state() : FrameSource::State{};
    return (state.isRunning || (state.isCoasting && m_isBehind)) && m_surface.shape().canBeSeen;
}

bool FrameDriver::mayWaitForBufferAfter(const Frame& frame) const
{
    return frame.isPaced && (frame.time.deadline || m_scheduler.displayPaces()) && m_tracker.framesMayWait() &&
           m_tracker.sourceForPacing() == ShownTimes::Swap;
}

void FrameDriver::rest()
{
    m_awaitedSince.reset();
    m_planned.reset();
    m_scheduler.interrupt();
    if (m_reader)
        m_reader->interrupt();
    const bool isRunning = m_orders.frames && m_orders.frames->state().isRunning;
    m_tracker.noteRest(isRunning && !m_surface.shape().canBeSeen);
}

std::optional<WallTime> FrameDriver::nextStart()
{
    takeOrders();
    m_tracker.collect();
    const WallTime now = Timer::now();
    // A window that is known to be hidden needs no guessing, and will say when it is back.
    if (m_mailbox.with([](Mailbox& mailbox) { return std::exchange(mailbox.mayBeSeen, false); }) ||
        !m_surface.shape().canBeSeen)
        m_scheduler.mayBeSeen(now);
    if (isAnimating()) {
        const WallTime start = m_scheduler.nextPaint(now);
        // A start that has already passed stays on record as the plan, which shows how late the frame began.
        if (!m_planned || start > now || *m_planned > now)
            m_planned = start;
        return start;
    }
    rest();
    return m_surface.shape().canBeSeen && m_shown != revision() ? std::optional(now) : std::nullopt;
}

FrameDriver::Frame FrameDriver::beginUnasked() const
{
    const WallTime now = Timer::now();
    return {.time = {now + m_lastLead, m_lastLead}, .planned = now, .start = now};
}

FrameDriver::Frame FrameDriver::begin()
{
    Frame frame = beginUnasked();
    frame.isOwn = true;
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
    frame.isOwn = true;
    frame.time = {.time = other.time.time, .lead = other.time.lead, .moment = other.time.moment};
    return frame;
}

std::optional<FrameDetail> FrameDriver::draw(const FrameTime& frame, bool mayCoast)
{
    if (!canDrawWith(*QOpenGLContext::currentContext())) {
        warnOfOldGl();
        return std::nullopt;
    }
    if (auto renderer = m_mailbox.with([](auto& mailbox) { return std::exchange(mailbox.renderer, std::nullopt); });
        renderer)
        m_canvas.setRenderer(std::move(*renderer));

    // A picture that is asked for in a pause, such as a screenshot, is of the newest tick at once.
    const bool blends =
        m_orders.settings.interpolation && (mayCoast || (m_reader && m_orders.frames->state().isRunning));
    const auto read = [&](std::optional<FrameReader>& reader, bool interpolate, bool usePrediction) {
        return reader ? reader->read(frame, interpolate, usePrediction) : std::nullopt;
    };
    const auto picture = read(m_reader, blends, true);
    const bool leftBlends = blends && m_orders.split != Split::Interpolation;
    const auto left = read(m_leftReader, leftBlends, false);
    m_isBehind = picture && !picture->isNewest;
    const BlendedScene shown = picture ? BlendedScene(*picture) : BlendedScene{m_emptyScene};
    const Scene& scene = shown.scene;
    const auto cameraOf = [this](const Scene& drawn) {
        return m_orders.camera->from(drawn.camera, [this](const QString& message) { warn(message); });
    };
    const Camera camera = cameraOf(scene);
    m_mailbox.with([&](Mailbox& mailbox) {
        mailbox.camera = camera;
        mailbox.isFlat = isFlat(scene, camera);
        mailbox.capturesPointer = scene.capturesPointer;
    });
    const Surface::Shape shape = m_surface.shape();
    const Canvas::Target target{shape.size, shape.pixelRatio, m_orders.settings.multisampling};
    const Notes& notes = *m_orders.notes;
    const bool isEmpty = picture && scene.batches().empty() && scene.texts().empty() && scene.polylines().empty();
    const Canvas::Pane pane{shown, isEmpty ? notes.overEmptyScene : notes.usual, camera};
    if (const auto failure =
            left ? m_canvas.drawSplit({*left, notes.leftHalf, cameraOf(left->scene)}, pane, m_orders.orbit, target)
                 : m_canvas.draw(pane, m_orders.orbit, target)) {
        warn(*failure);
        // The built-in renderer has yet to paint.
        m_shown.reset();
    }
    if (left) {
        m_isBehind = m_isBehind || !left->isNewest;
        m_leftReader->release();
    }
    if (!picture)
        return std::nullopt;
    m_reader->release();
    return picture->detail;
}

void FrameDriver::paint(Frame& frame)
{
    takeOrders();
    if (frame.isOwn)
        m_shown = revision();
    frame.detail = draw(frame.time, frame.isOwn && isAnimating());
    if (frame.isPaced) {
        const Nanos hitch = m_mailbox.with([](Mailbox& mailbox) { return std::exchange(mailbox.hitch, 0ns); });
        Timer::work(randomCost(m_orders.settings.frameCost, m_costs) + hitch);
    }
    // GL only queues the work. Where its length decides something, it is waited for.
    if (m_surface.shape().isComposed || frame.time.deadline || (frame.isPaced && m_scheduler.displayPaces()))
        waitForGpu(m_hold);
    if (!frame.detail)
        return;
    frame.detail->isInStep = frame.isInStep;
    frame.detail->planned = frame.planned;
    frame.detail->start = frame.start;
    frame.detail->painted = Timer::now();
    frame.detail->budget = frame.isPaced ? m_scheduler.budget() : std::nullopt;
}

void FrameDriver::paintScreenshot()
{
    takeOrders();
    draw(beginUnasked().time, false);
}

/// Painting starts early enough for a slow frame, and a quick one waits here, so that swaps are even however much the
/// work varies.
void FrameDriver::beforeSwap(Frame& frame)
{
    if (frame.isPaced)
        m_scheduler.painted(Timer::now() - std::min(frame.planned, frame.start));
    if (frame.time.deadline)
        m_hold.waitUntil(*frame.time.deadline, TickWait::Precise);
    m_tracker.beforeSwap();
    frame.swapCalled = Timer::now();
    if (!frame.detail)
        return;
    frame.detail->swapCalled = frame.swapCalled;
    frame.detail->swapIsComposing =
        m_surface.shape().isComposed && !m_scheduler.displayPaces() && !m_tracker.isHeldByCompositor();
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
    m_sync = m_surface.applyVsync(m_orders.settings.vsync);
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
    rest();
}

void FrameDriver::warnOfOldGl()
{
    if (!std::exchange(m_hasWarnedOfOldGl, true))
        warn(QObject::tr("The view needs OpenGL 3.3 or OpenGL ES 3.0, which this graphics driver does not offer."));
}

void FrameDriver::warn(const QString& message)
{
    m_mailbox.with([&](auto& mailbox) { mailbox.warnings << message; });
    m_warned.ring();
}

} // namespace tickwork

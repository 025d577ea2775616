#include "framedriver.h"

#include "cost.h"
#include "explanations.h"
#include "globject.h"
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
        m_unswapped.reset();
        rest();
    }
    if (m_orders.frames != before.frames || m_orders.split != before.split) {
        m_leftReader.reset();
        if (m_orders.frames && m_orders.split != Presentation::Split::None)
            m_leftReader.emplace(m_orders.frames);
    }
    if (m_orders.log != before.log)
        m_tracker.setLog(m_orders.log);
    if (m_orders.settings != before.settings)
        configureScheduler();
}

void FrameDriver::configureScheduler()
{
    m_scheduler.configure({.swapMayBlock = m_sync.swapMayBlock,
                           .alwaysCap = !m_orders.settings.vsync,
                           .cap = m_orders.settings.fpsCap,
                           .refresh = scaled(1s, 1 / std::max(m_surface.shape().refreshRate, 10.0)),
                           .isComposed = m_surface.kind() == ViewKind::Widget,
                           .startsLate = m_orders.settings.frameStart == FrameStart::Late,
                           .shownTimes = m_tracker.source(),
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

void FrameDriver::rest()
{
    m_isPaced = m_followsOn = m_awaitsRefresh = false;
    m_planned.reset();
    m_scheduler.interrupt();
}

std::optional<WallTime> FrameDriver::nextStart()
{
    takeOrders();
    m_tracker.collect();
    const WallTime now = Timer::now();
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

bool FrameDriver::startFrame()
{
    m_start = Timer::now();
    m_isStarted = true;
    m_isPaced = isAnimating();
    if (!m_isPaced)
        return true;
    const FrameTime frame = m_scheduler.beginFrame(m_start);
    m_followsProbe = m_followsProbe || frame.isRepeat;
    m_frame = frame;
    m_isStarted = !frame.isRepeat;
    return m_isStarted;
}

std::optional<FrameDetail> FrameDriver::draw(const FrameTime& frame, bool mayCoast)
{
    const QOpenGLContext& context = *QOpenGLContext::currentContext();
    if (context.isOpenGLES() || context.format().version() < std::pair(3, 3)) {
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
    const bool leftBlends = blends && m_orders.split != Presentation::Split::Interpolation;
    const auto left = read(m_leftReader, leftBlends, false);
    m_isBehind = picture && !picture->isNewest;
    const Scene& scene = picture ? picture->scene : m_emptyScene;
    m_mailbox.with([&](auto& mailbox) { mailbox.camera = scene.camera; });
    const Surface::Shape shape = m_surface.shape();
    const Canvas::Target target{shape.size, shape.pixelRatio, m_orders.settings.multisampling};
    const Notes& notes = *m_orders.notes;
    const bool isEmpty = picture && scene.batches().empty() && scene.texts().empty();
    const Canvas::Pane pane{scene, isEmpty ? notes.overEmptyScene : notes.usual};
    if (const auto failure = left ? m_canvas.drawSplit({left->scene, notes.leftHalf}, pane, m_orders.orbit, target)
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

void FrameDriver::paint()
{
    takeOrders();
    if (!m_isPaced)
        m_start = Timer::now();
    // Qt may ask for a picture at any time, even between a frame's paint and its swap. That is no frame to the host,
    // which is owed one for each new scene.
    const bool isFrame = std::exchange(m_isStarted, false);
    if (isFrame)
        m_shown = revision();
    m_unswapped = draw(m_isPaced ? m_frame : FrameTime{m_start + m_frame.lead, m_frame.lead}, m_isPaced && isFrame);
    if (m_isPaced) {
        const Nanos hitch = m_mailbox.with([](auto& mailbox) { return std::exchange(mailbox.hitch, 0ns); });
        Timer::work(randomCost(m_orders.settings.frameCost, m_costs) + hitch);
    }
    // GL only queues the work. Where its length decides something, it is waited for.
    if (m_surface.kind() == ViewKind::Widget ||
        (m_isPaced && (m_frame.deadline || m_scheduler.isProbing() || m_scheduler.displayPaces())))
        gl().glFinish();
    if (!m_unswapped)
        return;
    m_unswapped->planned = m_isPaced ? m_planned.value_or(m_start) : m_start;
    m_unswapped->start = m_start;
    m_unswapped->painted = Timer::now();
    m_unswapped->budget = m_isPaced ? m_scheduler.budget() : std::nullopt;
    m_unswapped->followsProbe = std::exchange(m_followsProbe, false);
}

void FrameDriver::paintScreenshot()
{
    takeOrders();
    draw({Timer::now() + m_frame.lead, m_frame.lead}, false);
}

/// Painting starts early enough for a slow frame, and a quick one waits here, so that swaps are even however much the
/// work varies.
void FrameDriver::holdSwap()
{
    if (m_isPaced && !m_frame.isRepeat)
        m_scheduler.painted(Timer::now() - std::min(m_planned.value_or(m_start), m_start));
    if (m_isPaced && m_frame.deadline)
        m_hold.waitUntil(*m_frame.deadline, TickWait::Precise);
    m_tracker.beforeSwap();
    if (!m_unswapped)
        return;
    m_unswapped->swapCalled = Timer::now();
    m_unswapped->swapIsComposing = m_surface.kind() == ViewKind::Widget && !m_scheduler.displayPaces();
}

void FrameDriver::swapped()
{
    const SwapQueue::Swap swap{Timer::now(), std::exchange(m_unswapped, std::nullopt), m_followsOn};
    const bool wasPaced = std::exchange(m_isPaced, false);
    m_swapsLeftOut = 0;
    if (swap.frame) {
        m_followsOn = wasPaced || m_planned;
        m_orders.frames->noteShown();
    }
    m_tracker.afterSwap(swap, wasPaced ? std::optional(m_frame) : std::nullopt,
                        {m_sync.control, m_scheduler.display(), m_surface.shape().refreshRate, m_tracker.source()});
    if (wasPaced) {
        m_planned.reset();
        m_awaitsRefresh = m_sync.needsRequests && (m_scheduler.displayPaces() || m_scheduler.isProbing());
        if (!m_awaitsRefresh)
            m_scheduler.swapped(Timer::now());
    }
    m_sync = m_surface.applyVsync(m_orders.settings.vsync);
    configureScheduler();
}

void FrameDriver::notSwapped()
{
    m_unswapped.reset();
    m_followsOn = false;
    m_planned.reset();
    if (std::exchange(m_isPaced, false))
        m_scheduler.swapped(Timer::now());
    // A few are normal while a window is being hidden or made anew.
    constexpr int tooMany = 20;
    if (++m_swapsLeftOut == tooMany)
        warn(Explanations::windowDoesNotSwap());
    if (m_swapsLeftOut >= tooMany && m_orders.log)
        m_orders.log->setVsync({.windowSwaps = false});
}

void FrameDriver::refreshed()
{
    if (std::exchange(m_awaitsRefresh, false))
        m_scheduler.swapped(Timer::now());
}

void FrameDriver::abandonFrame()
{
    m_unswapped.reset();
    m_shown.reset();
    rest();
}

void FrameDriver::warnOfOldGl()
{
    if (!std::exchange(m_hasWarnedOfOldGl, true))
        warn(QObject::tr("The view needs OpenGL 3.3, which this graphics driver does not offer."));
}

void FrameDriver::warn(const QString& message)
{
    m_mailbox.with([&](auto& mailbox) { mailbox.warnings << message; });
    m_warned.ring();
}

} // namespace tickwork

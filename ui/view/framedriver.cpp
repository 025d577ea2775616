#include "framedriver.h"

#include "globject.h"
#include "system.h"
#include "timer.h"

#include <QOpenGLWidget>
#include <QScreen>
#include <QWindow>

namespace tickwork {

namespace {
/// A frame that is this overdue will not come: its window was hidden, moved or made anew meanwhile.
constexpr Nanos frameGivenUp = 250ms;
} // namespace

FrameDriver::FrameDriver(QOpenGLWidget& view, EngineCore& core, std::function<void()> paint)
    : m_view(view), m_core(core), m_paint(std::move(paint))
{
    os::sharpenTimers();
    core.meter().attachView(this);
    connect(&view, &QOpenGLWidget::aboutToCompose, this, &FrameDriver::holdSwap);
    connect(&view, &QOpenGLWidget::frameSwapped, this, &FrameDriver::frameSwapped);
    connect(&core, &EngineCore::polled, this, &FrameDriver::checkProgress);
    connect(&core, &EngineCore::runStarted, this, [this] {
        m_unswapped.reset();
        rest();
    });
    connect(&core, &EngineCore::loopChanged, this, [this] {
        if (!isAnimating())
            rest();
        // A new cap applies to the frame that is being waited for, which at 1 FPS is a long way off.
        if (m_phase == Phase::Resting || (m_phase == Phase::Waiting && m_planned - Timer::now() > 50ms))
            m_view.update();
    });
}

FrameDriver::~FrameDriver()
{
    m_core.meter().detachView(this);
    if (m_windowSync)
        m_windowSync->forget(this);
}

bool FrameDriver::isAnimating() const
{
    const QWindow* window = m_view.window()->windowHandle();
    return m_view.isVisible() && window && window->isExposed() && !m_view.window()->isMinimized() &&
           m_core.status().stepper.clock().running;
}

void FrameDriver::rest()
{
    m_phase = Phase::Resting;
    m_followsOn = false;
    m_scheduler.interrupt();
}

void FrameDriver::scheduleNext()
{
    if (!isAnimating()) {
        rest();
        return;
    }
    m_phase = Phase::Waiting;
    m_planned = m_scheduler.nextPaint(Timer::now());
    if (m_sync.needsRequests && m_windowSync && m_scheduler.displayPaces())
        m_windowSync->requestRefresh();
    else
        m_pacer.wakeAt(m_planned);
}

void FrameDriver::startFrame()
{
    if (m_phase != Phase::Waiting)
        return;
    if (!isAnimating()) {
        rest();
        return;
    }
    m_phase = Phase::Painting;
    m_paint();
}

FrameTime FrameDriver::beginPaint()
{
    m_start = Timer::now();
    if (m_phase != Phase::Painting)
        return {.time = m_start + m_frame.lead, .lead = m_frame.lead};
    m_frame = m_scheduler.beginFrame(m_start);
    return m_frame;
}

void FrameDriver::endPaint(const std::optional<FrameDetail>& shown)
{
    const bool scheduled = m_phase == Phase::Painting;
    if (scheduled)
        m_phase = Phase::Composing;
    m_unswapped = shown;
    if (!m_unswapped)
        return;
    m_unswapped->planned = scheduled ? m_planned : m_start;
    m_unswapped->start = m_start;
    m_unswapped->painted = Timer::now();
    m_unswapped->budget = scheduled ? m_scheduler.budget() : std::nullopt;
}

/// Painting starts early enough for a slow frame, and a quick one waits here, so that swaps are even however much the
/// work varies.
void FrameDriver::holdSwap()
{
    if (m_phase != Phase::Composing || !m_frame.deadline)
        return;
    m_view.makeCurrent();
    gl().glFinish();
    const WallTime ready = Timer::now();
    if (m_unswapped)
        m_unswapped->painted = ready;
    m_scheduler.painted(ready - m_start);
    m_hold.waitUntil(*m_frame.deadline, TickWait::Precise);
}

void FrameDriver::frameSwapped()
{
    const WallTime now = Timer::now();
    const bool scheduled = m_phase == Phase::Composing;
    if (scheduled)
        m_scheduler.swapped(now);
    applySync();
    m_core.meter().addSwap(this, {m_sync.control, m_scheduler.display(), m_view.screen()->refreshRate()});
    if (const auto shown = std::exchange(m_unswapped, std::nullopt)) {
        m_core.startClock();
        m_core.meter().addFrame(this, now, *shown, std::exchange(m_followsOn, scheduled || m_phase == Phase::Waiting));
    }
    if (m_phase != Phase::Waiting || m_scheduler.nextPaint(now) < m_planned)
        scheduleNext();
}

void FrameDriver::applySync()
{
    QWindow* window = m_view.window()->windowHandle();
    if (!window)
        return;
    if (!m_windowSync || m_windowSync->parent() != window) {
        if (m_windowSync) {
            m_windowSync->forget(this);
            m_windowSync->disconnect(this);
        }
        m_windowSync = &WindowSync::of(*window);
        connect(m_windowSync, &WindowSync::refreshDue, this, [this] {
            if (!m_sync.needsRequests || !m_scheduler.displayPaces())
                return;
            m_planned = Timer::now();
            startFrame();
        });
    }
    const LoopSettings& settings = m_core.settings();
    m_sync = m_windowSync->apply(this, settings.vsync);
    const double refreshRate = std::max(m_view.screen()->refreshRate(), 10.0);
    m_scheduler.configure({.swapMayBlock = m_sync.swapMayBlock,
                           .alwaysCap = !settings.vsync,
                           .cap = settings.fpsCap,
                           .refresh = scaled(1s, 1 / refreshRate)});
}

void FrameDriver::checkProgress()
{
    if (!isAnimating()) {
        rest();
    } else if (m_phase == Phase::Resting) {
        scheduleNext();
    } else if (m_phase != Phase::Waiting && Timer::now() - m_start > frameGivenUp) {
        m_view.update();
    } else if (m_phase == Phase::Waiting && Timer::now() - m_planned > frameGivenUp) {
        m_pacer.wakeAt(m_planned);
    }
}

} // namespace tickwork

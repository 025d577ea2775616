#include "framethread.h"

#include "globject.h"
#include "glsetup.h"
#include "gpuwait.h"
#include "system.h"
#include "timer.h"

#include <QImage>
#include <QOpenGLFramebufferObject>
#include <QWindow>

namespace tickwork {

namespace {
/// A window that cannot be drawn on is tried again after this long.
constexpr Nanos retryAfter = 500ms;

/// Or a compositor would show what is behind the view wherever a renderer has left some alpha.
void makeOpaque()
{
    gl().glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_TRUE);
    gl().glClearColor(0, 0, 0, 1);
    gl().glClear(GL_COLOR_BUFFER_BIT);
    gl().glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
}
} // namespace

FrameThread::FrameThread(const QSurfaceFormat& format, Doorbell::Button starting, Doorbell::Button swapped)
    : m_starting(std::move(starting)), m_swapped(std::move(swapped)), m_format(format)
{
    m_offscreen.setFormat(m_format);
    m_offscreen.create();
}

void FrameThread::start(std::unique_ptr<GlFrameDriver> driver)
{
    m_driver = std::move(driver);
    if (QOpenGLContext::supportsThreadedOpenGL() && !qEnvironmentVariableIsSet("TICKWORK_NO_FRAME_THREAD"))
        m_thread.emplace(QStringLiteral("FRAME_THREAD"), [this] { run(); });
    else
        m_pacer.emplace([this] { passOnGuiThread(); });
}

void FrameThread::wake()
{
    m_pacer ? m_pacer->wakeAt(Timer::now()) : m_waiter.wake();
}

void FrameThread::stop()
{
    call([this] {
        releaseContext();
        m_driver.reset();
    });
    if (m_thread)
        m_thread->join();
    m_thread.reset();
    m_pacer.reset();
}

void FrameThread::call(std::function<void()> function)
{
    if (!m_thread)
        return function();
    std::packaged_task<void()> task(std::move(function));
    const std::future<void> done = task.get_future();
    m_call.exchange(std::move(task));
    wake();
    done.wait();
}

void FrameThread::setWindow(QWindow* window)
{
    call([this, window] { m_window = window; });
}

void FrameThread::setShape(const Shape& shape)
{
    const Shape before = m_shape.exchange(shape);
    if (before.canBeSeen == shape.canBeSeen)
        return;
    if (!shape.canBeSeen) {
        call([this] {
            m_driver->forgetWindow();
            if (m_context)
                m_context->doneCurrent();
        });
    } else if (os::mustWaitForGlSetUp()) {
        call([this] {
            if (m_window)
                makeCurrent(*m_window);
        });
    }
}

QImage FrameThread::screenshot()
{
    QImage picture;
    call([&] {
        if (!makeCurrent(m_offscreen))
            return;
        QOpenGLFramebufferObject target(shape().size.expandedTo({1, 1}),
                                        QOpenGLFramebufferObject::CombinedDepthStencil);
        target.bind();
        m_driver->paintScreenshot();
        picture = target.toImage();
        target.release();
    });
    return picture;
}

void FrameThread::run()
{
    os::sharpenTimers();
    while (m_driver) {
        if (std::packaged_task<void()> task = m_call.exchange({}); task.valid())
            task();
        else if (const std::optional<WallTime> start = m_driver->nextStart(); !start)
            m_waiter.waitForWake();
        else if (m_waiter.waitUntil(*start, TickWait::Sleep)) {
            announceFrame();
            if (!drawFrame())
                m_waiter.waitUntil(Timer::now() + retryAfter, TickWait::Sleep);
        }
    }
}

void FrameThread::announceFrame()
{
    m_driver->noteAsked();
    m_starting.ring();
}

void FrameThread::passOnGuiThread()
{
    if (std::exchange(m_isAnnounced, false) && shape().canBeSeen)
        // The moment in between lets the thread's other events through.
        return m_pacer->wakeAt(drawFrame() ? Timer::now() + 200us : Timer::now() + retryAfter);
    const std::optional<WallTime> start = m_driver->nextStart();
    if (!start)
        return;
    // The frame is drawn in the next pass, by which time the host has heard of it.
    m_isAnnounced = *start <= Timer::now();
    if (m_isAnnounced)
        announceFrame();
    m_pacer->wakeAt(*start);
}

bool FrameThread::drawFrame()
{
    // Where the interval cannot be set, it comes from the context's format.
    if (m_context && os::swapMethod() != os::SwapMethod::Interval &&
        (m_context->format().swapInterval() > 0) != m_driver->wantsVsync())
        releaseContext();
    FrameDriver::Frame frame = m_driver->begin();
    if (!m_window || !makeCurrent(*m_window)) {
        m_driver->discardPicture();
        return false;
    }
    const bool bufferFits = std::exchange(m_bufferSize, std::nullopt).value_or(shape().size) == shape().size;
    gl().glBindFramebuffer(GL_FRAMEBUFFER, m_context->defaultFramebufferObject());
    m_driver->paint(frame);
    if (m_format.hasAlpha())
        makeOpaque();
    m_driver->beforeSwap(frame);
    m_context->swapBuffers(m_window);
    if (m_driver->mayWaitForBufferAfter(frame) && os::swapMethod() == os::SwapMethod::Interval)
        takeNextBuffer();
    m_driver->finish(frame);
    if (!bufferFits && !frame.isPaced)
        m_driver->discardPicture();
    m_swapped.ring();
    return true;
}

/// Many drivers return from a swap at once, and wait for the display only when the next frame needs a buffer, where
/// that would look like slow painting. Clearing one pixel makes the wait part of the swap.
void FrameThread::takeNextBuffer()
{
    if (!makeCurrent(*m_window))
        return;
    gl().glBindFramebuffer(GL_FRAMEBUFFER, m_context->defaultFramebufferObject());
    gl().glEnable(GL_SCISSOR_TEST);
    gl().glScissor(0, 0, 1, 1);
    gl().glClear(GL_COLOR_BUFFER_BIT);
    gl().glDisable(GL_SCISSOR_TEST);
    // The wait may be the GPU's, or that of a thread in the driver.
    waitForGpu(m_naps);
    m_bufferSize = shape().size;
}

bool FrameThread::makeCurrent(QSurface& surface)
{
    if (!m_context) {
        QSurfaceFormat format = m_format;
        format.setSwapInterval(m_driver->wantsVsync() ? 1 : 0);
        m_context = std::make_unique<QOpenGLContext>();
        m_context->setFormat(format);
        if (!m_context->create())
            m_driver->warnOfOldGl();
    }
    return m_context->isValid() && m_context->makeCurrent(&surface);
}

void FrameThread::releaseContext()
{
    if (m_context && makeCurrent(m_offscreen)) {
        m_driver->releaseGl();
        m_context->doneCurrent();
    }
    m_context.reset();
}

Surface::Sync FrameThread::applyVsync(bool wanted)
{
    if (os::swapMethod() != os::SwapMethod::Interval)
        return {VsyncStatus::Control::Live, m_context->format().swapInterval() > 0};
    return m_swapControl.set(*m_context, wanted ? 1 : 0) ? Sync{VsyncStatus::Control::Live, wanted}
                                                         : Sync{VsyncStatus::Control::Unavailable, false};
}

} // namespace tickwork

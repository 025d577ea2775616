#include "framethread.h"

#include "globject.h"
#include "system.h"
#include "timer.h"

#include <QImage>
#include <QWindow>

namespace tickwork {

namespace {
/// A window that cannot be drawn on is tried again after this long.
constexpr Nanos retryAfter = 500ms;
} // namespace

FrameThread::FrameThread(const QSurfaceFormat& format, Doorbell::Button swapped)
    : m_swapped(std::move(swapped)), m_format(format)
{
    m_offscreen.setFormat(m_format);
    m_offscreen.create();
}

void FrameThread::start(std::unique_ptr<FrameDriver> driver)
{
    m_driver = std::move(driver);
    m_thread.emplace(QStringLiteral("FRAME_THREAD"), [this] { run(); });
}

void FrameThread::stop()
{
    call([this] {
        releaseContext();
        m_driver.reset();
    });
    m_thread->join();
    m_thread.reset();
}

void FrameThread::call(std::function<void()> function)
{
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
    if (!before.canBeSeen || shape.canBeSeen)
        return;
    call([this] {
        m_driver->forgetWindow();
        if (m_context)
            m_context->doneCurrent();
    });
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
        else if (m_waiter.waitUntil(*start, TickWait::Sleep))
            drawFrame();
    }
}

void FrameThread::drawFrame()
{
    // Where the interval cannot be set, it comes from the context's format.
    if (m_context && os::swapMethod() != os::SwapMethod::Interval &&
        (m_context->format().swapInterval() > 0) != m_driver->wantsVsync())
        releaseContext();
    const bool paints = m_driver->startFrame();
    if (!m_window || !makeCurrent(*m_window)) {
        m_driver->abandonFrame();
        m_waiter.waitUntil(Timer::now() + retryAfter, TickWait::Sleep);
        return;
    }
    if (paints || !m_kept) {
        gl().glBindFramebuffer(GL_FRAMEBUFFER, m_context->defaultFramebufferObject());
        m_driver->paint();
        keepPicture();
    } else {
        repeatPicture();
    }
    m_driver->holdSwap();
    m_context->swapBuffers(m_window);
    m_driver->swapped();
    m_swapped.ring();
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
        m_kept.reset();
        m_driver->releaseGl();
        m_context->doneCurrent();
    }
    m_context.reset();
}

/// A swap leaves the back buffer undefined, so showing a picture twice takes a copy of it.
void FrameThread::keepPicture()
{
    if (!m_driver->scheduler().isProbing()) {
        m_kept.reset();
        return;
    }
    const QRect all({}, shape().size.expandedTo({1, 1}));
    if (!m_kept || m_kept->size() != all.size())
        m_kept = std::make_unique<QOpenGLFramebufferObject>(all.size());
    QOpenGLFramebufferObject::blitFramebuffer(m_kept.get(), all, nullptr, all);
}

void FrameThread::repeatPicture()
{
    QOpenGLFramebufferObject::blitFramebuffer(nullptr, {{}, shape().size}, m_kept.get(), {{}, m_kept->size()});
}

Surface::Sync FrameThread::applyVsync(bool wanted)
{
    if (os::swapMethod() != os::SwapMethod::Interval)
        return {VsyncStatus::Control::Live, m_context->format().swapInterval() > 0};
    return m_swapControl.set(*m_context, wanted ? 1 : 0) ? Sync{VsyncStatus::Control::Live, wanted}
                                                         : Sync{VsyncStatus::Control::Unavailable, false};
}

} // namespace tickwork

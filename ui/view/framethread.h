#pragma once

#include "glframedriver.h"
#include "pacer.h"
#include "swapinterval.h"
#include "workerthread.h"

#include <QOffscreenSurface>

#include <future>

class QWindow;

namespace tickwork {

/// A native window as a Surface, and the FRAME_THREAD that waits, blends, draws and swaps for it. That thread owns the
/// GL context, and touches no widget. The public calls are for the GUI thread.
///
/// Where the driver cannot draw on another thread, all the same work is done on the GUI thread.
class FrameThread final : public Surface {
public:
    /// `starting` is rung before each frame, and `swapped` after it.
    FrameThread(const QSurfaceFormat& format, Doorbell::Button starting, Doorbell::Button swapped);

    void start(std::unique_ptr<GlFrameDriver> driver);
    /// Returns once the thread has freed its GL objects and its driver, and has ended.
    void stop();
    /// The window to draw on, which has the format that was given. It may be null.
    void setWindow(QWindow* window);
    /// If the window can no longer be seen, this returns only once the thread has let go of it. On Windows
    /// it also waits for the thread to take a window that has come into sight.
    void setShape(const Shape& shape);
    QImage screenshot();
    const QSurfaceFormat& format() const { return m_format; }

    bool hasOwnThread() const { return m_thread.has_value(); }

    Shape shape() const override { return m_shape.copy(); }
    Sync applyVsync(bool wanted) override;
    void wake() override;

private:
    /// Runs a function on the frame thread, between two frames, and waits for it.
    void call(std::function<void()> function);

    void run();
    void passOnGuiThread();
    void announceFrame();
    /// False if the window cannot be drawn on.
    bool drawFrame();
    bool makeCurrent(QSurface& surface);
    void releaseContext();
    void takeNextBuffer();

    QOffscreenSurface m_offscreen;
    Doorbell::Button m_starting;
    Doorbell::Button m_swapped;
    Guarded<Shape> m_shape;
    Guarded<std::packaged_task<void()>> m_call;
    Waiter m_waiter;
    /// Apart from that one, so that a nap swallows no wake.
    Waiter m_naps;
    std::optional<WorkerThread> m_thread;
    /// In place of the thread.
    std::optional<Pacer> m_pacer;
    bool m_isAnnounced = false;

    /// The rest belongs to the frame thread.
    const QSurfaceFormat m_format;
    QWindow* m_window = nullptr;
    std::unique_ptr<GlFrameDriver> m_driver;
    std::unique_ptr<QOpenGLContext> m_context;
    /// The window's size when the buffer for the next frame was taken, if that has been done.
    std::optional<QSize> m_bufferSize;
    os::SwapControl m_swapControl;
};

} // namespace tickwork

#pragma once

#include "enginecore.h"
#include "pacer.h"
#include "windowsync.h"

#include <QPointer>

class QOpenGLWidget;

namespace tickwork {

/// Keeps a view's frames coming: it asks the FrameScheduler when, and reports each swap to it and to the engine.
/// Frames rest while the game is paused or the view cannot be seen. It lasts while one view shows one engine.
class FrameDriver : public QObject {
public:
    /// `paint` must paint the view at once, and ask for its window to be composed.
    FrameDriver(QOpenGLWidget& view, EngineCore& core, std::function<void()> paint);
    ~FrameDriver() override;

    /// Brackets every paint, also those that Qt asks for by itself.
    FrameTime beginPaint();
    /// `shown` is empty if there was no scene yet.
    void endPaint(const std::optional<FrameDetail>& shown);

private:
    enum class Phase { Resting, Waiting, Painting, Composing };

    bool isAnimating() const;
    void scheduleNext();
    void startFrame();
    void holdSwap();
    void frameSwapped();
    void applySync();
    void checkProgress();
    void rest();

    QOpenGLWidget& m_view;
    EngineCore& m_core;
    std::function<void()> m_paint;
    FrameScheduler m_scheduler;
    Pacer m_pacer{[this] { startFrame(); }};
    Waiter m_hold;
    QPointer<WindowSync> m_windowSync;
    WindowSync::Result m_sync;

    Phase m_phase = Phase::Resting;
    WallTime m_planned{};
    WallTime m_start{};
    FrameTime m_frame;
    std::optional<FrameDetail> m_unswapped;
    bool m_followsOn = false;
};

} // namespace tickwork

#pragma once

#include <tickwork/sceneview.h>

#include <QWidget>

namespace tickwork {

/// A SceneView that draws on a native surface from a thread of its own, named FRAME_THREAD. Its frames are steadier
/// than a GameView's, cost less, and go on while the GUI thread is busy. In return, no widget can be laid over it. Keep
/// QOpenGLWidgets out of its window, or Qt composes that after all.
///
/// Its Renderer is called and destroyed on the frame thread. The GUI thread waits for that thread to hide, grab or
/// destroy the view, so a renderer must never wait for the GUI thread.
class DirectView : public QWidget, public SceneView {
    Q_OBJECT

public:
    /// With a null engine it stays black until `setEngine`.
    explicit DirectView(GameEngine* engine = nullptr, QWidget* parent = nullptr);
    /// For Qt Designer; call `setEngine` later.
    explicit DirectView(QWidget* parent) : DirectView(nullptr, parent) {}
    ~DirectView() override;

    QImage grabFramebuffer() override;
    /// 600 by 480.
    QSize sizeHint() const override;

public Q_SLOTS:
    /// Undoes the viewer's orbit, pan and zoom.
    void resetCamera() override;

Q_SIGNALS:
    /// A frame is on its way to the screen. This comes on the GUI thread, which the frame
    /// does not wait for. If that is busy it comes late, and only once for all the frames that it missed.
    void frameStarting();
    /// A frame has been swapped. It comes as `frameStarting` does.
    void frameSwapped();

protected:
    /// Sends the game its input. An override must call this one.
    bool event(QEvent* event) override;
    /// Draws the picture only when the widget is being grabbed.
    void paintEvent(QPaintEvent* event) override;

private:
    GlViewBinding& viewBinding() const override;

    class Private;
    std::unique_ptr<Private> d;
};

} // namespace tickwork

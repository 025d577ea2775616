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
    explicit DirectView(GameEngine* engine = nullptr, QWidget* parent = nullptr);
    /// For Qt Designer; call `setEngine` later.
    explicit DirectView(QWidget* parent) : DirectView(nullptr, parent) {}
    ~DirectView() override;

    QImage grabFramebuffer() override;
    QSize sizeHint() const override;

public Q_SLOTS:
    void resetCamera() override;

Q_SIGNALS:
    /// A frame is on its way to the screen; it has been swapped. Both come on the GUI thread, which the frame does not
    /// wait for. If that is busy they come late, and only once for all the frames that it missed.
    void frameStarting();
    void frameSwapped();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    GlViewBinding& viewBinding() const override;

    class Private;
    std::unique_ptr<Private> d;
};

} // namespace tickwork

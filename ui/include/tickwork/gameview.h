#pragma once

#include <tickwork/sceneview.h>

#include <QOpenGLWidget>

namespace tickwork {

/// The usual SceneView: a widget that mixes with others, and draws on the GUI thread.
class GameView : public QOpenGLWidget, public SceneView {
    Q_OBJECT

public:
    /// With a null engine it stays black until `setEngine`.
    explicit GameView(GameEngine* engine = nullptr, QWidget* parent = nullptr);
    /// For Qt Designer; call `setEngine` later.
    explicit GameView(QWidget* parent) : GameView(nullptr, parent) {}
    ~GameView() override;

    /// Call it before the QApplication is made. macOS needs that, and elsewhere it is optional. It lets vsync be
    /// switched off on Wayland, and lets a view keep its GL objects when it moves to another window. It changes the
    /// application's default surface format.
    static void prepareApplication();

    QImage grabFramebuffer() override;
    /// 600 by 480.
    QSize sizeHint() const override;

public Q_SLOTS:
    /// Undoes the viewer's orbit, pan and zoom.
    void resetCamera() override;

Q_SIGNALS:
    /// A frame is on its way to the screen, and has not been swapped. Any repaint in this window costs a swap of its
    /// own, which disturbs the frames, unless it is asked for from here.
    void frameStarting();

protected:
    /// Sends the game its input. An override must call this one.
    bool event(QEvent* event) override;
    /// An override must call this one.
    void resizeEvent(QResizeEvent* event) override;
    /// An override must call this one. To paint over the game, override `paintGL` instead.
    void paintEvent(QPaintEvent* event) override;
    /// An override must call this one.
    void initializeGL() override;
    /// Draws the frame. To paint over it with a QPainter, override this and call it first.
    void paintGL() override;

private:
    GlViewBinding& viewBinding() const override;

    class Private;
    std::unique_ptr<Private> d;
};

} // namespace tickwork

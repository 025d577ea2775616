#pragma once

#include <tickwork/sceneview.h>

#include <QOpenGLWidget>

namespace tickwork {

/// The usual SceneView: a widget that mixes with others, and draws on the GUI thread.
class GameView : public QOpenGLWidget, public SceneView {
    Q_OBJECT

public:
    explicit GameView(GameEngine* engine = nullptr, QWidget* parent = nullptr);
    /// For Qt Designer; call `setEngine` later.
    explicit GameView(QWidget* parent) : GameView(nullptr, parent) {}
    ~GameView() override;

    /// Optional, before the QApplication is made. It lets vsync be switched off on Wayland, and lets a view keep its GL
    /// objects when it moves to another window. It changes the application's default surface format.
    static void prepareApplication();

    QImage grabFramebuffer() override;
    QSize sizeHint() const override;

public Q_SLOTS:
    void resetCamera() override;

Q_SIGNALS:
    /// A frame is on its way to the screen, and has not been swapped. Any repaint in this window costs a swap of its
    /// own, which disturbs the frames, unless it is asked for from here.
    void frameStarting();

protected:
    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void initializeGL() override;
    void paintGL() override;

private:
    GlViewBinding& viewBinding() const override;

    class Private;
    std::unique_ptr<Private> d;
};

} // namespace tickwork

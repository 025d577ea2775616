#pragma once

#include <tickwork/gameengine.h>
#include <tickwork/renderer.h>

#include <QOpenGLWidget>

#include <memory>

namespace tickwork {

/// Shows an engine's game and sends it the keyboard and pointer. Lives on the GUI thread. It does not own the engine,
/// and either may be destroyed first.
class GameView : public QOpenGLWidget {
    Q_OBJECT

public:
    explicit GameView(GameEngine* engine = nullptr, QWidget* parent = nullptr);
    /// For Qt Designer; call `setEngine` later.
    explicit GameView(QWidget* parent) : GameView(nullptr, parent) {}
    ~GameView() override;

    /// Optional, before the QApplication is made. It lets vsync be switched off on Wayland, and lets a view keep its GL
    /// objects when it moves to another window. It changes the application's default surface format.
    static void prepareApplication();

    GameEngine* engine() const;
    void setEngine(GameEngine* engine);
    /// Null brings back the built-in renderer, as does an exception from this one.
    void setRenderer(std::unique_ptr<Renderer> renderer);
    /// Gives this view a camera of its own, made from the game's for each frame. Labels, clicks, `rayAt` and `pick`
    /// follow it, and the game never learns of it. Empty brings back the game's, as does an exception. Call this again
    /// to show a change in a pause.
    void setCamera(std::function<Camera(const Camera& ofTheGame)> camera);

    /// What lies under a point of this widget, through the camera as the viewer has turned it.
    Ray rayAt(QPointF place) const;
    std::optional<Hit> pick(QPointF place) const;

    QSize sizeHint() const override;

public Q_SLOTS:
    /// Undoes the viewer's orbit, pan and zoom.
    void resetCamera();

Q_SIGNALS:
    /// A frame is on its way. Any repaint in this window costs a swap of its own, which disturbs the frames, unless it
    /// is asked for from here.
    void frameStarting();

protected:
    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void initializeGL() override;
    void paintGL() override;

private:
    friend class ViewExtras;
    class Private;
    std::unique_ptr<Private> d;
};

} // namespace tickwork

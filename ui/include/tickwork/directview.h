#pragma once

#include <tickwork/gameengine.h>
#include <tickwork/renderer.h>

#include <QWidget>

#include <memory>

namespace tickwork {

/// Used like a GameView, but it draws on a native surface from a thread of its own, named FRAME_THREAD. Its frames are
/// steadier, cost less, and go on while the GUI thread is busy. In return, no widget can be laid over it, and its
/// Renderer is called and destroyed on that thread. Keep QOpenGLWidgets out of its window, or Qt composes that after
/// all.
///
/// The view itself lives on the GUI thread. It does not own the engine, and either may be destroyed first.
class DirectView : public QWidget {
    Q_OBJECT

public:
    explicit DirectView(GameEngine* engine = nullptr, QWidget* parent = nullptr);
    /// For Qt Designer; call `setEngine` later.
    explicit DirectView(QWidget* parent) : DirectView(nullptr, parent) {}
    ~DirectView() override;

    GameEngine* engine() const;
    void setEngine(GameEngine* engine);
    /// Null brings back the built-in renderer, as does an exception from this one. The GUI thread waits for the frame
    /// thread to hide, grab or destroy the view, so a renderer must never wait for the GUI thread.
    void setRenderer(std::unique_ptr<Renderer> renderer);
    /// What the view shows now, in device pixels. Null if there is no OpenGL.
    QImage grabFramebuffer();
    /// Gives this view a camera of its own, made from the game's for each frame. Labels, clicks, `rayAt` and `pick`
    /// follow it, and the game never learns of it. Empty brings back the game's, as does an exception. Call this again
    /// to show a change in a pause. It is called on the frame thread too, so it should capture values and no widgets.
    void setCamera(std::function<Camera(const Camera& ofTheGame)> camera);

    /// What lies under a point of this widget, through the camera as the viewer has turned it.
    Ray rayAt(QPointF place) const;
    std::optional<Hit> pick(QPointF place) const;

    QSize sizeHint() const override;

public Q_SLOTS:
    /// Undoes the viewer's orbit, pan and zoom.
    void resetCamera();

Q_SIGNALS:
    /// Both come on the GUI thread after a frame's swap, and only once for all the frames that it was too busy to hear
    /// of. They are there so that the same code can follow either view.
    void frameStarting();
    void frameSwapped();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    friend class ViewExtras;
    class Private;
    std::unique_ptr<Private> d;
};

} // namespace tickwork

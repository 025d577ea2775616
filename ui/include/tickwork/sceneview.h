#pragma once

#include <tickwork/gameengine.h>
#include <tickwork/renderer.h>

#include <QImage>
#include <QPointF>

#include <memory>

class QWidget;

namespace tickwork {

class GlViewBinding;

/// What a GameView and a DirectView have in common. Each draws an engine's scenes with OpenGL, and sends it the
/// keyboard and pointer. It lives on the GUI thread. It does not own the engine, and either may be destroyed first.
class SceneView {
public:
    SceneView(const SceneView&) = delete;
    SceneView& operator=(const SceneView&) = delete;
    virtual ~SceneView() = default;

    /// The view itself, for a layout.
    QWidget& asWidget() const;
    /// Null if it has none.
    GameEngine* engine() const;
    /// Shows this engine from now on, and sends it the input. Null shows nothing.
    void setEngine(GameEngine* engine);
    /// Null brings back the built-in renderer, as does an exception from this one.
    void setRenderer(std::unique_ptr<Renderer> renderer);
    /// Gives this view a camera of its own, made from the game's for each frame. Labels, clicks, `rayAt` and `pick`
    /// follow it, and the game never learns of it. Empty brings back the game's, as does an exception. Call this again
    /// to show a change in a pause. A DirectView calls it on its frame thread too, so capture values and no widgets.
    void setCamera(std::function<Camera(const Camera& ofTheGame)> camera);
    /// Undoes the viewer's orbit, pan and zoom.
    virtual void resetCamera() = 0;
    /// What the view shows now, in device pixels. Null if there is no OpenGL.
    virtual QImage grabFramebuffer() = 0;

    /// What lies under a point of this widget, through the camera as the viewer has turned it.
    Ray rayAt(QPointF place) const;
    /// The nearest object under a point of this widget, if there is one.
    std::optional<Hit> pick(QPointF place) const;

protected:
    SceneView() = default;

private:
    friend class ViewHost;
    virtual GlViewBinding& viewBinding() const = 0;
};

} // namespace tickwork

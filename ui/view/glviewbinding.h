#pragma once

#include "glframedriver.h"
#include "presentation.h"
#include "viewbinding.h"

namespace tickwork {

/// The ViewBinding of a GameView or a DirectView, which also says how to draw: the renderer, the camera and the
/// captions.
class GlViewBinding final : public ViewBinding {
public:
    GlViewBinding(ViewKind kind, Surface& surface);
    /// Showing the pointer again sends the view an event, which must find this whole.
    ~GlViewBinding() override { input().capture.update(false); }

    /// Call it once the view can handle events.
    void setView(QWidget& view);
    /// A driver that takes its orders from here. It must go before this does.
    std::unique_ptr<GlFrameDriver> makeDriver() { return std::make_unique<GlFrameDriver>(ties(), m_styleMailbox); }

    void setRenderer(std::unique_ptr<Renderer> renderer);
    void setCamera(ViewCamera::Function camera);
    void resetCamera();
    void present(const Presentation& presentation);
    Orbit orbit() const { return input().orbit; }
    void repaint() override;
    /// For a widget's `event`. `base` is the base class's handler, which also gets what goes to the game, so that a
    /// subclass's own handlers are called.
    bool handleWith(QEvent& event, const std::function<bool()>& base);

    Ray rayAt(QPointF place);
    std::optional<Hit> pick(QPointF place);

private:
    void showNewGame() override;
    float captionScale() const;
    void writeNotes();
    Camera cameraOf(const Scene& scene);

    Presentation m_presentation;
    float m_captionScale = 1;
    GlFrameDriver::Style m_style;
    Guarded<GlFrameDriver::StyleMailbox> m_styleMailbox;
};

} // namespace tickwork

#pragma once

#include <tickwork/scene.h>

#include <glm/mat4x4.hpp>

#include <memory>

namespace tickwork {

/// What to draw. Valid during `Renderer::render` only.
struct RenderFrame {
    const Scene& scene; ///< Already blended: the earlier tick's objects, on their way to the later one's places.
    /// The scene's camera, or the view's own, with the viewer's orbit, pan and zoom applied.
    glm::mat4 view{1};
    glm::mat4 projection{1}; ///< Goes with `view`, and fits the view's shape.
    int width = 0;           ///< Device pixels.
    int height = 0;          ///< Device pixels.
    int multisampling = 0;   ///< As in `LoopSettings`.
    /// Where this frame lies between the earlier scene, at 0, and the later one, at 1.
    float blend = 1;
    /// The earlier scene, with what it published, so that you can blend state of your own. `scene` has what the later
    /// one published. Null if there is nothing to blend, as in a first frame or a pause.
    const Scene* previous = nullptr;
    /// Device pixels to a logical one.
    float pixelRatio = 1;
};

/// Draws scenes with OpenGL 3.3 core or, on a system without that, OpenGL ES 3.0. In a GameView it lives on the GUI
/// thread, and in a DirectView on that view's frame thread. The view's context is current in all three calls.
///
/// This class is the built-in renderer. To replace it, override the calls. To draw over it, also call its `render`
/// first: that leaves the scene's colour and depth in the framebuffer, and the depth test on.
class Renderer {
public:
    Renderer();
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;
    virtual ~Renderer();

    /// Before the first frame in each context. A GameView may get a new context when it moves to another window, and a
    /// DirectView when vsync is switched.
    virtual void init() {}
    /// The view's framebuffer and viewport are set. It stores sRGB values as they are written. You need restore no
    /// state, and may rely on none from the frame before.
    virtual void render(const RenderFrame& frame);
    /// Before each context goes: free what `init` made.
    virtual void cleanup();

private:
    class BuiltIn;
    std::unique_ptr<BuiltIn> m_builtIn;
};

} // namespace tickwork

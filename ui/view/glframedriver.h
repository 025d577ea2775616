#pragma once

#include "canvas.h"
#include "framedriver.h"
#include "look.h"
#include "viewcamera.h"

namespace tickwork {

/// The FrameDriver of a GameView or a DirectView, which also draws each scene with OpenGL.
class GlFrameDriver : public FrameDriver {
public:
    /// The view's own texts, which are drawn over the game's.
    struct Notes {
        std::vector<Text> usual;
        std::vector<Text> overEmptyScene;
        std::vector<Text> leftHalf;
    };
    /// How to draw, as the GUI thread last said.
    struct Style {
        Orbit orbit;
        std::shared_ptr<ViewCamera> camera = std::make_shared<ViewCamera>();
        std::shared_ptr<const Notes> notes = std::make_shared<const Notes>();
        Split split = Split::None;
    };
    struct StyleMailbox {
        Style style;
        /// The driver takes it. Null means the built-in one.
        std::optional<std::unique_ptr<Renderer>> renderer;
    };

    GlFrameDriver(const Ties& ties, Guarded<StyleMailbox>& styleMailbox);

    /// Draws into the bound framebuffer, in place of `read` and `release`.
    void paint(Frame& frame);
    /// Likewise, for a picture that is no frame.
    void paintScreenshot();
    /// Frees all GL objects. Their context must be current.
    void releaseGl() { m_canvas.release(); }
    /// Only the first call gives a warning.
    void warnOfOldGl();

private:
    void draw(Frame& frame);
    std::optional<FrameReader::Picture> readLeftHalf(const Frame& frame, Split split);

    Guarded<StyleMailbox>& m_styleMailbox;
    /// For the left half of a split view, and the source that it reads.
    std::optional<FrameReader> m_leftReader;
    const FrameSource* m_leftSource = nullptr;
    Split m_split = Split::None;
    Canvas m_canvas;
    const Scene m_emptyScene;
    bool m_hasWarnedOfOldGl = false;
};

} // namespace tickwork

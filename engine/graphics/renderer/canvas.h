#pragma once

#include "sceneblender.h"
#include "textoverlay.h"
#include "viewpoint.h"

#include <tickwork/renderer.h>

#include <QCoreApplication>
#include <QOpenGLFramebufferObject>

#include <optional>

namespace tickwork {

/// Puts a scene on the bound framebuffer: a Renderer's picture, then the text. It sees the renderer through the coming
/// and going of contexts. Its context must be current in every call but `setRenderer`.
class Canvas {
    Q_DECLARE_TR_FUNCTIONS(Canvas)

public:
    struct Target {
        QSize size; ///< Device pixels.
        double pixelRatio = 1;
        int multisampling = 0;
    };

    struct Pane {
        BlendedScene shown;
        /// The view's own texts.
        std::span<const Text> notes;
        /// In place of the scene's.
        std::optional<Camera> camera{};
    };

    /// Takes effect at the next `draw`. Null means the built-in one.
    void setRenderer(std::unique_ptr<Renderer> renderer);
    /// Returns a warning if the renderer threw. The built-in one then takes its place or, if that was it, is not tried
    /// again until the next `setRenderer`.
    std::optional<QString> draw(const Pane& pane, const Orbit& orbit, const Target& target);
    /// Likewise, with each pane in one half of the target.
    std::optional<QString> drawSplit(const Pane& left, const Pane& right, const Orbit& orbit, const Target& target);
    /// Frees all GL objects. The next `draw` makes them again.
    void release();

private:
    std::optional<QString> drawPane(const Pane& pane, const Orbit& orbit, const Target& target,
                                    std::optional<TextOverlay>& text);
    void releaseRenderer();

    std::unique_ptr<Renderer> m_renderer = std::make_unique<Renderer>();
    std::unique_ptr<Renderer> m_nextRenderer;
    bool m_isBuiltIn = true;
    bool m_hasGivenUp = false;
    bool m_initialised = false;
    std::optional<TextOverlay> m_text;
    std::optional<TextOverlay> m_leftText;
    /// Each half is drawn here first, since a Renderer may clear all of its framebuffer.
    std::optional<QOpenGLFramebufferObject> m_half;
};

} // namespace tickwork

#pragma once

#include "globject.h"

#include <tickwork/renderer.h>

#include <QRect>

#include <deque>

namespace tickwork {

/// Draws text over a finished frame. Qt shapes each text into a texture, again only when that text changes.
class TextOverlay {
public:
    static constexpr std::size_t mostTexts = 1024;

    /// `notes` are the view's own texts, which make way for the game's.
    void draw(const RenderFrame& frame, std::span<const Text> notes, double pixelRatio);

private:
    struct Label {
        Text text;
        QSize viewSize;
        double pixelRatio = 0;
        QSize size;
        /// Where it was last drawn, unless it is pinned to the scene.
        QRect box;
        GlTexture texture;
    };

    static void refresh(Label& label, const Text& text, QSize viewSize, double pixelRatio);

    std::deque<Label> m_labels;
    std::unique_ptr<QOpenGLShaderProgram> m_program;
    GlVertexArray m_array;
};

} // namespace tickwork

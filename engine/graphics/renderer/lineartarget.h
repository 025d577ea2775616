#pragma once

#include "globject.h"

#include <QOpenGLFramebufferObject>

namespace tickwork {

/// An sRGB framebuffer, in which translucent colours and samples mix as light does. A widget's own framebuffer would
/// mix the encoded values, which darkens them.
class LinearTarget {
public:
    /// Draws go here from now on.
    void begin(QSize size, int samples);
    /// Copies colour and depth to the framebuffer that was bound before, and binds that again.
    void end();

private:
    void resize(QSize size, int samples);

    QSize m_size;
    int m_samples = 0;
    GlTexture m_color;
    GlTexture m_depth;
    GlFramebuffer m_plain;
    /// With samples, drawing goes here first.
    std::unique_ptr<QOpenGLFramebufferObject> m_sampled;
    std::unique_ptr<QOpenGLShaderProgram> m_copy;
    GlVertexArray m_array;
    GLint m_destination = 0;
};

} // namespace tickwork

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
    std::unique_ptr<QOpenGLFramebufferObject> m_target;
    std::unique_ptr<QOpenGLFramebufferObject> m_resolved;
    int m_samples = 0;
    GLint m_destination = 0;
};

} // namespace tickwork

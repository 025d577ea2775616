#include "lineartarget.h"

namespace tickwork {

void LinearTarget::resize(QSize size, int samples)
{
    m_size = size;
    m_samples = samples;
    gl().glBindFramebuffer(GL_FRAMEBUFFER, m_plain.name());
    const auto attach = [&](const GlTexture& texture, GLenum attachment, GLint stored, GLenum format, GLenum type) {
        gl().glBindTexture(GL_TEXTURE_2D, texture.name());
        gl().glTexImage2D(GL_TEXTURE_2D, 0, stored, size.width(), size.height(), 0, format, type, nullptr);
        gl().glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
        gl().glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
        gl().glFramebufferTexture2D(GL_FRAMEBUFFER, attachment, GL_TEXTURE_2D, texture.name(), 0);
    };
    attach(m_color, GL_COLOR_ATTACHMENT0, GL_SRGB8_ALPHA8, GL_RGBA, GL_UNSIGNED_BYTE);
    attach(m_depth, GL_DEPTH_STENCIL_ATTACHMENT, GL_DEPTH24_STENCIL8, GL_DEPTH_STENCIL, GL_UNSIGNED_INT_24_8);
    gl().glBindTexture(GL_TEXTURE_2D, 0);

    QOpenGLFramebufferObjectFormat format;
    format.setAttachment(QOpenGLFramebufferObject::CombinedDepthStencil);
    format.setInternalTextureFormat(GL_SRGB8_ALPHA8);
    format.setSamples(samples);
    m_sampled = samples > 0 ? std::make_unique<QOpenGLFramebufferObject>(size, format) : nullptr;
}

void LinearTarget::begin(QSize size, int samples)
{
    gl().glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &m_destination);
    if (m_size != size || m_samples != samples)
        resize(size, samples);
    gl().glBindFramebuffer(GL_FRAMEBUFFER, m_sampled ? m_sampled->handle() : m_plain.name());
    setSrgbWriting(true);
}

/// With a shader and not a blit. A blit fails as a whole if the window's depth has another format, and before
/// OpenGL 4.4 it may decode the colours.
void LinearTarget::end()
{
    if (m_sampled) {
        gl().glBindFramebuffer(GL_DRAW_FRAMEBUFFER, m_plain.name());
        gl().glBlitFramebuffer(0, 0, m_size.width(), m_size.height(), 0, 0, m_size.width(), m_size.height(),
                               GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT, GL_NEAREST);
    }
    setSrgbWriting(false);
    gl().glBindFramebuffer(GL_FRAMEBUFFER, static_cast<GLuint>(m_destination));
    if (!m_copy)
        m_copy = buildProgram("copy");
    m_copy->bind();
    m_copy->setUniformValue("depths", 1);
    gl().glActiveTexture(GL_TEXTURE1);
    gl().glBindSampler(1, 0);
    gl().glBindTexture(GL_TEXTURE_2D, m_depth.name());
    gl().glActiveTexture(GL_TEXTURE0);
    gl().glBindTexture(GL_TEXTURE_2D, m_color.name());
    gl().glBindVertexArray(m_array.name());
    gl().glDepthFunc(GL_ALWAYS);
    gl().glDrawArrays(GL_TRIANGLES, 0, 3);
    gl().glDepthFunc(GL_LEQUAL);
    gl().glBindVertexArray(0);
}

} // namespace tickwork

#include "lineartarget.h"

namespace tickwork {

namespace {

std::unique_ptr<QOpenGLFramebufferObject> makeFramebuffer(QSize size, int samples)
{
    QOpenGLFramebufferObjectFormat format;
    format.setAttachment(QOpenGLFramebufferObject::CombinedDepthStencil);
    format.setInternalTextureFormat(GL_SRGB8_ALPHA8);
    format.setSamples(samples);
    return std::make_unique<QOpenGLFramebufferObject>(size, format);
}

void blit(GLuint from, GLuint to, QSize size)
{
    gl().glBindFramebuffer(GL_READ_FRAMEBUFFER, from);
    gl().glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to);
    gl().glBlitFramebuffer(0, 0, size.width(), size.height(), 0, 0, size.width(), size.height(),
                           GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT, GL_NEAREST);
}

} // namespace

void LinearTarget::begin(QSize size, int samples)
{
    gl().glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &m_destination);
    if (!m_target || m_target->size() != size || m_samples != samples) {
        m_samples = samples;
        m_target = makeFramebuffer(size, samples);
        // Samples can only be resolved into the same format, so they take one step more.
        m_resolved = samples > 0 ? makeFramebuffer(size, 0) : nullptr;
    }
    gl().glBindFramebuffer(GL_FRAMEBUFFER, m_target->handle());
    gl().glEnable(GL_FRAMEBUFFER_SRGB);
}

void LinearTarget::end()
{
    if (m_resolved)
        blit(m_target->handle(), m_resolved->handle(), m_target->size());
    gl().glDisable(GL_FRAMEBUFFER_SRGB);
    const auto destination = static_cast<GLuint>(m_destination);
    blit((m_resolved ? m_resolved : m_target)->handle(), destination, m_target->size());
    gl().glBindFramebuffer(GL_FRAMEBUFFER, destination);
}

} // namespace tickwork

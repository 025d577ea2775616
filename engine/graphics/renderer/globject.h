#pragma once

#include <QOpenGLContext>
#include <QOpenGLExtraFunctions>
#include <QOpenGLShaderProgram>

#include <memory>

namespace tickwork {

inline QOpenGLExtraFunctions& gl()
{
    return *QOpenGLContext::currentContext()->extraFunctions();
}

inline bool isOpenGlEs()
{
    return QOpenGLContext::currentContext()->isOpenGLES();
}

/// Owns one GL name. Its context must be current when it is made and when it goes.
template <typename Functions, auto generate, auto remove>
class GlObject {
public:
    GlObject() { (static_cast<Functions&>(gl()).*generate)(1, &m_name); }
    GlObject(const GlObject&) = delete;
    GlObject& operator=(const GlObject&) = delete;
    ~GlObject()
    {
        // A context that is already gone took its objects with it.
        if (QOpenGLContext::currentContext())
            (static_cast<Functions&>(gl()).*remove)(1, &m_name);
    }

    GLuint name() const { return m_name; }

private:
    GLuint m_name = 0;
};

using GlBuffer = GlObject<QOpenGLFunctions, &QOpenGLFunctions::glGenBuffers, &QOpenGLFunctions::glDeleteBuffers>;
using GlTexture = GlObject<QOpenGLFunctions, &QOpenGLFunctions::glGenTextures, &QOpenGLFunctions::glDeleteTextures>;
using GlFramebuffer =
    GlObject<QOpenGLFunctions, &QOpenGLFunctions::glGenFramebuffers, &QOpenGLFunctions::glDeleteFramebuffers>;
using GlVertexArray = GlObject<QOpenGLExtraFunctions, &QOpenGLExtraFunctions::glGenVertexArrays,
                               &QOpenGLExtraFunctions::glDeleteVertexArrays>;

/// Builds resources/shaders/NAME.vert and .frag, with `defines` in front. Throws with the driver's log.
std::unique_ptr<QOpenGLShaderProgram> buildProgram(const QString& name, const QByteArray& defines = {});

/// Whether an sRGB framebuffer encodes what is written to it. In OpenGL ES it always does.
void setSrgbWriting(bool on);

/// Undoes what a user's renderer may have changed, and our drawing relies on.
void resetGlState();

/// Reads `size` floats at `offset` in each `stride` bytes of the bound buffer.
void setAttribute(GLuint location, int size, std::size_t stride, std::size_t offset, GLuint divisor = 0);

} // namespace tickwork

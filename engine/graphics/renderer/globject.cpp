#include "globject.h"

#include <QFile>

/// Outside the namespace, as Qt requires. It keeps the shaders from being dropped out of a static library.
static void initTickworkShaders()
{
    Q_INIT_RESOURCE(tickwork_shaders);
}

namespace tickwork {

std::unique_ptr<QOpenGLShaderProgram> buildProgram(const QString& name, const QByteArray& defines)
{
    initTickworkShaders();
    const auto source = [](const QString& file) {
        QFile resource(":/tickwork/shaders/" + file);
        return resource.open(QIODevice::ReadOnly) ? resource.readAll() : QByteArray();
    };
    const char* version =
        isOpenGlEs() ? "#version 300 es\nprecision highp float;\nprecision highp int;\nprecision highp sampler2D;\n"
                     : "#version 330 core\n";
    const QByteArray prelude = version + defines + source("color.glsl");
    auto program = std::make_unique<QOpenGLShaderProgram>();
    if (!program->addShaderFromSourceCode(QOpenGLShader::Vertex, prelude + source(name + ".vert")) ||
        !program->addShaderFromSourceCode(QOpenGLShader::Fragment, prelude + source(name + ".frag")) ||
        !program->link())
        throw std::runtime_error(
            QObject::tr("the graphics driver refused a shader: %1").arg(program->log()).toStdString());
    return program;
}

void setSrgbWriting(bool on)
{
    constexpr GLenum framebufferSrgb = 0x8DB9;
    if (!isOpenGlEs())
        on ? gl().glEnable(framebufferSrgb) : gl().glDisable(framebufferSrgb);
}

void resetGlState()
{
    for (const GLenum capability : {GL_SCISSOR_TEST, GL_STENCIL_TEST, GL_DEPTH_TEST, GL_BLEND, GL_CULL_FACE,
                                    GL_POLYGON_OFFSET_FILL, GL_RASTERIZER_DISCARD})
        gl().glDisable(capability);
    gl().glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    gl().glDepthMask(GL_TRUE);
    gl().glClearDepthf(1);
    gl().glBlendEquation(GL_FUNC_ADD);
    gl().glFrontFace(GL_CCW);
    gl().glCullFace(GL_BACK);
    setSrgbWriting(false);
    if (!isOpenGlEs()) {
        // Qt's portable set of functions lacks this one, and a Qt for OpenGL ES lacks its constants.
        constexpr GLenum fill = 0x1B02;
        reinterpret_cast<void(QOPENGLF_APIENTRYP)(GLenum, GLenum)>(
            QOpenGLContext::currentContext()->getProcAddress("glPolygonMode"))(GL_FRONT_AND_BACK, fill);
    }
    gl().glBindBuffer(GL_PIXEL_UNPACK_BUFFER, 0);
    for (const GLenum setting : {GL_UNPACK_ROW_LENGTH, GL_UNPACK_SKIP_ROWS, GL_UNPACK_SKIP_PIXELS})
        gl().glPixelStorei(setting, 0);
    gl().glPixelStorei(GL_UNPACK_ALIGNMENT, 4);
    gl().glActiveTexture(GL_TEXTURE0);
    gl().glBindSampler(0, 0);
}

void setAttribute(GLuint location, int size, std::size_t stride, std::size_t offset, GLuint divisor)
{
    gl().glEnableVertexAttribArray(location);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): GL takes the offset as a pointer.
    const auto* start = reinterpret_cast<const void*>(offset);
    gl().glVertexAttribPointer(location, size, GL_FLOAT, GL_FALSE, static_cast<GLsizei>(stride), start);
    gl().glVertexAttribDivisor(location, divisor);
}

} // namespace tickwork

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
    const QByteArray prelude = "#version 330 core\n" + defines + source("color.glsl");
    auto program = std::make_unique<QOpenGLShaderProgram>();
    if (!program->addShaderFromSourceCode(QOpenGLShader::Vertex, prelude + source(name + ".vert")) ||
        !program->addShaderFromSourceCode(QOpenGLShader::Fragment, prelude + source(name + ".frag")) ||
        !program->link())
        throw std::runtime_error(
            QObject::tr("the graphics driver refused a shader: %1").arg(program->log()).toStdString());
    return program;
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

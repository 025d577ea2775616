#include "glformat.h"

namespace tickwork {

QSurfaceFormat asOpenGlCore(QSurfaceFormat format)
{
    format.setRenderableType(QSurfaceFormat::OpenGL);
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    format.setSamples(0);
    return format;
}

QSurfaceFormat asOpenGlEs(QSurfaceFormat format)
{
    format.setRenderableType(QSurfaceFormat::OpenGLES);
    format.setVersion(3, 0);
    format.setProfile(QSurfaceFormat::NoProfile);
    format.setSamples(0);
    return format;
}

bool canDrawWith(const QOpenGLContext& context)
{
    return context.isValid() &&
           context.format().version() >= (context.isOpenGLES() ? std::pair(3, 0) : std::pair(3, 3));
}

QSurfaceFormat drawingFormat()
{
    const auto works = [](const QSurfaceFormat& format) {
        QOpenGLContext context;
        context.setFormat(format);
        return context.create() && canDrawWith(context);
    };
    static const bool needsEs = !works(asOpenGlCore({})) && works(asOpenGlEs({}));
    return (needsEs ? asOpenGlEs : asOpenGlCore)(QSurfaceFormat::defaultFormat());
}

} // namespace tickwork

#pragma once

#include <QOpenGLContext>

/// The renderer needs OpenGL 3.3 core or, where there is none, OpenGL ES 3.0.
namespace tickwork {

QSurfaceFormat asOpenGlCore(QSurfaceFormat format);
QSurfaceFormat asOpenGlEs(QSurfaceFormat format);
bool canDrawWith(const QOpenGLContext& context);
/// The application's default format, as whichever of the two this system has. For the GUI thread.
QSurfaceFormat drawingFormat();

} // namespace tickwork

#pragma once

#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QWindow>

namespace bench {

/// A window of the view's size, whose context is current.
struct BareWindow {
    BareWindow()
    {
        QSurfaceFormat format = QSurfaceFormat::defaultFormat();
        format.setDepthBufferSize(24);
        window.setSurfaceType(QSurface::OpenGLSurface);
        window.setFormat(format);
        window.resize(600, 480);
        window.show();
        context.setFormat(format);
        context.create();
        context.makeCurrent(&window);
        // A new context takes the size that its window had at first.
        context.functions()->glViewport(0, 0, 600, 480);
    }

    QWindow window;
    QOpenGLContext context;
};

} // namespace bench

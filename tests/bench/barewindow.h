#pragma once

#include <QOpenGLContext>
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
    }

    QWindow window;
    QOpenGLContext context;
};

} // namespace bench

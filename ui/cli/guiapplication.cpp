#include "guiapplication.h"

#include "glformat.h"
#include "swapinterval.h"

#include <tickwork/gameview.h>

#include <QApplication>
#include <QOffscreenSurface>
#include <QOpenGLContext>

#include <cstdio>

namespace tickwork {

namespace {

QString noDisplay()
{
    return CommandLine::tr("Cannot open a window: there is no usable display. Set DISPLAY or WAYLAND_DISPLAY, or use "
                           "--headless.");
}

QString noOpenGl()
{
    return CommandLine::tr("Cannot open a window: this display has neither OpenGL 3.3 nor OpenGL ES 3.0. Install a "
                           "graphics driver (on Debian, "
                           "libgl1-mesa-dri), or use --headless.");
}

QString noVideo()
{
    return CommandLine::tr("Cannot render: that needs a display with OpenGL 3.3, though it opens no window. On a "
                           "server, run it under xvfb-run.");
}

/// Qt aborts if it finds no display or no GL configuration. While this lives, it exits with a message instead.
class AbortGuard {
public:
    explicit AbortGuard(GuiNeed need) : m_previous(qInstallMessageHandler(handle))
    {
        // Qt may give up while there is no application to translate these.
        s_noDisplay = need == GuiNeed::Video ? noVideo() : noDisplay();
        s_noOpenGl = need == GuiNeed::Video ? noVideo() : noOpenGl();
    }
    ~AbortGuard() { qInstallMessageHandler(m_previous); }

private:
    static void handle(QtMsgType type, const QMessageLogContext& /*context*/, const QString& message)
    {
        if (type != QtFatalMsg) {
            if (type != QtInfoMsg)
                std::fprintf(stderr, "%s\n", qUtf8Printable(message));
            return;
        }
        std::fprintf(stderr, "%s\n", qUtf8Printable(message.contains("platform plugin") ? s_noDisplay : s_noOpenGl));
        std::_Exit(Failure);
    }

    inline static QString s_noDisplay;
    inline static QString s_noOpenGl;
    QtMessageHandler m_previous;
};

} // namespace

void startGuiApplication(const Invocation& invocation, bool vsync, GuiNeed need)
{
    const AbortGuard guard(need);
    invocation.application.reset();
    GameView::prepareApplication();
    invocation.startApplication<QApplication>();
    QGuiApplication::setDesktopFileName("tickwork");
    QGuiApplication::setQuitOnLastWindowClosed(false);

    // These have no window system behind them, and crash when a QOpenGLWidget is shown.
    const QString platform = QGuiApplication::platformName();
    if (need == GuiNeed::Window && QStringList{"offscreen", "minimal", "vnc", "linuxfb"}.contains(platform)) {
        throw UserError(
            CommandLine::tr("Cannot open a window: Qt's \"%1\" platform has no display for OpenGL. Use a real "
                            "display, Xvfb or --headless.")
                .arg(platform));
    }
    if (os::swapMethod() == os::SwapMethod::FixedAtStart) {
        QSurfaceFormat format = QSurfaceFormat::defaultFormat();
        format.setSwapInterval(vsync ? 1 : 0);
        QSurfaceFormat::setDefaultFormat(format);
    }

    QOffscreenSurface surface;
    surface.setFormat(drawingFormat());
    surface.create();
    QOpenGLContext context;
    context.setFormat(drawingFormat());
    if (!context.create() || !context.makeCurrent(&surface) || !canDrawWith(context))
        throw UserError(need == GuiNeed::Video ? noVideo() : noOpenGl());
}

} // namespace tickwork

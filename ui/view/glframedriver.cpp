#include "glframedriver.h"

#include "glformat.h"
#include "gpuwait.h"
#include "timer.h"
#include "timesources.h"

#include <QWindow>

namespace tickwork {

namespace {

std::optional<WindowTimes> timesOfCurrentWindow()
{
    QOpenGLContext* context = QOpenGLContext::currentContext();
    if (!context || context->surface()->surfaceClass() != QSurface::Window)
        return std::nullopt;
    std::unique_ptr<ScreenTimes> times = os::driverTimes(*context);
    if (!times)
        times = os::compositorTimes(*static_cast<QWindow*>(context->surface()));
    if (!times)
        times = os::desktopTimes();
    return WindowTimes{std::move(times), os::hasXCompositor()};
}

} // namespace

GlFrameDriver::GlFrameDriver(const Ties& ties, Guarded<StyleMailbox>& styleMailbox)
    : FrameDriver(ties, timesOfCurrentWindow), m_styleMailbox(styleMailbox)
{
}

void GlFrameDriver::paint(Frame& frame)
{
    draw(frame);
    // GL only queues the work.
    if (isTimed(frame))
        waitForGpu(m_hold);
    notePainted(frame, Timer::now());
}

void GlFrameDriver::paintScreenshot()
{
    Frame frame = beginUnasked();
    draw(frame);
}

std::optional<FrameReader::Picture> GlFrameDriver::readLeftHalf(const Frame& frame, Split split)
{
    const FrameSource* source = split != Split::None ? orders().frames.get() : nullptr;
    if (source != m_leftSource || split != m_split) {
        m_leftReader.reset();
        if (source)
            m_leftReader.emplace(orders().frames);
    }
    m_leftSource = source;
    m_split = split;
    const bool interpolates = orders().settings.interpolation && split != Split::Interpolation;
    return source ? m_leftReader->read(frame.time, interpolates, false) : std::nullopt;
}

void GlFrameDriver::draw(Frame& frame)
{
    const std::optional<FrameReader::Picture> picture = read(frame);
    const BlendedScene shown = picture ? BlendedScene(*picture) : BlendedScene{m_emptyScene};
    const Scene& scene = shown.scene;
    if (!canDrawWith(*QOpenGLContext::currentContext())) {
        warnOfOldGl();
        frame.detail.reset();
        return release(frame, m_emptyScene, m_emptyScene.camera);
    }
    StyleMailbox news = m_styleMailbox.with([](StyleMailbox& mailbox) {
        return StyleMailbox{mailbox.style, std::exchange(mailbox.renderer, std::nullopt)};
    });
    if (news.renderer)
        m_canvas.setRenderer(std::move(*news.renderer));

    const Style& style = news.style;
    const std::optional<FrameReader::Picture> left = readLeftHalf(frame, style.split);
    const auto cameraOf = [&](const Scene& drawn) {
        return style.camera->from(drawn.camera, [this](const QString& message) { warn(message); });
    };
    const Camera camera = cameraOf(scene);
    const Surface::Shape surface = shape();
    const Canvas::Target target{surface.size, surface.pixelRatio, orders().settings.multisampling};
    const Notes& notes = *style.notes;
    const bool isEmpty = picture && scene.batches().empty() && scene.texts().empty() && scene.polylines().empty();
    const Canvas::Pane pane{shown, isEmpty ? notes.overEmptyScene : notes.usual, camera};
    if (const auto failure =
            left ? m_canvas.drawSplit({*left, notes.leftHalf, cameraOf(left->scene)}, pane, style.orbit, target)
                 : m_canvas.draw(pane, style.orbit, target)) {
        warn(*failure);
        // The built-in renderer has yet to paint.
        paintAgain();
    }
    if (left && !left->isNewest)
        noteBehind();
    if (left)
        m_leftReader->release();
    release(frame, scene, camera);
}

void GlFrameDriver::warnOfOldGl()
{
    if (!std::exchange(m_hasWarnedOfOldGl, true))
        warn(QObject::tr("The view needs OpenGL 3.3 or OpenGL ES 3.0, which this graphics driver does not offer."));
}

} // namespace tickwork

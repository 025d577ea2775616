#include "videojob.h"

#include "backgroundjob.h"
#include "canvas.h"
#include "framesink.h"
#include "glformat.h"
#include "glsetup.h"
#include "replayfile.h"
#include "usererror.h"
#include "verification.h"
#include "virtualframes.h"

#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QScopeGuard>
#include <QSemaphore>

namespace tickwork {

namespace {

/// A GIF counts in hundredths of a second, and viewers slow down a frame of only one.
constexpr int fastestGif = 50;

Rate fpsOf(const QString& output, const VideoOptions& options)
{
    return options.fps.value_or(Rate(FrameSink::formatOf(output) == FrameSink::Format::Gif ? fastestGif : 60));
}

/// A surface belongs to the GUI thread, so this waits there until its job has ended.
class JobSurface : public QOffscreenSurface {
public:
    JobSurface()
    {
        setFormat(drawingFormat());
        create();
    }

    void serve(const QFuture<std::int64_t>& job, std::function<void()> work)
    {
        m_thread.emplace(QStringLiteral("BACKGROUND_JOB"), std::move(work));
        connect(&m_watcher, &QFutureWatcherBase::finished, this, &QObject::deleteLater);
        m_watcher.setFuture(job);
        // OpenGL must not be taken away under the job.
        connect(QCoreApplication::instance(), &QCoreApplication::aboutToQuit, this, [this] {
            m_watcher.cancel();
            if (m_thread)
                m_thread->waitFor(5s);
        });
    }

private:
    QFutureWatcher<std::int64_t> m_watcher;
    std::optional<WorkerThread> m_thread;
};

/// Returns what `Canvas::draw` does.
std::optional<QString> drawFrame(Canvas& canvas, VirtualFrames& frames, const Look& look, const Canvas::Target& target)
{
    // With nothing beside it, a delay of one tick could not be seen.
    if (look.split == Split::None)
        return canvas.draw({look.interpolates ? frames.exact() : frames.unblended(), {}}, look.orbit, target);
    const auto caption = [](const QString& text) {
        return std::array{Text{text.toStdString(), {Anchor::Bottom, Look::labelSize, Color::rgb(Look::labelColor)}}};
    };
    const BlendedScene unpredicted = look.interpolates ? frames.tickBehind() : frames.unblended();
    const BlendedScene left = look.split == Split::Interpolation ? frames.unblended() : unpredicted;
    const BlendedScene right = look.predicts ? frames.exact() : unpredicted;
    return canvas.drawSplit({left, caption(look.leftLabel())}, {right, caption(look.rightLabel())}, look.orbit, target);
}

/// With the thread's current context, if it has one.
std::int64_t drawAll(const std::shared_ptr<Recording>& recording, const QString& output, const VideoOptions& options,
                     const Look& look, const VideoJob::Warn& warn, const GoOn& goOn)
{
    VideoJob::check(recording->safeLength(), output, options);
    const Stretch stretch{options.from, options.to.value_or(recording->safeLength())};
    const QOpenGLContext* context = QOpenGLContext::currentContext();
    if (!context || !canDrawWith(*context))
        throw UserError(
            VideoJob::tr("A video needs OpenGL 3.3 or OpenGL ES 3.0, which this graphics driver does not offer."));
    QOpenGLFramebufferObject target(options.size, QOpenGLFramebufferObject::CombinedDepthStencil);
    if (!target.isValid())
        throw UserError(VideoJob::tr("This graphics driver cannot draw a picture of %1x%2.")
                            .arg(options.size.width())
                            .arg(options.size.height()));
    const std::unique_ptr<FrameSink> sink = FrameSink::open(output, options.size, fpsOf(output, options));

    Canvas canvas;
    const QScopeGuard release([&] { canvas.release(); });
    canvas.setRenderer(options.renderer ? options.renderer() : nullptr);
    const double textScale = std::min(options.size.width(), options.size.height()) / 480.0;
    std::optional<VirtualFrames> frames;
    std::int64_t count = 0;
    try {
        frames.emplace(recording, stretch, fpsOf(output, options));
        while (goOn(0) && frames->windOn()) {
        }
        const auto ticks = static_cast<double>(std::max<std::int64_t>(stretch.to - stretch.from, 1));
        for (; goOn(static_cast<double>(frames->tick() - stretch.from) / ticks * 0.99) && frames->next(); ++count) {
            target.bind();
            if (const std::optional<QString> failure =
                    drawFrame(canvas, *frames, look, {options.size, textScale, options.multisampling}))
                throw UserError(*failure);
            sink->add(target.toImage().convertToFormat(QImage::Format_RGBX8888));
        }
        if (const std::optional<SceneComparer::Difference>& difference = frames->comparison().difference)
            warn(describeDivergence(difference->tick));
        frames->finish();
    } catch (const GameError& error) {
        throw UserError(describeFailure(error, frames ? frames->tick() : 0));
    }
    if (goOn(0.99))
        sink->finish();
    return count;
}

} // namespace

void VideoJob::check(std::int64_t length, const QString& output, const VideoOptions& options)
{
    if (fpsOf(output, options).hertz() > fastestGif && FrameSink::formatOf(output) == FrameSink::Format::Gif)
        throw UsageError(tr("A GIF can show at most %1 frames a second.").arg(fastestGif));
    FrameSink::formatOf(output);
    const std::int64_t to = options.to.value_or(length);
    if (options.from < 0 || options.from > to || to > length)
        throw UsageError(tr("Ticks %1 to %2 are not a stretch of this replay, which has 0 to %3.")
                             .arg(options.from)
                             .arg(to)
                             .arg(length));
    if (options.size.isEmpty())
        throw UsageError(tr("A video needs a width and a height."));
}

QFuture<std::int64_t> VideoJob::start(const std::function<std::shared_ptr<Recording>()>& source, const QString& output,
                                      const VideoOptions& options, const Look& look, const Warn& warn)
{
    const auto promise = std::make_shared<QPromise<std::int64_t>>();
    const QFuture<std::int64_t> job = promise->future();
    promise->start();
    auto* surface = new JobSurface;
    const auto glSetUp = std::make_shared<QSemaphore>();
    surface->serve(job, [=] {
        fulfil(*promise, [&](const GoOn& goOn) {
            QOpenGLContext context;
            context.setFormat(surface->requestedFormat());
            if (context.create())
                context.makeCurrent(surface);
            glSetUp->release();
            return drawAll(source(), output, options, look, warn, goOn);
        });
    });
    if (os::mustWaitForGlSetUp())
        glSetUp->acquire();
    return job;
}

QFuture<std::int64_t> renderVideo(GameInfo game, const QString& replay, const QString& output,
                                  const VideoOptions& options)
{
    const auto source = [games = std::vector{std::move(game)}, replay] {
        const ReplayFile file = ReplayFile::open(replay, games);
        if (file.isDamaged)
            throw UserError(file.note);
        return file.recording;
    };
    return VideoJob::start(source, output, options, {},
                           [](const QString& warning) { qWarning().noquote() << warning; });
}

} // namespace tickwork

#include "backgroundjob.h"
#include "files.h"
#include "guiapplication.h"
#include "guicommands.h"
#include "system.h"
#include "verification.h"
#include "videojob.h"

#include <QFileInfo>
#include <QTimer>

namespace tickwork {

int renderCommand(const Invocation& invocation, const WorkbenchOptions& program)
{
    CommandLine line(
        invocation, CommandLine::tr("render REPLAY OUT [options]"),
        CommandLine::tr(
            "Draws a replay as a video, with no frame ever late. OUT is an .mp4, a .gif or a folder for PNGs."));
    line.add("fps", "RATE", CommandLine::tr("Frames a second. Default: 60, or 50 for a GIF."));
    line.add("size", "WxH", CommandLine::tr("The size of the video. Default: 600x480."));
    line.add("from", "TICK", CommandLine::tr("Where it starts. Default: 0."));
    line.add("to", "TICK", CommandLine::tr("Where it ends. Default: the replay's end."));
    line.add("interpolation", "on|off", CommandLine::tr("Draw between ticks. Default: on."));
    line.add("split", "interpolation|prediction",
             CommandLine::tr("Show the game twice: on the left without this, and on the right with it."));
    if (!line.parse(2, 2))
        return Success;
    const auto readTick = [](const QString& text) { return Values::integer(text, 0, Values::mostTicks); };
    const VideoOptions options{.fps =
                                   line.value("fps", [](const QString& text) { return Values::rate(text, 1, 1000); }),
                               .size = line.value("size", Values::size).value_or(VideoOptions{}.size),
                               .from = line.value("from", readTick).value_or(0),
                               .to = line.value("to", readTick),
                               .renderer = program.renderer};
    const Split split = line.value("split", Look::splitNamed).value_or(Split::None);
    const Look look{.split = split,
                    .interpolates = line.value("interpolation", Values::toggle).value_or(true),
                    .predicts = split == Split::Prediction};
    const QString output = line.files().at(1);
    if (QFileInfo::exists(output) && QFileInfo(output) == QFileInfo(line.file()))
        throw UsageError(CommandLine::tr("The video would overwrite its replay."));
    const std::shared_ptr<Recording> recording = openIntactReplay(invocation, line.file());
    recording->checkStartIsSafe();
    if (const std::optional<GamePosition> crash = recording->crash(); crash && !crash->isCleanup && !options.to)
        invocation.complain(describeCrash(*crash));
    VideoJob::check(recording->safeLength(), output, options);

    startGuiApplication(invocation, false, GuiNeed::Video);
    os::catchInterruptions();
    const QFuture<std::int64_t> job =
        VideoJob::start([recording] { return recording; }, output, options, look,
                        [&invocation](const QString& warning) { invocation.complain(warning); });
    std::optional<QString> failure = CommandLine::tr("The video was cancelled.");
    std::int64_t frames = 0;
    const JobWatcher<std::int64_t> watcher(
        job,
        [&](std::int64_t count) {
            frames = count;
            failure.reset();
            QCoreApplication::exit();
        },
        [&](const QString& message) {
            failure = message;
            QCoreApplication::exit();
        });
    int shown = 0;
    QTimer timer;
    timer.callOnTimeout([&] {
        // Quitting cancels the job, and gives it a moment to remove its files.
        if (os::isInterrupted())
            QCoreApplication::exit();
        if (job.progressValue() / 10 > shown) {
            shown = job.progressValue() / 10;
            invocation.complain(QString::number(shown * 10) + '%');
        }
    });
    timer.start(200ms);
    QCoreApplication::exec();
    if (failure)
        throw UserError(*failure);
    Files::writeStandardOutput(CommandLine::tr("Wrote %1 frames to %2").arg(QString::number(frames), output).toUtf8() +
                               '\n');
    return Success;
}

} // namespace tickwork

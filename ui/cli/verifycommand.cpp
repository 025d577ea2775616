#include "backgroundjob.h"
#include "commands.h"
#include "files.h"
#include "hangwatch.h"
#include "verification.h"

#include <QEventLoop>
#include <QTimer>

namespace tickwork {

namespace {

/// On another thread, so that a game that hangs, as the recorded one may have, can be left behind.
Verification verifyPatiently(const std::shared_ptr<Recording>& recording)
{
    Verification result;
    QEventLoop loop;
    const auto fail = [&](const QString& message) {
        result.failure = message;
        loop.quit();
    };
    // The future's own progress is too coarse to tell a slow game from a hung one.
    const auto share = std::make_shared<std::atomic<double>>(0);
    const JobWatcher<Verification> job(
        runInBackground([recording, share](const GoOn& goOn) {
            return Verification::run(recording, [&](double done) { return goOn(*share = done); });
        }),
        [&](const Verification& finished) {
            result = finished;
            loop.quit();
        },
        fail);
    HangWatch watch;
    QTimer timer;
    timer.callOnTimeout([&] {
        const std::int64_t ticks = std::llround(2 * *share * static_cast<double>(recording->length()));
        watch.look(timer.intervalAsDuration(), true, static_cast<std::uint64_t>(ticks));
        if (watch.isGivenUp())
            fail(CommandLine::tr("The game hangs: nothing has happened for %1 seconds, since tick %2.")
                     .arg(HangWatch::givenUp / 1s)
                     .arg(ticks % std::max<std::int64_t>(recording->length(), 1)));
    });
    timer.start(250ms);
    loop.exec();
    return result;
}

} // namespace

int verifyCommand(const Invocation& invocation)
{
    CommandLine line(
        invocation, CommandLine::tr("verify FILE"),
        CommandLine::tr("Runs a replay again and compares its scenes. The exit status is 0 if it reproduces."));
    if (!line.parse(1, 1))
        return Success;

    const std::shared_ptr<Recording> recording = openIntactReplay(invocation, line.file());
    const Verification result = verifyPatiently(recording);
    if (!result.reproduces())
        throw UserError(result.text());
    Files::writeStandardOutput(result.text().toUtf8() + '\n');
    return Success;
}

} // namespace tickwork

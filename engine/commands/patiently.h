#pragma once

#include "backgroundjob.h"
#include "commandline.h"
#include "hangwatch.h"

#include <QEventLoop>
#include <QTimer>

namespace tickwork {

/// Runs `work(goOn)`, which plays `length` ticks `passes` times, on another thread. A game that hangs, as the recorded
/// one may have, can then be left behind. Throws a UserError for that, and for whatever the work throws.
template <typename Work>
auto runPatiently(std::int64_t length, int passes, Work work)
{
    using Result = std::invoke_result_t<Work, GoOn>;
    std::optional<Result> result;
    QString failure;
    QEventLoop loop;
    const auto fail = [&](const QString& message) {
        failure = message;
        loop.quit();
    };
    // The future's own progress is too coarse to tell a slow game from a hung one.
    const auto share = std::make_shared<std::atomic<double>>(0);
    const JobWatcher<Result> job(
        runInBackground([work, share](const GoOn& /*goOn*/) {
            return work([&](double done) {
                share->store(done, std::memory_order_relaxed);
                return true;
            });
        }),
        [&](const Result& finished) {
            result = finished;
            loop.quit();
        },
        fail);
    HangWatch watch;
    QTimer timer;
    timer.callOnTimeout([&] {
        const std::int64_t ticks = std::llround(passes * *share * static_cast<double>(length));
        // After its last tick, the work may have a long file to write.
        watch.look(timer.intervalAsDuration(), *share < 1, static_cast<std::uint64_t>(ticks));
        if (watch.isGivenUp())
            fail(CommandLine::tr("The game hangs: nothing has happened for %1 seconds, since tick %2.")
                     .arg(HangWatch::givenUp / 1s)
                     .arg(ticks % std::max<std::int64_t>(length, 1)));
    });
    timer.start(250ms);
    loop.exec();
    if (!result)
        throw UserError(failure);
    return *result;
}

} // namespace tickwork

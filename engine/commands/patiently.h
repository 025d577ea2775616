#pragma once

#include "backgroundjob.h"
#include "commandline.h"
#include "gamesession.h"
#include "hangwatch.h"

#include <QEventLoop>
#include <QTimer>

namespace tickwork {

/// Lets another thread see which call a game is in.
struct CallCounter : SpanSink {
    void beginSpan(std::string_view /*name*/) override {}
    void endSpan() override {}
    void enterCall(const char* call) override
    {
        isInCall.store(call != nullptr, std::memory_order_relaxed);
        count.store(count.load(std::memory_order_relaxed) + 1, std::memory_order_relaxed);
        if (call)
            tick.store(GameSession::presentCall().position.tick, std::memory_order_relaxed);
    }

    std::atomic<bool> isInCall = false;
    std::atomic<std::uint64_t> count = 0;
    std::atomic<std::int64_t> tick = 0;
};

/// Runs `work(goOn, sink)` on another thread. The sink is for the games that it plays. One that hangs, as the recorded
/// one may have, can then be left behind. Throws a UserError for that, and for whatever the work throws.
template <typename Work>
auto runPatiently(const Work& work)
{
    using Result = std::invoke_result_t<Work, GoOn, SpanSink*>;
    std::optional<Result> result;
    QString failure;
    QEventLoop loop;
    const auto fail = [&](const QString& message) {
        failure = message;
        loop.quit();
    };
    const auto calls = std::make_shared<CallCounter>();
    const JobWatcher<Result> job(
        runInBackground([work, calls](const GoOn& /*goOn*/) { return work([](double) { return true; }, calls.get()); }),
        [&](const Result& finished) {
            result = finished;
            loop.quit();
        },
        fail);
    HangWatch watch;
    QTimer timer;
    timer.callOnTimeout([&] {
        watch.look(timer.intervalAsDuration(), calls->isInCall, calls->count);
        if (watch.isGivenUp())
            fail(CommandLine::tr("The game hangs: nothing has happened for %1 seconds, since tick %2.")
                     .arg(HangWatch::givenUp / 1s)
                     .arg(calls->tick.load()));
    });
    timer.start(250ms);
    loop.exec();
    if (!result)
        throw UserError(failure);
    return *result;
}

} // namespace tickwork

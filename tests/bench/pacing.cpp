#include "cases.h"
#include "distribution.h"
#include "games.h"
#include "system.h"
#include "waiter.h"
#include "workbenchwindow.h"

#include <QLibrary>
#include <QTimer>

namespace bench {

namespace {

/// wait WHO HERTZ SECONDS: the wait alone.
QJsonObject wait(const QStringList& arguments)
{
    const QString& who = arguments.at(0);
    const Rate rate(arguments.at(1).toInt());
    std::function<void(WallTime deadline, WallTime last)> waitFor;
    Waiter waiter;
    QEventLoop loop;
    QTimer timer;
    if (who == "tickwork") {
        os::sharpenTimers();
        waitFor = [&](WallTime deadline, WallTime) { waiter.waitUntil(deadline, TickWait::Precise); };
    } else if (who == "book") {
        waitFor = [&](WallTime, WallTime last) { bookSync(last, rate.interval()); };
    } else if (who == "qtimer") {
        timer.setTimerType(Qt::PreciseTimer);
        timer.callOnTimeout(&loop, &QEventLoop::quit);
        timer.start(std::chrono::round<std::chrono::milliseconds>(rate.interval()));
        waitFor = [&](WallTime, WallTime) { loop.exec(); };
    } else {
        auto* delay = reinterpret_cast<void (*)(quint64)>(
            QLibrary::resolve(qEnvironmentVariable("SDL3_LIBRARY"), "SDL_DelayPrecise"));
        if (!delay)
            return {{"skipped", true}};
        waitFor = [delay](WallTime deadline, WallTime) {
            delay(static_cast<quint64>(std::max(deadline - Timer::now(), 0ns).count()));
        };
    }

    Distribution errors;
    const Nanos cpu = os::cpuTime();
    const WallTime start = Timer::now();
    WallTime last = start;
    for (std::int64_t count = 1; last - start < 1s * arguments.at(2).toInt(); ++count) {
        waitFor(start + rate.timeOf(count), last);
        const WallTime now = Timer::now();
        errors.add(now - std::exchange(last, now) - rate.interval());
    }
    return {{"p99_us", ratio(errors.percentile(99), 1us)},
            {"cpu_percent", 100 * ratio(os::cpuTime() - cpu, last - start)}};
}

/// The default window around a running game.
struct RunningWindow {
    RunningWindow(const GameInfo& game, const LoopSettings& settings, const QString& view)
        : run(games::all(), saved, {.game = game, .settings = settings}),
          window(run, saved, {.viewKind = SavedSettings::viewKind(view)})
    {
        window.show();
        run.open({});
    }

    SavedSettings saved{{}};
    RunController run;
    GameEngine& engine = run.engine();
    WorkbenchWindow window;
};

/// blocked VIEW: the GUI thread is busy for a second.
QJsonObject blocked(const QStringList& arguments)
{
    const RunningWindow running(games::cubes(), {.fpsCap = Rate(60), .vsync = false}, arguments.at(0));
    runFor(1500ms);
    Timer::work(1s);
    runFor(500ms);
    return {};
}

/// switched VIEW: the direct view's rate with no cap, in a window that started with this view.
QJsonObject switched(const QStringList& arguments)
{
    RunningWindow running(games::dummy(), {.fpsCap = std::nullopt, .vsync = false}, arguments.at(0));
    runFor(500ms);
    running.window.view().setKind(ViewKind::Direct);
    runFor(500ms);
    const std::int64_t before = running.engine.stats().frames;
    const WallTime start = Timer::now();
    runFor(3s);
    return {{"fps", static_cast<double>(running.engine.stats().frames - before) / toSeconds(Timer::now() - start)}};
}

/// teaching VIEW open|closed: with the guide and the drawn loop, or without.
QJsonObject teaching(const QStringList& arguments)
{
    RunningWindow running(games::cubes(), {.fpsCap = Rate(60), .vsync = false}, arguments.at(0));
    // The view has the same size either way.
    running.window.view().setFixedSize(600, 480);
    DockLayout& layout = running.window.dockLayout();
    arguments.at(1) == "open" ? layout.bringForward("loop") : layout.dock("guide").hide();
    runFor(27s);
    return {};
}

/// minimised|paused: the share of a core that the whole window takes at rest.
QJsonObject resting(const QStringList& arguments)
{
    RunningWindow running(games::cubes(), {}, "widget");
    runFor(1s);
    arguments.at(0) == "paused" ? running.engine.pause() : running.window.showMinimized();
    runFor(200ms);
    const Nanos cpu = os::cpuTime();
    const WallTime start = Timer::now();
    runFor(5s);
    return {{"cpu_percent", 100 * ratio(os::cpuTime() - cpu, Timer::now() - start)},
            {"ups", running.engine.stats().ups}};
}

const bool addedPacing = addCase("wait", Needs::Core, wait) && addCase("blocked", Needs::Display, blocked) &&
                         addCase("switched", Needs::Display, switched) &&
                         addCase("teaching", Needs::Display, teaching) && addCase("resting", Needs::Display, resting);

} // namespace

} // namespace bench

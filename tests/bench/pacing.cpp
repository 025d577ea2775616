#include "cases.h"
#include "distribution.h"
#include "games.h"
#include "system.h"
#include "workbenchwindow.h"

#include <QLibrary>
#include <QOpenGLFunctions>
#include <QTimer>
#include <QWindow>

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

/// book-frames FPS SECONDS: the book's loop on a bare window.
QJsonObject bookFrames(const QStringList& arguments)
{
    QWindow window;
    window.setSurfaceType(QSurface::OpenGLSurface);
    window.resize(600, 480);
    window.show();
    QOpenGLContext context;
    context.create();
    for (const WallTime end = Timer::now() + 1s * arguments.at(1).toInt(); Timer::now() < end;) {
        const WallTime passStart = Timer::now();
        QCoreApplication::processEvents();
        context.makeCurrent(&window);
        context.functions()->glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        context.swapBuffers(&window);
        bookSync(passStart, Rate(arguments.at(0).toInt()).interval());
    }
    return {};
}

/// qtimer-frames FPS SECONDS: the usual loop of a Qt tool. With 0 FPS it shows what Qt's composing alone allows.
QJsonObject qtimerFrames(const QStringList& arguments)
{
    QOpenGLWidget widget;
    widget.resize(600, 480);
    widget.show();
    QTimer timer;
    timer.setTimerType(Qt::PreciseTimer);
    timer.callOnTimeout([&] { widget.update(); });
    timer.start(arguments.at(0) == "0" ? 0 : qRound(1000 / arguments.at(0).toDouble()));
    runFor(1s * arguments.at(1).toInt());
    return {};
}

/// instruments live|frozen FPS SECONDS: the default layout.
QJsonObject instruments(const QStringList& arguments)
{
    GameEngine engine(games::cubes());
    engine.setSettings({.fpsCap = Rate(arguments.at(1).toInt()), .vsync = false});
    SavedSettings saved({});
    WorkbenchWindow window(engine, games::all(), saved, {});
    window.show();
    engine.start();
    window.feed().setFrozen(arguments.at(0) == "frozen");
    runFor(1s * arguments.at(2).toInt());
    return {};
}

/// minimised|paused: the share of a core that the whole window takes at rest.
QJsonObject resting(const QStringList& arguments)
{
    GameEngine engine(games::cubes());
    SavedSettings saved({});
    WorkbenchWindow window(engine, games::all(), saved, {});
    window.show();
    engine.start();
    runFor(1s);
    arguments.at(0) == "paused" ? engine.pause() : window.showMinimized();
    runFor(200ms);
    const Nanos cpu = os::cpuTime();
    const WallTime start = Timer::now();
    runFor(5s);
    return {{"cpu_percent", 100 * ratio(os::cpuTime() - cpu, Timer::now() - start)}, {"ups", engine.stats().ups}};
}

const bool addedPacing = addCase("wait", Needs::Core, wait) && addCase("book-frames", Needs::Display, bookFrames) &&
                         addCase("qtimer-frames", Needs::Display, qtimerFrames) &&
                         addCase("instruments", Needs::Display, instruments) &&
                         addCase("resting", Needs::Display, resting);

} // namespace

} // namespace bench

#include "cases.h"
#include "games.h"
#include "workbenchwindow.h"

namespace bench {

namespace {

/// soak MINUTES FPS UPS: with the docks open. The history is full, and memory should be flat, after five minutes.
QJsonObject soak(const QStringList& arguments)
{
    SavedSettings saved({});
    RunController run(games::all(), saved, {.game = games::cubes()});
    GameEngine& engine = run.engine();
    engine.setSettings({.ups = Rate(arguments.at(2).toInt()), .fpsCap = Rate(arguments.at(1).toInt())});
    WorkbenchWindow window(run, saved, {});
    for (QDockWidget* dock : window.dockLayout().docks())
        dock->show();
    window.show();
    engine.start();
    runFor(5min);
    const double warm = megabytes("VmRSS");
    runFor(1min * arguments.at(0).toInt() - 5min);

    const RunProgress progress = run.control().meter().progress();
    const Nanos elapsed = Timer::now() - progress.firstTick.value().wall;
    return {{"warm_mb", warm},
            {"end_mb", megabytes("VmRSS")},
            {"ticks", qint64{engine.tick()}},
            {"clock_ms", toMs(elapsed)},
            {"lost_ms", toMs(engine.stats().lost)}};
}

const bool addedSoak = addCase("soak", Needs::Display, soak);

} // namespace

} // namespace bench

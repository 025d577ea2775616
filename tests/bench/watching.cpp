#include "cases.h"
#include "enginecontrol.h"
#include "probegame.h"
#include "valuecsv.h"
#include "valueplot.h"

#include <tickwork/directview.h>
#include <tickwork/instruments.h>

#include <QDir>
#include <QKeyEvent>
#include <QVBoxLayout>

namespace bench {

namespace {

/// values SECONDS: eight values a tick at 10,000 UPS, plotted beside a view and written as --values does.
QJsonObject values(const QStringList& arguments)
{
    const std::int64_t ticks = 10'000 * arguments.at(0).toLongLong();
    GameEngine engine(testing::scripted({.update = [](const Tick& tick) {
        for (const char* name : {"a", "b", "c", "d", "e", "f", "g", "h"})
            tick.watch(name, tick.number % 1000 == 7 ? 9 : std::sin(static_cast<double>(tick.number * name[0]) / 1e5));
    }}));
    EngineControl& control = EngineControl::of(engine);
    control.values().keepAll();
    QWidget window;
    (new QVBoxLayout(&window))->addWidget(new DirectView(&engine));
    window.layout()->addWidget(new PlotWidget(engine, QString("a b c d e f g h").split(' ')));
    window.show();
    control.setLimit({.ticks = ticks});
    engine.setSettings({.ups = Rate(10'000), .fpsCap = Rate(60), .vsync = false});
    engine.start();
    runFor(arguments.at(0).toInt() * 500ms);
    const double halfway = megabytes("VmRSS");
    while (engine.state() != GameEngine::State::Stopped)
        runFor(100ms);
    const double growth = megabytes("VmRSS") - halfway;

    ValueLog& log = control.values().present().log();
    const QString path = QDir::temp().filePath("tickwork-bench-values.csv");
    const std::int64_t rows = ValueCsv::save(log, path).rows;
    QFile::remove(path);
    const std::vector<Extremes> stretches = log.extremes("h", 0, 128, ticks / 128 + 1);
    const auto spikes =
        std::count_if(stretches.begin(), stretches.end(), [](auto& each) { return each.greatest == 9; });
    return {{"lost", static_cast<qint64>(ticks - rows + ticks / 1000 - spikes + control.meter().recordsDropped())},
            {"ups", control.meter().report({}, engine.settings())["ups"]},
            {"growth_mb", growth}};
}

/// A game whose values are as noisy as a sensor's, each of another size. Its ticks cost what they watch, and `work`.
GameInfo noisy(int count, int work = 0)
{
    std::vector<std::string> names;
    names.reserve(static_cast<std::size_t>(count));
    for (int i = 0; i < count; ++i)
        names.push_back("value " + std::to_string(i));
    return testing::scripted({.update = [names, work](const Tick& tick) {
        Random random(static_cast<std::uint64_t>(tick.number));
        double size = 1;
        for (int i = 0; i < work; ++i)
            size = std::cos(size);
        for (const std::string& name : names)
            tick.watch(name, random.between(-1.0F, 1.0F) * (size = size < 1e6 ? size * 4 : 1));
    }});
}

void runToEnd(GameEngine& engine, std::int64_t ticks, int ups)
{
    EngineControl::of(engine).setLimit({.ticks = ticks});
    engine.setSettings({.ups = Rate(ups), .speed = LoopSettings::maxSpeed});
    engine.start();
    while (engine.state() != GameEngine::State::Stopped)
        runFor(20ms);
}

/// plot TICKS: draws eight values at 900x600, at each zoom from the whole run to one tick. It gives the slowest zoom.
QJsonObject plot(const QStringList& arguments)
{
    GameEngine engine(noisy(8));
    runToEnd(engine, arguments.at(0).toLongLong(), 1000);
    QStringList names;
    for (const ValueLog::Series& series : EngineControl::of(engine).values().present().log().series())
        names << QString::fromStdString(series.label);
    PlotWidget widget(engine, names);
    widget.resize(900, 600);
    widget.show();
    ValuePlot& plot = *widget.findChild<ValuePlot*>();
    plot.showWholeRun();
    double slowest = 0;
    while (plot.content().ticks.length() > 1.5) {
        for (runFor(20ms); plot.content().progress;)
            runFor(20ms);
        slowest = std::max(slowest, medianMs(21, [&] { plot.redraw(); }));
        QKeyEvent zoom(QEvent::KeyPress, Qt::Key_Plus, {});
        QCoreApplication::sendEvent(&plot, &zoom);
    }
    return {{"ms", slowest}};
}

/// whole plot|headless WORK: ten minutes at 1000 UPS, from opening the replay until all of it is drawn, or played.
QJsonObject whole(const QStringList& arguments)
{
    const QString path = QDir::temp().filePath("tickwork-bench-whole.twreplay");
    GameEngine engine(noisy(8, arguments.at(1).toInt()));
    runToEnd(engine, 600'000, 1000);
    engine.saveReplay(path);
    PlotWidget widget(engine, {});
    ValuePlot& plot = *widget.findChild<ValuePlot*>();
    const bool plots = arguments.at(0) == "plot";
    widget.resize(900, 600);
    widget.setVisible(plots);
    runFor(200ms);

    const WallTime start = Timer::now();
    engine.openReplay(path);
    if (plots) {
        engine.seek(0);
        plot.showWholeRun();
    }
    const auto isDrawn = [&] {
        const std::vector<PlotContent::Lane>& lanes = plot.content().lanes;
        return !lanes.empty() && !lanes[0][0].curve.isIncomplete && !lanes[0][0].curve.pieces.empty();
    };
    Nanos longestStall{};
    while (plots ? !isDrawn() : engine.state() != GameEngine::State::Stopped) {
        const WallTime before = Timer::now();
        runFor(2ms);
        longestStall = std::max(longestStall, Timer::now() - before);
    }
    const Nanos taken = Timer::now() - start;
    QFile::remove(path);
    return {{"seconds", toSeconds(taken)}, {"stall_ms", toMs(longestStall)}};
}

/// names COUNT: an hour of game time at 60 UPS, at 100 times the speed.
QJsonObject names(const QStringList& arguments)
{
    GameEngine engine(noisy(arguments.at(0).toInt()));
    EngineControl& control = EngineControl::of(engine);
    control.setLimit({.ticks = 216'000});
    engine.setSettings({.ups = Rate(60), .speed = 100});
    engine.start();
    std::vector<double> ticks;
    ticks.reserve(216'000);
    for (std::int64_t seen = 0; engine.state() != GameEngine::State::Stopped;) {
        runFor(500ms);
        for (const TickRecord& tick : control.meter().trace().ticks) {
            if (std::exchange(seen, std::max(seen, tick.sequence)) < tick.sequence)
                ticks.push_back(toMs(tick.end - tick.start));
        }
    }
    std::sort(ticks.begin(), ticks.end());
    return {{"mb", megabytes("VmHWM")}, {"median_ms", ticks[ticks.size() / 2]}, {"longest_ms", ticks.back()}};
}

/// trail lines|WIDTH smooth|jagged: 100,000 points that the game gives anew for each scene. Swaps are timed from
/// outside.
QJsonObject trail(const QStringList& arguments)
{
    std::vector<glm::vec3> points;
    Random random(1);
    for (int i = 0; i < 100'000; ++i) {
        const float turn = static_cast<float>(i) / 300;
        const glm::vec3 shake(random.between(-0.1F, 0.1F), random.between(-0.1F, 0.1F), 0);
        points.push_back(glm::vec3(std::cos(turn), std::sin(turn), 0) * turn / 100.0F +
                         (arguments.at(1) == "jagged" ? shake : glm::vec3(0)));
    }
    GameEngine engine(testing::scripted({.render = [&, width = arguments.at(0).toFloat()](Scene& scene) {
        if (width > 0)
            scene.addPolyline(points, {.width = width});
        for (std::size_t i = 1; width == 0 && i < points.size(); ++i)
            scene.lines.push_back({.from = points[i - 1], .to = points[i]});
    }}));
    engine.setSettings({.fpsCap = std::nullopt, .vsync = false});
    DirectView view(&engine);
    view.show();
    engine.start();
    runFor(4s);
    return {};
}

const bool addedWatching = addCase("values", Needs::Display, values) && addCase("plot", Needs::Display, plot) &&
                           addCase("whole", Needs::Display, whole) && addCase("names", Needs::Core, names) &&
                           addCase("trail", Needs::Display, trail);

} // namespace

} // namespace bench

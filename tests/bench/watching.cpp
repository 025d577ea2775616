#include "cases.h"
#include "enginecontrol.h"
#include "probegame.h"
#include "valuetable.h"

#include <tickwork/directview.h>
#include <tickwork/instruments.h>

#include <QDir>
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
    const auto table = std::make_shared<ValueTable>();
    QObject::connect(&control, &EngineControl::runStarted, [&] { control.collectValuesIn(table); });
    QObject::connect(&engine, &GameEngine::statsUpdated, [&] { table->spool(); });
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

    const QString path = QDir::temp().filePath("tickwork-bench-values.csv");
    const std::int64_t rows = table->save(path).rows;
    QFile::remove(path);
    const auto stretches = control.meter().curve("h", 0, ticks).stretches;
    const auto spikes =
        std::count_if(stretches.begin(), stretches.end(), [](auto& each) { return each.greatest == 9; });
    return {{"lost", static_cast<qint64>(ticks - rows + ticks / 1000 - spikes + control.meter().recordsDropped())},
            {"ups", control.meter().report({}, engine.settings())["ups"]},
            {"growth_mb", growth}};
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

const bool addedWatching = addCase("values", Needs::Display, values) && addCase("trail", Needs::Display, trail);

} // namespace

} // namespace bench

// A program that uses all that the manual shows, so that none of it breaks by accident. It grows with the manual.
// Change a line that is here only for a break that CHANGELOG.md describes. Its argument is a replay of Doors.
#include "games.h"

#include <tickwork/directview.h>
#include <tickwork/gameengine.h>
#include <tickwork/gamerunner.h>
#include <tickwork/gameview.h>
#include <tickwork/instruments.h>
#include <tickwork/renderer.h>
#include <tickwork/texturefile.h>
#include <tickwork/video.h>
#include <tickwork/workbench.h>

#include <QApplication>
#include <QDeadlineTimer>
#include <QEventLoop>
#include <QImage>
#include <QMouseEvent>
#include <QTemporaryDir>

#include <fstream>

namespace {

const std::string wholeLog = "7 first=a\u00e9 pad escape click last=";

struct OwnRenderer : Renderer {
    void init() override { ++calls; }
    void render(const RenderFrame& frame) override
    {
        Renderer::render(frame);
        CHECK(frame.width > 0 && frame.height > 0 && frame.multisampling == 2 && frame.view != frame.projection);
        calls += frame.scene.instanceCount() > 0 ? 1 : 0;
    }
    void cleanup() override { ++calls; }
    static inline int calls = 0;
};

void useModel(const std::filesystem::path& obj)
{
    const Model model = loadModel(obj);
    const Model::Part& part = model.parts.at(0);
    CHECK(model.warnings.empty() && model.highest.x - model.lowest.x == 1 && part.color.a == 1 &&
          !part.material.texture);

    GameRunner runner(
        everything(),
        RunnerOptions{.ups = Rate(60), .seed = 2, .parameters = {{"number", 2}}, .files = {{"model", obj}}});
    runner.press(Key::A);
    runner.release(Key::A);
    runner.movePointer({1, 0}, {0, 1});
    runner.turnWheel(1);
    runner.setParameter("integer", 1);
    runner.run();
    CHECK(runner.tick() == 1 && runner.watched("sum") == 107);
    CHECK(runner.scene().batches().front().mesh == Mesh::cube() && Mesh::sphere() != Mesh::plane());
    CHECK(keyName(allKeys().front()) == "Left");
}

void useView(const QString& obj, const QString& replay)
{
    const auto await = [](const auto& condition) {
        for (const QDeadlineTimer limit(30'000); !condition(); QApplication::processEvents())
            CHECK(!limit.hasExpired());
    };
    GameEngine engine(everything(), nullptr);
    GameView view;
    int heard = 0;
    QObject::connect(&engine, &GameEngine::failed, [](const QString& message) { CHECK(message.isEmpty()); });
    QObject::connect(&engine, &GameEngine::warning, [](const QString& message) { CHECK(message.isEmpty()); });
    QObject::connect(&engine, &GameEngine::stateChanged, [&](GameEngine::State) { heard |= 1; });
    QObject::connect(&engine, &GameEngine::settingsChanged, [&] { heard |= 2; });
    QObject::connect(&engine, &GameEngine::statsUpdated, [&] { heard |= 4; });
    QObject::connect(&view, &GameView::frameStarting, [&] { heard |= 8; });

    engine.setGame(describeGame<Everything>({}));
    engine.setGame(everything());
    engine.setSeed(3);
    engine.setSettings({.ups = Rate(120, 2),
                        .fpsCap = Rate(50),
                        .vsync = false,
                        .interpolation = true,
                        .speed = 1,
                        .maxLag = 100ms,
                        .tickWait = TickWait::Precise,
                        .multisampling = 2,
                        .tickCost = Cost{.least = 0ms, .most = 1ms},
                        .frameCost = {}});
    const Rate ups = engine.settings().ups;
    CHECK(ups.numerator() == 60 && ups.denominator() == 1 && ups.hertz() == 60 && ups.timeOf(60) == 1s &&
          ups.interval() < 1s);
    CHECK(engine.game().create && engine.game().copy && LoopSettings::maxSpeed > 100);
    view.setEngine(&engine);
    view.setRenderer(std::make_unique<OwnRenderer>());
    view.setCamera([](const Camera& camera) { return camera; });
    view.resetCamera();
    view.show();
    engine.start();
    CHECK(view.engine() == &engine && engine.state() == GameEngine::State::Starting);
    CHECK(engine.setParameter("number", 5) && engine.parameter("number") == 5 && engine.loadFile("model", obj));
    await([&] { return engine.watched("sum") >= 104 && engine.stats().frames > 5 && heard == 15; });
    const LoopStats stats = engine.stats();
    CHECK(stats.ticks > 0 && stats.ups > 0 && stats.fps > 0 && stats.tickTime && stats.frameTime && stats.blend &&
          !stats.vsyncEffective);
    CHECK(stats.simulated + stats.owed + stats.lost == stats.running && OwnRenderer::calls > 1);
    engine.pause();
    engine.step();
    CHECK(engine.state() == GameEngine::State::Paused);
    engine.resume();
    CHECK(engine.state() == GameEngine::State::Running);
    engine.stop();
    CHECK(engine.state() == GameEngine::State::Stopped && engine.state() != GameEngine::State::Failed &&
          engine.saveReplay(replay));

    GameRunner runner = GameRunner::fromReplay(everything(), replay.toStdString());
    runner.run(runner.replayLength());
    CHECK(runner.watched("sum") == engine.watched("sum"));
}

void settle(GameEngine& engine)
{
    QEventLoop loop;
    QObject::connect(&engine, &GameEngine::settled, &loop, &QEventLoop::quit);
    loop.exec();
}

void useRunner(const QString& replay)
{
    GameRunner recorded = GameRunner::fromReplay(Doors::info(), replay.toStdString());
    recorded.run(recorded.replayLength());
    CHECK(recorded.scene().texts()[0].text == wholeLog);

    GameRunner runner(Doors::info(), {.stored = {{"best", 1}}});
    runner.send("a", "b");
    runner.type("c");
    runner.setAxis(Axis::RightTrigger, 1);
    runner.setAspect(2);
    runner.run();
    CHECK(std::any_cast<std::string>(*runner.scene().published()) == "1 a=bc");
    CHECK(!runner.hasQuit());
    CHECK(runner.takeEffects().size() == 1 && runner.stored().at("best") == 8);
    const std::optional<Hit> hit = runner.scene().pick(runner.scene().camera.rayAt({0, 0}));
    CHECK(hit && hit->id == 5 && hit->distance > 0 && std::abs(hit->position.z) < 1e-3F);
}

void useInstruments(const QString& replay)
{
    GameEngine engine(Doors::info());
    int effects = 0;
    int changes = 0;
    QObject::connect(&engine, &GameEngine::effect, [&](const QString& name, const QByteArray& bytes, qint64 tick) {
        effects += name == "beat" && bytes == "x" && tick == 1 ? 1 : 0;
    });
    QObject::connect(&engine, &GameEngine::storedChanged, [&] { ++changes; });
    QObject::connect(&engine, &GameEngine::publishedChanged, [&] { ++changes; });
    QWidget window;
    for (QWidget* panel :
         QWidgetList{new ScrubberWidget(engine), new SettingsWidget(engine), new StatisticsWidget(engine),
                     new FrameTimesWidget(engine), new TimelineWidget(engine), new PlotWidget(engine, {"x"})})
        panel->setParent(&window);
    DirectView view(&engine);
    view.setFixedSize(400, 200);
    view.show();

    engine.setRecording(true);
    engine.setStored({{"best", 7}});
    engine.startPaused();
    engine.send("first", "a");
    settle(engine);
    CHECK(*engine.published<std::string>() == "7 first=a" && !engine.published<int>());
    CHECK(view.pick({200, 100}).value_or(Hit{}).id == 5 && view.rayAt({200, 100}).direction.z < 0);
    view.grabFramebuffer();

    QKeyEvent escape(QEvent::KeyPress, Qt::Key_Escape, {});
    QMouseEvent press(QEvent::MouseButtonPress, QPointF(200, 100), QPointF(), Qt::LeftButton, Qt::LeftButton, {});
    for (QEvent* event : std::initializer_list<QEvent*>{&escape, &press})
        QApplication::sendEvent(&view, event);
    engine.setAxis(Axis::LeftX, 0.5F);
    engine.setKey(Key::PadA, true);
    engine.step();
    engine.send("last");
    settle(engine);
    CHECK(*engine.published<std::string>() == "7 first=a pad escape click last=");
    CHECK(effects == 1 && changes >= 2 && engine.stored().at("best") == 8);

    QObject::connect(&engine, &GameEngine::warning, [](const QString& text) { CHECK(text.isEmpty()); });
    CHECK(engine.openReplay(replay));
    CHECK(QMetaObject::invokeMethod(&engine, "seek", Q_ARG(qint64, engine.property("length").toLongLong())));
    engine.takeOverPaused();
    settle(engine);
    CHECK(*engine.published<std::string>() == wholeLog && !engine.isReplaying());
}

void useVideo(const QString& replay)
{
    const QTemporaryDir folder;
    const VideoOptions options{
        .fps = Rate(90), .size = {64, 48}, .from = 0, .to = 1, .multisampling = 0, .renderer = {}};
    CHECK(renderVideo(Doors::info(), replay, folder.path(), options).result() == 3);
}

void useTextures()
{
    const QTemporaryDir folder;
    QImage picture(3, 2, QImage::Format_ARGB32);
    picture.fill(Qt::red);
    picture.save(folder.filePath("a.png"));
    const std::filesystem::path path = folder.filePath("a.png").toStdString();
    const TexturePtr texture = loadTexture(path, {.filter = Filter::Nearest});
    CHECK(texture->width() == 3 && texture->sampling().filter == Filter::Nearest);
    CHECK(textureParameter("sheet", path).defaultPath == path);
}

} // namespace

int main(int argc, char** argv)
{
    const QTemporaryDir folder;
    const QString obj = folder.filePath("one.obj");
    const QString doors = QString::fromLocal8Bit(argv[argc - 1]);
    std::ofstream(obj.toStdString()) << "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n";
    useModel(obj.toStdString());
    useRunner(doors);
    {
        GameView::prepareApplication();
        const QApplication application(argc, argv);
        useView(obj, folder.filePath("run.twreplay"));
        useInstruments(doors);
        useVideo(doors);
        useTextures();
    }

    std::string command = "verify";
    std::string replay = folder.filePath("run.twreplay").toStdString();
    std::vector arguments{argv[0], command.data(), replay.data()};
    CHECK(runWorkbench(3, arguments.data(), {everything()}) == 0);
    command = "--defaults";
    replay = "--ticks=2";
    arguments = {argv[0], command.data(), replay.data()};
    return runWorkbench(3, arguments.data(), {Doors::info()},
                        {.settings = {},
                         .renderer = [] { return std::make_unique<Renderer>(); },
                         .prepare =
                             [](GameEngine& engine) {
                                 engine.setStored({{"best", 0}});
                             },
                         .player = true});
}

// A program written against 1.0 that uses its whole public API. It is never edited: every later release must build and
// pass it as it is.
#include <tickwork/game.h>
#include <tickwork/gameengine.h>
#include <tickwork/gamerunner.h>
#include <tickwork/gameview.h>
#include <tickwork/input.h>
#include <tickwork/loopsettings.h>
#include <tickwork/loopstats.h>
#include <tickwork/mesh.h>
#include <tickwork/model.h>
#include <tickwork/parameters.h>
#include <tickwork/random.h>
#include <tickwork/rate.h>
#include <tickwork/renderer.h>
#include <tickwork/scene.h>
#include <tickwork/workbench.h>

#include <QApplication>
#include <QDeadlineTimer>
#include <QTemporaryDir>

#include <fstream>

using namespace tickwork;
using namespace std::chrono_literals;

#define CHECK(condition) ((condition) ? void() : qFatal("line %d: %s", __LINE__, #condition))

namespace {

class Everything : public IGameLogic {
public:
    void init(const Setup& setup) override
    {
        Random random(setup.seed);
        CHECK(random.next() != 0 && random.between(2, 3) >= 2 && random.below(4) < 4 && setup.parameters.isOn("on"));
    }
    void input(const Input& input) override
    {
        m_seen += input.pressed(Key::A) + input.released(Key::Digit0) + (input.held(Key::MouseLeft) ? 1 : 0);
        m_moved += input.pointer().x + input.pointerDelta().y + input.wheel();
        CHECK(input.axis(Key::Left, Key::A) == (input.active(Key::A) ? 1.0F : 0.0F));
    }
    void update(const Tick& tick) override
    {
        const Span span = tick.span("all");
        CHECK(tick.number > 0 && tick.dt > 0 && tick.time > 0ns);
        m_value = tick.parameters.number("number") + tick.parameters.integer("integer");
        m_model = tick.parameters.file<Model>("model");
    }
    void render(Scene& scene) const override
    {
        scene.clearColor = Color::rgb(0x102030, 1);
        scene.camera = {.position = {0, 0, 9},
                        .target = {0, 0, 0},
                        .up = {0, 1, 0},
                        .projection = Projection::Orthographic,
                        .fieldOfView = 40,
                        .extent = 5,
                        .nearPlane = 1,
                        .farPlane = 99,
                        .viewerCanOrbit = false,
                        .teleports = 0};
        scene.lighting = {.ambient = {}, .sun = {.r = 1, .g = 1, .b = 1, .a = 1}, .sunDirection = {0, -1, 0}};
        scene.pointLights.push_back(
            {.id = 1, .position = {0, 1, 0}, .color = {}, .intensity = 1, .range = 2, .teleports = 0});
        scene.lines.push_back({.id = 1, .from = {0, 0, 0}, .to = {1, 1, 1}, .color = {}, .teleports = 0});
        scene.add(
            Mesh::cube(),
            {.id = 1, .position = {0, 0, 0}, .rotation = {1, 0, 0, 0}, .scale = {1, 1, 1}, .color = {}, .teleports = 0},
            {.texture = m_texture, .lit = false, .twoSided = true});
        scene.batch(m_mesh).emplace_back();
        scene.addText("text", {.anchor = Anchor::BottomRight, .size = 12, .color = {}});
        if (m_model)
            m_model->addTo(scene, {});
        scene.watch("sum", m_seen + m_moved + m_value + (m_model ? 100 : 0));
    }
    void cleanup() override { m_model.reset(); }

private:
    MeshPtr m_mesh =
        Mesh::create({{.position = {0, 0, 0}, .normal = {0, 0, 1}, .uv = {0, 0}, .color = {}}, {}, {}}, {0, 1, 2});
    TexturePtr m_texture = Texture::create(1, 1, {1, 2, 3, 255});
    std::shared_ptr<const Model> m_model;
    int m_seen = 0;
    double m_moved = 0;
    double m_value = 0;
};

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

GameInfo everything()
{
    using Kind = Parameter::Kind;
    return describeCopyableGame<Everything>(
        {.id = "all",
         .title = "All",
         .description = "All of it",
         .keys = "None",
         .parameters = {
             {.name = "number", .help = "A number", .kind = Kind::Number, .initial = 0, .minimum = 0, .maximum = 9},
             {.name = "integer", .kind = Kind::Integer},
             {.name = "on", .kind = Kind::Toggle, .initial = 1},
             {.name = "own",
              .kind = Kind::File,
              .extensions = {"own"},
              .load = [](const std::filesystem::path&) { return LoadResult{.content = 1, .warnings = {}}; }},
             modelParameter("model")}});
}

void useRunner(const std::filesystem::path& obj)
{
    const Model model = loadModel(obj);
    const Model::Part& part = model.parts.at(0);
    CHECK(model.warnings.empty() && model.highest.x - model.lowest.x == 1 && part.color.a == 1 &&
          !part.material.texture);
    CHECK(part.mesh->vertices().size() == 3 && part.mesh->indices().size() == 3 && part.mesh->radius() == 1);
    CHECK(!Mesh::sphere()->isTranslucent() && Mesh::plane()->hash() != 0);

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

    Scene scene = runner.scene();
    const Batch& batch = scene.batches().front();
    const Texture& texture = *batch.material.texture;
    CHECK(batch.mesh == Mesh::cube() && batch.instances.size() < Scene::maxInstances && Scene::maxPointLights >= 8);
    CHECK(texture.width() == texture.height() && texture.rgba()[1] == 2 && !texture.isTranslucent() &&
          texture.hash() != 0 && Texture::maxSide > 1);
    const Text& text = scene.texts().front();
    const WatchedValue& value = scene.watched().front();
    CHECK(text.text == "text" && text.style.size == 12 && value.name == "sum" && value.value == 107);
    scene.clear();
}

void useEngine(int argc, char** argv, const QString& obj, const QString& replay)
{
    GameView::prepareApplication();
    const QApplication application(argc, argv);
    const auto await = [](const auto& condition) {
        for (const QDeadlineTimer limit(30'000); !condition(); QApplication::processEvents())
            CHECK(!limit.hasExpired());
    };
    GameEngine engine(everything(), nullptr);
    GameView view(nullptr, nullptr);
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

} // namespace

int main(int argc, char** argv)
{
    const QTemporaryDir folder;
    const QString obj = folder.filePath("one.obj");
    std::ofstream(obj.toStdString()) << "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n";
    useRunner(obj.toStdString());
    useEngine(argc, argv, obj, folder.filePath("run.twreplay"));

    std::string command = "verify";
    std::string replay = folder.filePath("run.twreplay").toStdString();
    std::vector arguments{argv[0], command.data(), replay.data()};
    return runWorkbench(3, arguments.data(), {everything()});
}

// The frozen program's games. See main.cpp.
#pragma once

#include <tickwork/game.h>
#include <tickwork/model.h>

#include <QtGlobal>

using namespace tickwork;
using namespace std::chrono_literals;

#define CHECK(condition) ((condition) ? void() : qFatal("A promise is broken, in line %d: %s", __LINE__, #condition))

/// Reads every kind of parameter, and draws everything that a scene can hold.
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
        tick.watch("value", m_value);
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
        scene.addPolyline(std::array{glm::vec3(0), glm::vec3(1)}, {.width = 2});
        scene.capturesPointer = false;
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

inline GameInfo everything()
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

/// Writes down all that comes in.
class Doors : public IGameLogic {
public:
    static GameInfo info()
    {
        return describeCopyableGame<Doors>({.id = "doors",
                                            .parameters = {{.name = "ring", .kind = Parameter::Kind::Action}},
                                            .claimedKeys = {Key::Escape, Key::Tab, Key::F1},
                                            .takesText = true});
    }

    void init(const Setup& setup) override { m_log = std::to_string(static_cast<int>(setup.stored.at("best"))); }
    void receive(const Message& message) override
    {
        m_log += " " + std::string(message.name) + "=" + std::string(message.bytes);
    }
    void input(const Input& input) override
    {
        m_log += input.text();
        m_log += input.pressed(Key::PadA) > 0 && input.axis(Axis::LeftX) == 0.5F ? " pad" : "";
        m_log += input.pressed(Key::Escape) > 0 && input.aspect() == 2 ? " escape" : "";
        for (const Click& click : input.clicks())
            m_log +=
                click.button == Key::MouseLeft && click.position == glm::vec2(0) && click.ray.meet() ? " click" : "";
    }
    void update(const Tick& tick) override
    {
        tick.effect({.name = "beat", .bytes = "x", .isMark = true});
        tick.store("best", 8);
    }
    void render(Scene& scene) const override
    {
        scene.camera = {.position = {0, 0, 10}, .projection = Projection::Orthographic};
        scene.addSprite(m_sheet, {.id = 5, .position = {0, 0, 0}, .size = {-2, 2}, .angle = 0, .region = {0, 0, 1, 1}});
        scene.addText(m_log, {.anchor = Anchor::Bottom, .offset = {0, 4}}, TextPlace{.id = 1, .position = {0, 1, 0}});
        scene.publish(m_log);
    }

private:
    std::string m_log;
    TexturePtr m_sheet = Texture::create(1, 1, {1, 2, 3, 255}, {Filter::Nearest, Wrap::Clamp, Wrap::Mirror});
};

#include "games.h"

#include <tickwork/model.h>

#include <numbers>

namespace games {

namespace {

using namespace tickwork;

constexpr float fullTurn = 2 * std::numbers::pi_v<float>;

/// A tube along a trefoil knot.
Model makeKnot()
{
    constexpr std::uint32_t steps = 120;
    constexpr std::uint32_t sides = 12;
    const auto curve = [](float t) {
        return glm::vec3(std::sin(t) + 2 * std::sin(2 * t), std::cos(t) - 2 * std::cos(2 * t), -std::sin(3 * t));
    };
    std::vector<Vertex> vertices;
    std::vector<std::uint32_t> indices;
    for (std::uint32_t step = 0; step < steps; ++step) {
        const float t = fullTurn * static_cast<float>(step) / steps;
        const glm::vec3 along = glm::normalize(curve(t + 0.01F) - curve(t - 0.01F));
        const glm::vec3 across = glm::normalize(glm::cross(along, glm::vec3(0, 0, 1)));
        for (std::uint32_t side = 0; side < sides; ++side) {
            const glm::vec3 normal = glm::angleAxis(fullTurn * static_cast<float>(side) / sides, along) * across;
            vertices.push_back({curve(t) + normal * 0.5F,
                                normal,
                                {},
                                {0.55F + 0.4F * std::sin(t), 0.7F, 0.65F - 0.35F * std::sin(t)}});
            const auto at = [&](std::uint32_t ahead, std::uint32_t around) {
                return (step + ahead) % steps * sides + (side + around) % sides;
            };
            indices.insert(indices.end(), {at(0, 0), at(0, 1), at(1, 1), at(0, 0), at(1, 1), at(1, 0)});
        }
    }
    return {{{Mesh::create(std::move(vertices), std::move(indices))}}, {-3.2F, -3.5F, -1.5F}, {3.2F, 2.6F, 1.5F}};
}

class ModelViewer : public IGameLogic {
public:
    void init(const Setup& setup) override { read(setup.parameters); }

    void update(const Tick& tick) override
    {
        read(tick.parameters);
        m_angle =
            std::fmod(m_angle + glm::radians(static_cast<float>(tick.parameters.number("spin"))) * tick.dt, fullTurn);
    }

    void render(Scene& scene) const override
    {
        static const Model knot = makeKnot();
        const Model& model = m_model ? *m_model : knot;
        // The model is scaled to fit a sphere of radius 1, so that one camera frames any size and origin.
        const glm::dvec3 extent = glm::dvec3(model.highest) - glm::dvec3(model.lowest);
        const double scale = glm::length(extent) > 0 ? 2 / glm::length(extent) : 1;
        const glm::vec3 centre = (glm::dvec3(model.lowest) + extent / 2.0) * scale;
        const glm::quat turn = glm::angleAxis(m_angle, glm::vec3(0, 1, 0));

        scene.clearColor = Color::rgb(0x1b2030);
        scene.lighting.ambient = Color::rgb(0x8c8c94);
        // The camera turns, not the model: a far-off origin would make a blend of two placements wobble.
        scene.camera.position = glm::conjugate(turn) * glm::vec3(0, 1.1F, 2.9F);
        scene.lighting.sunDirection = glm::conjugate(turn) * scene.lighting.sunDirection;
        const glm::quat upright = glm::angleAxis(m_isZUp ? -fullTurn / 4 : 0, glm::vec3(1, 0, 0));
        model.addTo(scene, {.position = upright * -centre,
                            .rotation = upright,
                            .scale = glm::vec3(static_cast<float>(scale)),
                            .teleports = m_isZUp ? 1U : 0U});
        addTurntable(scene, static_cast<float>(-(m_isZUp ? extent.z : extent.y) * scale / 2));

        if (!m_model)
            scene.addText(m_hint, {Anchor::Top, 14});
        std::size_t triangles = 0;
        for (const Model::Part& part : model.parts)
            triangles += part.mesh->indices().size() / 3;
        scene.watch("triangles", static_cast<double>(triangles));
        scene.watch("angle", glm::degrees(m_angle));
    }

private:
    void read(const Parameters& parameters)
    {
        m_model = parameters.file<Model>("file");
        m_isZUp = parameters.isOn("z-up");
    }

    static void addTurntable(Scene& scene, float height)
    {
        constexpr int segments = 48;
        const Color color = Color::rgb(0x55608a);
        const auto rim = [height](int segment, float radius) {
            const float angle = fullTurn * static_cast<float>(segment) / segments;
            return glm::vec3(std::cos(angle) * radius, height, std::sin(angle) * radius);
        };
        for (int segment = 0; segment < segments; ++segment) {
            scene.lines.push_back({.from = rim(segment, 1), .to = rim(segment + 1, 1), .color = color});
            scene.lines.push_back(
                {.from = rim(segment, segment % 4 == 0 ? 0.8F : 0.95F), .to = rim(segment, 1), .color = color});
        }
    }

    std::shared_ptr<const Model> m_model;
    bool m_isZUp = false;
    float m_angle = 0;
    std::string m_hint = QT_TRANSLATE_NOOP(
        "games", "Drop a model file here, or open one with Ctrl+O:\nglTF, GLB, OBJ, FBX, Collada, STL or PLY");
};

} // namespace

GameInfo modelViewer()
{
    return describeCopyableGame<ModelViewer>(
        {.id = "model",
         .title = QT_TRANSLATE_NOOP("games", "Model viewer"),
         .description = QT_TRANSLATE_NOOP("games", "Shows a model file on a turntable."),
         .keys = QT_TRANSLATE_NOOP("games", "Drag: orbit   Wheel: zoom"),
         .parameters = {modelParameter("file"),
                        {.name = QT_TRANSLATE_NOOP("games", "spin"),
                         .help = QT_TRANSLATE_NOOP("games", "Degrees a second."),
                         .initial = 30,
                         .minimum = -360,
                         .maximum = 360},
                        {.name = QT_TRANSLATE_NOOP("games", "z-up"),
                         .help = QT_TRANSLATE_NOOP("games", "For a model that lies on its back, as many from CAD do."),
                         .kind = Parameter::Kind::Toggle}}});
}

} // namespace games

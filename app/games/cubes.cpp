#include "games.h"

#include <algorithm>
#include <array>

namespace games {

namespace {

using namespace tickwork;

constexpr float arenaHalf = 10;
constexpr float playerSize = 1.5F;
/// Above this many, shadows would merge into one and only double the work.
constexpr std::size_t mostShadows = 2000;

/// Reflects a coordinate that has passed a wall.
void bounceInside(float& position, float& velocity, float limit)
{
    if (std::abs(position) <= limit)
        return;
    velocity = -std::copysign(velocity, position);
    position = std::clamp(std::copysign(2 * limit, position) - position, -limit, limit);
}

Color gradient(float place)
{
    constexpr std::array stops{Color::rgb(0x2de2c5), Color::rgb(0x3d9bff), Color::rgb(0x9a6bff), Color::rgb(0xff5c9d)};
    const float along = std::min(place, 0.999F) * (stops.size() - 1);
    const Color& from = stops[static_cast<std::size_t>(along)];
    const Color& to = stops[static_cast<std::size_t>(along) + 1];
    const float share = along - std::floor(along);
    return {std::lerp(from.r, to.r, share), std::lerp(from.g, to.g, share), std::lerp(from.b, to.b, share)};
}

class Cubes : public IGameLogic {
public:
    void init(const Setup& setup) override
    {
        m_random = Random(setup.seed);
        setCount(setup.parameters.integer("count"));
    }

    void input(const Input& input) override
    {
        m_steering = {input.axis(Key::Left, Key::Right), 0, input.axis(Key::Up, Key::Down)};
    }

    void update(const Tick& tick) override
    {
        setCount(tick.parameters.integer("count"));
        movePlayer(tick.dt);
        const auto span = tick.span("bounce");
        const auto gravity = static_cast<float>(tick.parameters.number("gravity"));
        for (Cube& cube : m_cubes)
            moveCube(cube, gravity, tick.dt);
    }

    void render(Scene& scene) const override
    {
        scene.clearColor = Color::rgb(0x0e1220);
        scene.camera.target = m_player * 0.12F + glm::vec3(0, -1, 0);
        scene.camera.position = scene.camera.target + glm::vec3(0, 19.5F, 22.5F);
        scene.lighting.ambient = Color::rgb(0x777f99);
        renderArena(scene);

        std::vector<Instance>& cubes = scene.batch(Mesh::cube());
        cubes.reserve(cubes.size() + m_cubes.size() + 1);
        std::uint32_t id = 0;
        cubes.push_back({++id, m_player, m_heading, glm::vec3(playerSize), Color::rgb(0xffc53d)});
        for (const Cube& cube : m_cubes)
            cubes.push_back({++id, cube.position, cube.rotation, glm::vec3(m_size), cube.color});
        renderShadows(scene);

        scene.watch("player x", m_player.x);
        scene.watch("player speed", glm::length(m_playerVelocity));
        scene.watch("hits", m_hits);
        if (!m_cubes.empty())
            scene.watch("first cube's height", m_cubes.front().position.y);
    }

private:
    struct Cube {
        glm::vec3 position;
        glm::vec3 velocity;
        glm::quat rotation;
        glm::vec3 spin;
        float bounceSpeed;
        Color color;
    };

    void setCount(int wanted)
    {
        const auto count = static_cast<std::size_t>(wanted);
        if (count == m_cubes.size())
            return;
        m_size = std::min(0.5F * std::cbrt(300.0F / static_cast<float>(std::max(wanted, 1))), 1.0F);
        m_cubes.resize(std::min(count, m_cubes.size()));
        m_cubes.reserve(count);
        const auto spread = [this](float size) { return m_random.between(-size, size); };
        while (m_cubes.size() < count) {
            const float liveliness = m_random.between(0, 1);
            m_cubes.push_back(
                {{spread(arenaHalf - 1), 0.5F + m_random.between(0, 4) * liveliness, spread(arenaHalf - 1)},
                 {spread(3), spread(2), spread(3)},
                 {1, 0, 0, 0},
                 {spread(2), spread(2), spread(2)},
                 3 + 6 * liveliness,
                 gradient(liveliness)});
        }
    }

    void movePlayer(float dt)
    {
        constexpr float topSpeed = 11;
        m_playerVelocity += (m_steering * topSpeed - m_playerVelocity) * (1 - std::exp(-6 * dt));
        m_player += m_playerVelocity * dt;
        for (const int axis : {0, 2})
            bounceInside(m_player[axis], m_playerVelocity[axis], arenaHalf - playerSize / 2);
        m_heading = glm::normalize(glm::angleAxis(0.9F * dt, glm::vec3(0, 1, 0)) * m_heading);
    }

    void moveCube(Cube& cube, float gravity, float dt)
    {
        cube.position += cube.velocity * dt;
        cube.position.y -= gravity * dt * dt / 2;
        cube.velocity.y -= gravity * dt;
        if (const float floor = m_size * 0.7F; cube.position.y < floor) {
            cube.position.y = floor;
            cube.velocity.y = cube.bounceSpeed;
        }
        for (const int axis : {0, 2})
            bounceInside(cube.position[axis], cube.velocity[axis], arenaHalf - m_size * 0.7F);
        cube.rotation = glm::normalize(cube.rotation + glm::quat(0, cube.spin * (dt / 2)) * cube.rotation);

        const glm::vec3 away = cube.position - m_player;
        const float reach = playerSize * 0.75F + m_size / 2;
        const float closing = glm::dot(cube.velocity - m_playerVelocity, away);
        if (glm::dot(away, away) < reach * reach && closing < 0) {
            const glm::vec3 rebound = cube.velocity - away * (2 * closing / glm::dot(away, away));
            cube.velocity =
                glm::clamp(rebound, {-5, -9, -5}, {5, 9, 5}) + glm::vec3(0, glm::length(m_playerVelocity) / 2, 0);
            ++m_hits;
        }
    }

    static void renderArena(Scene& scene)
    {
        constexpr int tiles = 8;
        constexpr float tile = 2 * arenaHalf / tiles;
        for (int row = 0; row < tiles; ++row) {
            for (int column = 0; column < tiles; ++column) {
                scene.add(Mesh::plane(),
                          {.position = (glm::vec3(column, 0, row) + glm::vec3(0.5F, 0, 0.5F)) * tile -
                                       glm::vec3(arenaHalf, 0, arenaHalf),
                           .scale = glm::vec3(tile),
                           .color = Color::rgb((row + column) % 2 == 0 ? 0x2a3352 : 0x242c48)},
                          {.lit = false});
            }
        }
        constexpr float thickness = 0.4F;
        constexpr float length = 2 * (arenaHalf + thickness);
        for (const float side : {-arenaHalf - thickness / 2, arenaHalf + thickness / 2}) {
            const Color color = Color::rgb(0x5a6898);
            scene.add(Mesh::cube(), {.position = {side, 0.1F, 0}, .scale = {thickness, 1, length}, .color = color});
            scene.add(Mesh::cube(), {.position = {0, 0.1F, side}, .scale = {length, 1, thickness}, .color = color});
        }
    }

    void renderShadows(Scene& scene) const
    {
        std::vector<Instance>& shadows = scene.batch(Mesh::plane(), {.lit = false});
        std::uint32_t id = 0;
        const auto addShadow = [&](glm::vec3 under, const glm::quat& rotation, float size) {
            shadows.push_back({++id, {under.x, 0.03F, under.z}, rotation, glm::vec3(size), Color::rgb(0x181e33)});
        };
        addShadow(m_player, m_heading, playerSize * 1.25F);
        if (m_cubes.size() > mostShadows)
            return;
        for (const Cube& cube : m_cubes)
            addShadow(cube.position, {1, 0, 0, 0}, m_size * 1.2F / (1 + 0.15F * cube.position.y));
    }

    Random m_random;
    std::vector<Cube> m_cubes;
    float m_size = 1;
    glm::vec3 m_steering{0};
    glm::vec3 m_player{0, playerSize / 2, 6};
    glm::vec3 m_playerVelocity{0};
    glm::quat m_heading{1, 0, 0, 0};
    double m_hits = 0;
};

} // namespace

GameInfo cubes()
{
    return describeCopyableGame<Cubes>(
        {.id = "cubes",
         .title = QT_TRANSLATE_NOOP("games", "Cubes"),
         .description = QT_TRANSLATE_NOOP("games", "Cubes bounce in an arena, and the arrow keys steer one."),
         .keys = QT_TRANSLATE_NOOP("games", "Arrows: steer the gold cube   Drag: orbit   Wheel: zoom"),
         .parameters = {
             {.name = QT_TRANSLATE_NOOP("games", "count"),
              .help = QT_TRANSLATE_NOOP("games", "How many cubes bounce. More make ticks and frames cost more."),
              .kind = Parameter::Kind::Integer,
              .initial = 300,
              .minimum = 0,
              .maximum = 1'000'000},
             {.name = QT_TRANSLATE_NOOP("games", "gravity"),
              .help = QT_TRANSLATE_NOOP("games", "How fast cubes fall, in units a second squared."),
              .initial = 9.8,
              .minimum = 1,
              .maximum = 50}}});
}

} // namespace games

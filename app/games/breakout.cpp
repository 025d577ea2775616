#include "breakoutcourt.h"
#include "games.h"

#include <algorithm>
#include <utility>

namespace games {

namespace {

using namespace tickwork;

const Camera courtCamera{.position = {0, 13.2F, 4.2F}, .target = {0, 0, -4.9F}, .viewerCanOrbit = false};

/// The court lies on the ground, and runs away from the camera.
glm::vec3 onCourt(glm::vec2 place, float height)
{
    return {place.x, height, -place.y};
}

/// Where the paddle must be to lie under the pointer.
float paddleUnder(glm::vec2 pointer)
{
    const glm::vec3 forward = glm::normalize(courtCamera.target - courtCamera.position);
    const float depth = glm::dot(onCourt({0, Court::paddleFront}, 0) - courtCamera.position, forward);
    return pointer.x * depth * std::tan(glm::radians(courtCamera.fieldOfView) / 2);
}

Color brickColor(int brick, int hits)
{
    constexpr std::array<std::uint32_t, Court::rows> byRow{0xb46bff, 0xff5c7a, 0xff9f43, 0xffd93d, 0x4cd97b, 0x3db4ff};
    return Color::rgb(hits > 2   ? 0x6b7490
                      : hits > 1 ? 0xd5dae6
                                 : byRow[static_cast<std::size_t>(brick / Court::columns)]);
}

class Breakout : public IGameLogic {
public:
    void init(const Setup& setup) override
    {
        m_court.random = Random(setup.seed);
        m_sparkRandom = Random(m_court.random.next());
        // A settings file may have been edited, so the value can be anything.
        if (const auto best = setup.stored.find("best"); best != setup.stored.end() && best->second > 0)
            m_court.best = static_cast<int>(std::min(best->second, 1e9));
        m_court.startGame();
        writeScore();
    }

    void input(const Input& input) override
    {
        m_steering = input.axis(Key::Left, Key::Right);
        m_followsPointer = m_steering == 0 && (m_followsPointer || input.pointer() != m_pointer);
        m_pointer = input.pointer();
        m_serve = input.pressed(Key::Space) + input.pressed(Key::MouseLeft) > 0;
    }

    void update(const Tick& tick) override
    {
        if (m_serve && m_court.phase == Court::Phase::GameOver)
            m_court.startGame();
        else if (m_serve && m_court.phase == Court::Phase::Serving)
            m_court.serve();
        const int lives = m_court.lives;
        const int best = m_court.best;
        {
            const auto span = tick.span("court");
            m_court.advance(tick.dt,
                            m_followsPointer ? paddleUnder(m_pointer) : m_court.paddle + m_steering * 11 * tick.dt);
        }
        if (m_court.lives < lives)
            tick.effect({.name = QT_TRANSLATE_NOOP("games", "Ball lost"), .isMark = true});
        if (m_court.best > best)
            tick.store("best", m_court.best);
        moveSparks(tick.dt);
        writeScore();
    }

    void render(Scene& scene) const override
    {
        scene.clearColor = Color::rgb(0x0b0e1a);
        scene.camera = courtCamera;
        scene.lighting.ambient = Color::rgb(0x858aa0);
        renderCourt(scene);
        renderPieces(scene);

        scene.addText(m_scoreLine, {Anchor::Top, 16});
        if (m_court.phase == Court::Phase::GameOver)
            scene.addText(m_gameOver, {Anchor::Center, 24, Color::rgb(0xffd93d)});
        else if (m_court.phase == Court::Phase::Serving)
            scene.addText(m_ready, {Anchor::Center, 16});
        scene.watch("score", m_court.score);
        scene.watch("lives", m_court.lives);
        scene.watch("level", m_court.level);
        scene.watch("ball x", m_court.ball.x);
        scene.watch("ball y", m_court.ball.y);
        scene.watch("paddle x", m_court.paddle);
    }

private:
    struct Spark {
        std::uint32_t id;
        glm::vec3 position;
        glm::vec3 velocity;
        float life;
        Color color;
    };

    void writeScore()
    {
        const std::array figures{m_court.score, m_court.lives, m_court.level, m_court.best};
        if (std::exchange(m_written, figures) == figures)
            return;
        m_scoreLine =
            QString::fromStdString(QT_TRANSLATE_NOOP("games", "Score %1     Lives %2     Level %3     Best %4"))
                .arg(figures[0])
                .arg(figures[1])
                .arg(figures[2])
                .arg(figures[3])
                .toStdString();
    }

    void moveSparks(float dt)
    {
        for (Spark& spark : m_sparks) {
            spark.velocity.y -= 14 * dt;
            spark.position += spark.velocity * dt;
            spark.life -= 1.4F * dt;
        }
        std::erase_if(m_sparks, [](const Spark& spark) { return spark.life <= 0; });
        for (const int brick : m_court.struck) {
            const int hits = m_court.bricks[static_cast<std::size_t>(brick)];
            for (int count = hits == 0 ? 10 : 3; count > 0; --count) {
                const glm::vec3 velocity{m_sparkRandom.between(-3, 3), m_sparkRandom.between(3, 6),
                                         m_sparkRandom.between(-3, 3)};
                m_sparks.push_back({++m_sparksMade, onCourt(Court::brickCentre(brick), 0.3F), velocity, 1,
                                    brickColor(brick, hits + 1)});
            }
        }
    }

    static void renderCourt(Scene& scene)
    {
        constexpr float wall = 0.3F;
        constexpr float width = 2 * Court::halfWidth;
        const Color color = Color::rgb(0x4a5788);
        scene.add(Mesh::plane(),
                  {.position = onCourt({0, Court::length / 2}, 0),
                   .scale = {width, 1, Court::length},
                   .color = Color::rgb(0x1a2038)},
                  {.lit = false});
        scene.add(Mesh::cube(), {.id = 1001,
                                 .position = onCourt({0, Court::length + wall / 2}, 0.3F),
                                 .scale = {width + 2 * wall, 0.6F, wall},
                                 .color = color});
        std::uint32_t id = 1001;
        for (const float side : {-1.0F, 1.0F}) {
            scene.add(Mesh::cube(),
                      {.id = ++id,
                       .position = onCourt({side * (Court::halfWidth + wall / 2), Court::length / 2}, 0.3F),
                       .scale = {wall, 0.6F, Court::length},
                       .color = color});
        }
    }

    void renderPieces(Scene& scene) const
    {
        for (int brick = 0; brick < Court::columns * Court::rows; ++brick) {
            if (const int hits = m_court.bricks[static_cast<std::size_t>(brick)]; hits > 0) {
                scene.add(Mesh::cube(),
                          {.id = static_cast<std::uint32_t>(brick + 1),
                           .position = onCourt(Court::brickCentre(brick), 0.2F),
                           .scale = {2 * Court::brickHalf.x - 0.07F, 0.4F, 2 * Court::brickHalf.y - 0.07F},
                           .color = brickColor(brick, hits)});
            }
        }
        scene.add(Mesh::cube(),
                  {.id = 1000,
                   .position = onCourt({m_court.paddle, Court::paddleFront - Court::paddleDepth / 2}, 0.17F),
                   .scale = {2 * m_court.paddleHalf, 0.34F, Court::paddleDepth},
                   .color = Color::rgb(0x2de2c5)});
        for (const Spark& spark : m_sparks)
            scene.add(Mesh::cube(), {.id = 2000 + spark.id,
                                     .position = spark.position,
                                     .scale = glm::vec3(0.18F * spark.life),
                                     .color = spark.color});

        constexpr std::array<std::uint32_t, 3> giftColors{0x2de2c5, 0x6b8cff, 0xff5c9d};
        for (const Court::Capsule& capsule : m_court.capsules) {
            scene.add(Mesh::sphere(), {.id = capsule.id,
                                       .position = onCourt(capsule.position, 0.2F),
                                       .scale = {0.7F, 0.32F, 0.32F},
                                       .color = Color::rgb(giftColors[static_cast<std::size_t>(capsule.gift)])});
        }
        if (m_court.phase == Court::Phase::GameOver)
            return;
        scene.add(Mesh::sphere(),
                  {.position = onCourt(m_court.ball, Court::ballRadius),
                   .scale = glm::vec3(2 * Court::ballRadius),
                   .teleports = m_court.balls},
                  {.lit = false});
        scene.pointLights.push_back(
            {.position = onCourt(m_court.ball, 0.9F), .intensity = 1.2F, .range = 3.5F, .teleports = m_court.balls});
    }

    Court m_court;
    float m_steering = 0;
    glm::vec2 m_pointer{0};
    bool m_followsPointer = false;
    bool m_serve = false;

    /// Apart from the court's, so that a change to the looks cannot change the play.
    Random m_sparkRandom;
    std::vector<Spark> m_sparks;
    std::uint32_t m_sparksMade = 0;

    std::array<int, 4> m_written{};
    std::string m_scoreLine;
    std::string m_ready =
        QT_TRANSLATE_NOOP("games", "Space serves\n\nCatch the capsules:\ngreen widens, blue slows,\npink is a life");
    std::string m_gameOver = QT_TRANSLATE_NOOP("games", "Game over\nSpace starts again");
};

} // namespace

GameInfo breakout()
{
    return describeCopyableGame<Breakout>(
        {.id = "breakout",
         .title = QT_TRANSLATE_NOOP("games", "Breakout"),
         .description = QT_TRANSLATE_NOOP("games", "Clear the bricks with a ball and a paddle."),
         .keys = QT_TRANSLATE_NOOP("games", "Left, Right or pointer: move   Space or click: serve")});
}

} // namespace games

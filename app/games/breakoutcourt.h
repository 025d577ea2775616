#pragma once

#include <tickwork/random.h>

#include <glm/vec2.hpp>

#include <array>
#include <vector>

namespace games {

/// Breakout's rules, in a plane: X across, Y from the paddle to the far wall.
struct Court {
    static constexpr int columns = 10;
    static constexpr int rows = 6;
    static constexpr float halfWidth = 5;
    static constexpr float length = 12;
    static constexpr float ballRadius = 0.16F;
    static constexpr float paddleFront = 0.9F;
    static constexpr float paddleDepth = 0.3F;
    static constexpr glm::vec2 brickHalf{0.5F, 0.25F};

    enum class Phase { Serving, Playing, GameOver };
    enum class Gift { WidePaddle, SlowBall, ExtraLife };
    struct Capsule {
        std::uint32_t id;
        Gift gift;
        glm::vec2 position;
    };

    static glm::vec2 brickCentre(int brick);

    void startGame();
    void serve();
    /// The paddle goes to `wantedPaddle`, as far as the walls allow.
    void advance(float dt, float wantedPaddle);

    tickwork::Random random;
    Phase phase = Phase::Serving;
    int score = 0;
    int best = 0;
    int lives = 0;
    int level = 0;
    /// How many more hits each brick takes.
    std::array<int, columns * rows> bricks{};
    float paddle = 0;
    float paddleHalf = 0.9F;
    glm::vec2 ball{0};
    glm::vec2 heading{0, 1};
    /// Counts the times that the ball was put back on the paddle.
    std::uint32_t balls = 0;
    std::vector<Capsule> capsules;
    /// The bricks that were hit in the last `advance`.
    std::vector<int> struck;

private:
    void startLevel();
    void takeNewBall();
    float ballSpeed() const;
    void moveBall(float distance, float paddleBefore);
    void bounceOffPaddle(float paddleThen);
    void strike(int brick);
    void moveCapsules(float dt, float paddleBefore);

    int m_rally = 0;
    int m_combo = 0;
    float m_wideSeconds = 0;
    float m_slowSeconds = 0;
    std::uint32_t m_capsulesDropped = 0;
};

} // namespace games

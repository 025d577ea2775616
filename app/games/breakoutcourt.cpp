#include "breakoutcourt.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <optional>
#include <string_view>

namespace games {

namespace {

/// Far row first. A digit is the hits that a brick takes.
constexpr std::array<std::string_view, 5> levels{"          "
                                                 "1111111111"
                                                 "1111111111"
                                                 "1111111111"
                                                 "1111111111"
                                                 "          ",
                                                 "    22    "
                                                 "   1221   "
                                                 "  112211  "
                                                 " 11122111 "
                                                 "1111111111"
                                                 "          ",
                                                 "2 2 22 2 2"
                                                 " 1 1  1 1 "
                                                 "1 1 11 1 1"
                                                 " 1 1  1 1 "
                                                 "2 2 22 2 2"
                                                 " 1 1  1 1 ",
                                                 "  1    1  "
                                                 "   1111   "
                                                 "  131131  "
                                                 " 11111111 "
                                                 " 2 2222 2 "
                                                 "   2  2   ",
                                                 "3333  3333"
                                                 "2111  1112"
                                                 "21 1111 12"
                                                 "21 1111 12"
                                                 "2111  1112"
                                                 "2222  2222"};

struct Contact {
    float distance;
    int axis; ///< The heading turns back along this one.
};

/// Where a point that travels along `heading` first enters a box. Testing the whole path, and not just its end, is
/// what keeps a fast ball from passing through things at a low UPS.
std::optional<Contact> firstContact(glm::vec2 from, glm::vec2 heading, glm::vec2 centre, glm::vec2 half)
{
    Contact enter{-INFINITY, 0};
    float leave = INFINITY;
    for (int axis = 0; axis < 2; ++axis) {
        const float offset = centre[axis] - from[axis];
        if (heading[axis] == 0) {
            if (std::abs(offset) >= half[axis])
                return std::nullopt;
            continue;
        }
        const float reach = std::copysign(half[axis], heading[axis]);
        if (const float distance = (offset - reach) / heading[axis]; distance > enter.distance)
            enter = {distance, axis};
        leave = std::min(leave, (offset + reach) / heading[axis]);
    }
    // Rounding can leave the ball a hair inside the neighbour of the brick that it last touched.
    constexpr float hair = 1e-3F;
    if (enter.distance >= leave || enter.distance < -hair || leave <= 0)
        return std::nullopt;
    return Contact{std::max(enter.distance, 0.0F), enter.axis};
}

} // namespace

glm::vec2 Court::brickCentre(int brick)
{
    const glm::vec2 cell(brick % columns, brick / columns);
    return glm::vec2(-halfWidth, length - 1.25F) + (2.0F * cell + 1.0F) * glm::vec2(brickHalf.x, -brickHalf.y);
}

void Court::startGame()
{
    score = 0;
    lives = 3;
    level = 0;
    startLevel();
}

void Court::startLevel()
{
    const std::string_view plan = levels[static_cast<std::size_t>(level++) % levels.size()];
    std::transform(plan.begin(), plan.end(), bricks.begin(), [](char cell) { return cell == ' ' ? 0 : cell - '0'; });
    takeNewBall();
}

void Court::takeNewBall()
{
    phase = Phase::Serving;
    ++balls;
    capsules.clear();
    m_rally = m_combo = 0;
    m_wideSeconds = m_slowSeconds = 0;
    ball = {paddle, paddleFront + ballRadius};
}

void Court::serve()
{
    phase = Phase::Playing;
    heading = glm::normalize(glm::vec2(random.between(0.2F, 0.6F) * (random.below(2) == 0 ? 1.0F : -1.0F), 1));
}

float Court::ballSpeed() const
{
    const float speed = 6.5F + 0.6F * static_cast<float>(level) + 0.12F * static_cast<float>(m_rally);
    return std::min(speed, 15.0F) * (m_slowSeconds > 0 ? 0.65F : 1);
}

void Court::advance(float dt, float wantedPaddle)
{
    struck.clear();
    m_wideSeconds -= dt;
    m_slowSeconds -= dt;
    paddleHalf += std::clamp((m_wideSeconds > 0 ? 1.45F : 0.9F) - paddleHalf, -2 * dt, 2 * dt);
    const float paddleBefore = paddle;
    paddle = std::clamp(wantedPaddle, paddleHalf - halfWidth, halfWidth - paddleHalf);
    if (phase == Phase::Serving)
        ball.x = paddle;
    if (phase != Phase::Playing)
        return;

    moveBall(ballSpeed() * dt, paddleBefore);
    moveCapsules(dt, paddleBefore);
    best = std::max(best, score);
    if (std::all_of(bricks.begin(), bricks.end(), [](int hits) { return hits == 0; })) {
        startLevel();
    } else if (ball.y < -1) {
        takeNewBall();
        if (--lives == 0)
            phase = Phase::GameOver;
    }
}

void Court::moveBall(float distance, float paddleBefore)
{
    constexpr float paddleLine = paddleFront + ballRadius;
    const auto paddleCovers = [&](float from, float to) {
        const float reach = paddleHalf + ballRadius;
        return ball.x >= std::min(from, to) - reach && ball.x <= std::max(from, to) + reach;
    };
    // A ball that has passed the paddle's front but is still beside it can be saved with the paddle's end.
    const auto isBesidePaddle = [&] {
        return heading.y < 0 && ball.y <= paddleLine && ball.y > paddleFront - paddleDepth - ballRadius;
    };

    // In short legs, so that the paddle is met where it was at that moment of the tick.
    const float whole = distance;
    for (int leg = 0; distance > 0 && leg < 1000; ++leg) {
        Contact nearest{std::min(distance, 0.1F), -1};
        int hitBrick = -1;
        const auto consider = [&](const std::optional<Contact>& contact, int brick) {
            if (contact && contact->distance <= nearest.distance) {
                nearest = {std::max(contact->distance, 0.0F), contact->axis};
                hitBrick = brick;
            }
        };
        if (heading.x != 0)
            consider(Contact{(std::copysign(halfWidth - ballRadius, heading.x) - ball.x) / heading.x, 0}, -1);
        if (heading.y > 0)
            consider(Contact{(length - ballRadius - ball.y) / heading.y, 1}, -1);
        for (int brick = 0; brick < columns * rows && ball.y > length / 2; ++brick) {
            if (bricks[static_cast<std::size_t>(brick)] > 0)
                consider(firstContact(ball, heading, brickCentre(brick), brickHalf + ballRadius), brick);
        }

        const float paddleFrom = glm::mix(paddle, paddleBefore, distance / whole);
        ball += heading * nearest.distance;
        distance -= nearest.distance;
        const float paddleTo = glm::mix(paddle, paddleBefore, distance / whole);
        if (nearest.axis >= 0)
            heading[nearest.axis] = -heading[nearest.axis];
        if (hitBrick >= 0)
            strike(hitBrick);
        if (isBesidePaddle() && paddleCovers(paddleFrom, paddleTo))
            bounceOffPaddle(paddleTo);
    }
}

void Court::bounceOffPaddle(float paddleThen)
{
    // The farther from the middle, the flatter the return, so that the player can aim.
    const float angle = std::clamp((ball.x - paddleThen) / (paddleHalf + ballRadius), -1.0F, 1.0F) * 1.1F +
                        random.between(-0.03F, 0.03F);
    heading = {std::sin(angle), std::cos(angle)};
    ball.y = paddleFront + ballRadius;
    m_combo = 0;
    ++m_rally;
}

void Court::strike(int brick)
{
    struck.push_back(brick);
    score += 10 * ++m_combo;
    if (--bricks[static_cast<std::size_t>(brick)] > 0 || random.below(7) != 0)
        return;
    const int draw = random.below(10);
    capsules.push_back({++m_capsulesDropped,
                        draw < 5   ? Gift::WidePaddle
                        : draw < 9 ? Gift::SlowBall
                                   : Gift::ExtraLife,
                        brickCentre(brick)});
}

void Court::moveCapsules(float dt, float paddleBefore)
{
    std::erase_if(capsules, [&](Capsule& capsule) {
        const bool wasInFront = capsule.position.y > paddleFront - paddleDepth;
        capsule.position.y -= 3 * dt;
        const float gap = std::min(std::abs(capsule.position.x - paddle), std::abs(capsule.position.x - paddleBefore));
        if (!wasInFront || capsule.position.y > paddleFront + 0.2F || gap > paddleHalf + 0.3F)
            return capsule.position.y < -1;
        score += 50;
        if (capsule.gift == Gift::ExtraLife)
            ++lives;
        else
            (capsule.gift == Gift::WidePaddle ? m_wideSeconds : m_slowSeconds) = 12;
        return true;
    });
}

} // namespace games

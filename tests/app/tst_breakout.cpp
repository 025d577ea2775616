#include "breakoutcourt.h"
#include "games.h"
#include "testmain.h"

#include <tickwork/gamerunner.h>

using namespace tickwork;
using games::Court;

namespace {

bool isInsideABrick(const Court& court, glm::vec2 place)
{
    for (int brick = 0; brick < Court::columns * Court::rows; ++brick) {
        const glm::vec2 gap = glm::abs(place - Court::brickCentre(brick)) - Court::brickHalf;
        if (court.bricks[static_cast<std::size_t>(brick)] > 0 && std::max(gap.x, gap.y) < Court::ballRadius - 0.01F)
            return true;
    }
    return false;
}

} // namespace

class BreakoutTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theBallPassesThroughNothing()
    {
        for (const int ups : {10, 11, 17, 30, 144}) {
            Court court;
            court.random = Random(static_cast<std::uint64_t>(ups));
            court.startGame();
            const float dt = 1 / static_cast<float>(ups);
            for (int tick = 0; tick < 1200 * ups && court.level < 7; ++tick) {
                if (court.phase == Court::Phase::Serving)
                    court.serve();
                // A paddle as wide as the court: a lost ball would have passed through it.
                court.paddleHalf = Court::halfWidth - 0.01F;
                const Court before = court;
                court.advance(dt, 0);
                QVERIFY(court.lives >= before.lives);
                QVERIFY(std::abs(court.ball.x) <= Court::halfWidth - Court::ballRadius + 0.01F &&
                        court.ball.y < Court::length);
                const bool wentStraight =
                    court.heading == before.heading && court.balls == before.balls && court.struck.empty();
                for (int step = wentStraight ? 0 : 8; step <= 8; ++step)
                    QVERIFY(!isInsideABrick(court, glm::mix(before.ball, court.ball, static_cast<float>(step) / 8)));
            }
            QVERIFY(court.level >= 3);
        }
    }

    void aWholeGameCanBeLostAndStartedAgain()
    {
        GameRunner runner(games::breakout());
        runner.press(Key::Left);
        runner.run(30);
        QVERIFY(runner.watched("paddle x") < -4);
        QCOMPARE(runner.watched("ball x"), runner.watched("paddle x"));
        const auto tapSpace = [&] {
            runner.press(Key::Space);
            runner.release(Key::Space);
            runner.run();
        };
        while (runner.watched("lives") > 0 && runner.tick() < 100'000)
            tapSpace();
        QVERIFY(runner.watched("score") > 0);
        QVERIFY(runner.scene().texts().back().text.starts_with("Game over"));
        tapSpace();
        QCOMPARE(runner.watched("lives"), 3);
        QCOMPARE(runner.watched("score"), 0);

        runner.release(Key::Left);
        runner.movePointer({0.3F, 0});
        runner.run();
        QVERIFY(runner.watched("paddle x") > 1);
    }

    void theBestScoreOutlivesARun()
    {
        for (const double before : {0.0, 1e6}) {
            GameRunner runner(games::breakout(), {.stored = {{"best", before}}});
            runner.press(Key::Space);
            runner.run(200);
            QVERIFY(runner.watched("score") > 0);
            QCOMPARE(runner.stored().at("best"), std::max(before, runner.watched("score")));
            VERIFY_CONTAINS(QString::fromStdString(runner.scene().texts()[0].text),
                            "Best " + QString::number(runner.stored().at("best"), 'f', 0));
        }
    }

    void theSeedDecidesThePlay()
    {
        const auto ballAfterServe = [](std::uint64_t seed) {
            GameRunner runner(games::breakout(), {.seed = seed});
            runner.press(Key::Space);
            runner.run(20);
            return runner.watched("ball x");
        };
        QCOMPARE(ballAfterServe(5), ballAfterServe(5));
        QVERIFY(ballAfterServe(5) != ballAfterServe(6));
    }
};

TEST_CLASS("breakout", BreakoutTest)
#include "tst_breakout.moc"

#pragma once

#include "slowdemo.h"

namespace tickwork {

/// Shows, in slow motion, two things that go wrong when a game steps by each frame's own time. Both are really stepped.
class StepDemo : public SlowDemo {
    Q_OBJECT

public:
    StepDemo();

    /// Where a jump that should be 1 m high is after each step: x in seconds, y in metres.
    static QPolygonF jump(int stepsASecond);
    /// Where a ball that rolls towards a wall is at each frame, one of which is long: x in seconds, y in metres.
    static QPolygonF roll(bool hasFixedStep);
    static constexpr double wallStart = 1.3;
    static constexpr double wallEnd = 1.5;

protected:
    void draw(QPainter& painter) override;

private:
    void drawJumps(QPainter& painter, const QRectF& box, double now) const;
    void drawRolls(QPainter& painter, const QRectF& box, double now) const;
};

} // namespace tickwork

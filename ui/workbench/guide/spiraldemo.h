#pragma once

#include "slowdemo.h"

namespace tickwork {

/// Shows the frames of a loop on one thread whose ticks take too long: first as the book has it, then with a clamp.
class SpiralDemo : public SlowDemo {
    Q_OBJECT

public:
    SpiralDemo();

    static constexpr double intervalMs = 1000.0 / 60;
    static constexpr double tickCostMs = 25;
    static constexpr double maxLagMs = 250;
    /// How many ticks each of the first frames runs. The loop is really stepped.
    static std::vector<int> ticksOfFrames(bool isClamped);

protected:
    void draw(QPainter& painter) override;

private:
    void drawFrames(QPainter& painter, const QRectF& box, bool isClamped, double progress) const;
};

} // namespace tickwork

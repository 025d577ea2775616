#pragma once

#include "slowdemo.h"

namespace tickwork {

/// Shows one refresh of a display in slow motion, without and with vsync, while a pole moves across the picture.
class VsyncDemo : public SlowDemo {
    Q_OBJECT

public:
    VsyncDemo();

    static constexpr double refreshMs = 1000.0 / 60;
    static constexpr double paintMs = 6;
    /// Which frame the display reads at this time. The first is 1, and it is begun at 0.
    static int frameShownAt(double ms, bool hasVsync);

protected:
    void draw(QPainter& painter) override;

private:
    void drawScreen(QPainter& painter, const QRectF& screen, bool hasVsync) const;
    void drawTimeline(QPainter& painter, const QRectF& box, bool hasVsync) const;
};

} // namespace tickwork

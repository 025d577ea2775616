#pragma once

#include "chart.h"
#include "timetypes.h"

#include <QTimer>

namespace tickwork {

/// A drawing in two halves that plays slowly, rests at its end, and starts again.
class SlowDemo : public Chart {
public:
    SlowDemo(const QString& name, Nanos playing, Nanos resting);

protected:
    /// From 0 to 1 while it plays, and above that while it rests.
    double progress() const;
    /// The left half for 0, and the right one for 1.
    QRectF half(int which) const;
    /// Draws the title and the paper under it, and returns the paper.
    QRectF drawPanel(QPainter& painter, const QRectF& box, const QString& title) const;

    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    Nanos m_playing;
    Nanos m_resting;
    WallTime m_shownAt{};
    QTimer m_timer;
};

} // namespace tickwork

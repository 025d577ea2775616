#include "spiraldemo.h"

#include "inks.h"

#include <QPainter>

namespace tickwork {

SpiralDemo::SpiralDemo() : SlowDemo(tr("The spiral of death, and the clamp"), 8s, 6s) {}

std::vector<int> SpiralDemo::ticksOfFrames(bool isClamped)
{
    constexpr std::size_t frames = 10;
    std::vector<int> counts;
    double accumulator = 0;
    for (double elapsed = tickCostMs; counts.size() < frames; elapsed = counts.back() * tickCostMs) {
        accumulator += isClamped ? std::min(elapsed, maxLagMs) : elapsed;
        counts.push_back(static_cast<int>(accumulator / intervalMs + 1e-9));
        accumulator -= counts.back() * intervalMs;
    }
    return counts;
}

void SpiralDemo::draw(QPainter& painter)
{
    drawFrames(painter, half(0), false, 2 * progress());
    drawFrames(painter, half(1), true, 2 * progress() - 1);
}

void SpiralDemo::drawFrames(QPainter& painter, const QRectF& box, bool isClamped, double progress) const
{
    const Inks inks(palette());
    const double line = fontMetrics().height();
    const QRectF paper = drawPanel(
        painter, box, isClamped ? tr("With the clamp: frames stop growing") : tr("The book: each frame is longer"));
    const double labelWidth = fontMetrics().horizontalAdvance(tr("%1 ms").arg(8888)) + 12;
    const QRectF field = paper.adjusted(6, line + 8, -labelWidth, -line - 8);
    const double tickWidth = field.width() / ticksOfFrames(false).back();
    painter.setPen(inks.faint);
    painter.drawText(paper.adjusted(6, 0, 0, -4), Qt::AlignBottom, tr("A row is a frame, and a block a tick."));
    if (isClamped) {
        const double limit = field.left() + tickWidth * maxLagMs / intervalMs;
        painter.setPen(QPen(inks.text, 1, Qt::DashLine));
        painter.drawLine(QLineF(limit, paper.top() + 4, limit, field.bottom()));
        painter.drawText(QPointF(limit + 6, paper.top() + line), tr("max lag: %1 ms owed").arg(maxLagMs));
    }

    const std::vector<int> frames = ticksOfFrames(isClamped);
    const double pitch = field.height() / static_cast<double>(frames.size());
    painter.setPen(inks.text);
    for (std::size_t frame = 0; frame < frames.size(); ++frame) {
        const bool isReached = static_cast<double>(frame) < progress * static_cast<double>(frames.size());
        const QColor color = inks.tint(isClamped ? inks.first : inks.alarm, isReached ? 1 : 0.2F);
        QRectF block(field.left(), field.top() + pitch * static_cast<double>(frame), tickWidth, pitch);
        for (int tick = 0; tick < frames[frame]; ++tick, block.translate(tickWidth, 0))
            painter.fillRect(block.adjusted(0, 2, -1, -2), color);
        if (isReached)
            painter.drawText(block.translated(4, 0), Qt::AlignVCenter | Qt::TextDontClip,
                             tr("%1 ms").arg(frames[frame] * tickCostMs));
    }
}

} // namespace tickwork

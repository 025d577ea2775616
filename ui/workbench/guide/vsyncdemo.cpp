#include "vsyncdemo.h"

#include "inks.h"

#include <QPainter>

namespace tickwork {

namespace {

/// From the start of one frame to the start of the next.
double periodOf(bool hasVsync)
{
    return hasVsync ? VsyncDemo::refreshMs : VsyncDemo::paintMs;
}

} // namespace

VsyncDemo::VsyncDemo() : SlowDemo(tr("What vsync does"), 3s, 5s) {}

int VsyncDemo::frameShownAt(double ms, bool hasVsync)
{
    return static_cast<int>(ms / periodOf(hasVsync) + 1e-9);
}

void VsyncDemo::draw(QPainter& painter)
{
    const double line = fontMetrics().height();
    for (const bool hasVsync : {false, true}) {
        const QRectF paper =
            drawPanel(painter, half(hasVsync ? 1 : 0),
                      hasVsync ? tr("Vsync on: one whole picture") : tr("Vsync off: the picture tears"))
                .adjusted(8, 8, -8, -4);
        const QRectF timeline(paper.left(), paper.bottom() - 5.5 * line, paper.width(), 5.5 * line);
        drawScreen(painter, {paper.topLeft(), timeline.topRight() - QPointF(0, 6)}, hasVsync);
        drawTimeline(painter, timeline, hasVsync);
    }
}

/// The second refresh, which the display draws from the top down.
void VsyncDemo::drawScreen(QPainter& painter, const QRectF& screen, bool hasVsync) const
{
    const Inks inks(palette());
    const double drawn = std::min(progress(), 1.0);
    const auto yOf = [&](double ms) { return screen.top() + screen.height() * (ms / refreshMs - 1); };
    const double end = refreshMs * (1 + drawn);
    painter.fillRect(screen, inks.grid);
    painter.setPen(inks.text);
    for (double ms = refreshMs; ms < end - 1e-6;) {
        const int frame = frameShownAt(ms, hasVsync);
        const double until = std::min((frame + 1) * periodOf(hasVsync), end);
        const QRectF band(QPointF(screen.left(), yOf(ms)), QPointF(screen.right(), yOf(until)));
        // The pole stands where it was when this frame was begun.
        const double pole = 0.42 + 0.02 * (frame - 1) * periodOf(hasVsync);
        painter.fillRect(QRectF(band.left() + pole * band.width(), band.top(), band.width() / 12, band.height()),
                         inks.first);
        if (ms > refreshMs)
            painter.fillRect(QRectF(band.topLeft(), QSizeF(band.width(), 1)), inks.alarm);
        if (band.height() >= fontMetrics().height())
            painter.drawText(band.adjusted(4, 1, 0, 0), tr("frame %1").arg(frame));
        ms = until;
    }
    if (drawn < 1)
        painter.fillRect(QRectF(screen.left(), yOf(end) - 1, screen.width(), 2), inks.text);
}

void VsyncDemo::drawTimeline(QPainter& painter, const QRectF& box, bool hasVsync) const
{
    const Inks inks(palette());
    const double line = fontMetrics().height();
    const QRectF row(box.left(), box.top() + line, box.width(), line + 2);
    const auto xOf = [&](double ms) { return std::min(row.left() + row.width() * ms / (2 * refreshMs), row.right()); };
    const auto drawBlock = [&](double from, double to, const QColor& color, const QString& text) {
        const QRectF block(QPointF(xOf(from), row.top()), QPointF(xOf(to) - 1, row.bottom()));
        painter.fillRect(block, color);
        painter.drawText(block, Qt::AlignCenter, text);
    };
    painter.setPen(inks.text);
    for (int frame = 0; frame * periodOf(hasVsync) < 2 * refreshMs - 1e-6; ++frame) {
        const double start = frame * periodOf(hasVsync);
        drawBlock(start, start + paintMs, inks.tint(inks.first, 0.45F), QString::number(frame + 1));
        if (hasVsync)
            drawBlock(start + paintMs, start + refreshMs, inks.tint(inks.second, 0.3F), tr("waits"));
    }
    for (const double refresh : {0.0, refreshMs}) {
        painter.fillRect(QRectF(xOf(refresh), box.top(), 1, row.bottom() - box.top() + 3), inks.text);
        painter.drawText(box.adjusted(xOf(refresh) - box.left() + 4, 0, 0, 0), tr("refresh"));
    }
    painter.drawText(
        box.adjusted(0, 2 * line + 6, 0, 0), Qt::TextWordWrap,
        hasVsync ? tr("A frame takes %1 ms, and then waits %2. So what you see is that much older.")
                       .arg(paintMs)
                       .arg(refreshMs - paintMs, 0, 'f', 1)
                 : tr("A frame takes %1 ms, and is shown at once, wherever the display has got to.").arg(paintMs));
}

} // namespace tickwork

#include "stepdemo.h"

#include "inks.h"

#include <QPainter>

namespace tickwork {

namespace {

/// Both scenes last this long in game time.
constexpr double sceneSeconds = 0.4;

/// A mark for each step of the whole path. Those that have been reached are strong, and the newest is the ball.
void drawSteps(QPainter& painter, const QPolygonF& steps, double now, QColor color,
               const std::function<QPointF(QPointF)>& placeOf)
{
    painter.setPen(Qt::NoPen);
    QPointF newest = steps.front();
    for (const QPointF& step : steps) {
        newest = step.x() <= now ? step : newest;
        color.setAlphaF(step.x() <= now ? 1 : 0.3F);
        painter.setBrush(color);
        painter.drawEllipse(placeOf(step), 2.5, 2.5);
    }
    color.setAlphaF(1);
    painter.setBrush(color);
    painter.drawEllipse(placeOf(newest), 8, 8);
}

} // namespace

StepDemo::StepDemo() : SlowDemo(tr("What a variable step does"), 4s, 2s) {}

QPolygonF StepDemo::jump(int stepsASecond)
{
    constexpr double gravity = 50;
    const double dt = 1.0 / stepsASecond;
    QPolygonF steps{{0, 0}};
    for (double speed = 10; steps.size() == 1 || steps.back().y() > 1e-9;) {
        speed -= gravity * dt;
        steps << QPointF(steps.back().x() + dt, std::max(steps.back().y() + speed * dt, 0.0));
    }
    return steps;
}

QPolygonF StepDemo::roll(bool hasFixedStep)
{
    constexpr int usualMs = 20;
    constexpr int longMs = 100;
    constexpr int longFrame = 10;
    QPolygonF frames{{0, 0}};
    double speed = 5.7;
    double place = 0;
    while (frames.back().x() < sceneSeconds - 1e-9) {
        const int frameMs = frames.size() == longFrame + 1 ? longMs : usualMs;
        const int stepMs = hasFixedStep ? usualMs : frameMs;
        for (int done = 0; done < frameMs; done += stepMs) {
            place += speed * stepMs / 1000;
            if (place >= wallStart && place <= wallEnd) {
                place = 2 * wallStart - place;
                speed = -speed;
            }
        }
        frames << QPointF(frames.back().x() + frameMs / 1000.0, place);
    }
    return frames;
}

void StepDemo::draw(QPainter& painter)
{
    painter.setRenderHint(QPainter::Antialiasing);
    drawJumps(painter, half(0), progress() * sceneSeconds);
    drawRolls(painter, half(1), progress() * sceneSeconds);
}

void StepDemo::drawJumps(QPainter& painter, const QRectF& box, double now) const
{
    const Inks inks(palette());
    const double line = fontMetrics().height();
    const QRectF paper = drawPanel(painter, box, tr("The same jump, one step a frame"));
    const QRectF field = paper.adjusted(12, line + 8, -12, -10);
    painter.setPen(QPen(inks.text, 1, Qt::DashLine));
    painter.drawLine(QLineF(paper.left(), field.top(), paper.right(), field.top()));
    painter.drawText(paper.adjusted(6, 4, 0, 0), tr("the right height: 1 m"));

    QRectF label(field.left(), field.bottom() - 2 * line, field.width(), line);
    for (const auto& [fps, color] : {std::pair(144, inks.first), {30, inks.second}}) {
        const QPolygonF steps = jump(fps);
        drawSteps(painter, steps, now, color, [&](QPointF step) {
            return field.bottomLeft() + QPointF(step.x() / sceneSeconds * field.width(), -step.y() * field.height());
        });
        painter.setPen(color);
        painter.drawText(label, Qt::AlignCenter,
                         tr("%1 FPS: %2 m").arg(fps).arg(steps.boundingRect().height(), 0, 'f', 2));
        label.translate(0, line);
    }
}

void StepDemo::drawRolls(QPainter& painter, const QRectF& box, double now) const
{
    constexpr double trackMetres = 2.4;
    const Inks inks(palette());
    const double line = fontMetrics().height();
    painter.setPen(inks.text);
    painter.drawText(box, tr("One frame of 100 ms, just before a wall"));
    QRectF lane(box.left(), box.top() + line + 4, box.width(), (box.height() - line - 8) / 2);
    for (const bool isFixed : {false, true}) {
        const QPolygonF frames = roll(isFixed);
        const QRectF field = lane.adjusted(12, line + 18, -12, -12);
        const auto xOf = [&](double metres) { return field.left() + metres / trackMetres * field.width(); };
        painter.fillRect(lane, inks.paper);
        painter.fillRect(QRectF(QPointF(xOf(wallStart), field.top() - 8), QPointF(xOf(wallEnd), lane.bottom())),
                         inks.mixed(0.45F));
        const QColor color = isFixed ? inks.first : inks.second;
        // The ball moves down as time goes on, so that its way back does not hide its way there.
        drawSteps(painter, frames, now, color, [&](QPointF frame) {
            return QPointF(xOf(frame.y()), field.top() + frame.x() / sceneSeconds * field.height());
        });
        painter.setPen(color);
        painter.drawText(lane.adjusted(6, 4, 0, 0),
                         isFixed ? tr("Fixed steps: it bounces") : tr("One step a frame: it passes through"));
        lane.translate(0, lane.height() + 4);
    }
}

} // namespace tickwork

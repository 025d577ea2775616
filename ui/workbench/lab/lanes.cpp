#include "lanes.h"

#include "inks.h"
#include "runtext.h"
#include "timer.h"

#include <QPainter>

namespace tickwork {

namespace {

constexpr Nanos crossingTime = 800ms;
constexpr Nanos trailTime = 500ms;
constexpr WallTime firstShown{RunSummary::warmUp + trailTime};
constexpr double jumpSpeed = 5;
constexpr double jumpGravity = 12.5;

/// Where `speed -= gravity * dt; height += speed * dt` has got to after this many seconds.
double heightAt(double seconds, Nanos dt)
{
    return std::max(seconds * (jumpSpeed - jumpGravity * (seconds + toSeconds(dt)) / 2), 0.0);
}

Nanos stepOf(const Trace& trace, std::size_t frame)
{
    return trace.ticks.back().period.value_or(trace.frames[frame].interval);
}

} // namespace

Lanes::Lanes(const std::vector<SimulatedRun>& runs) : Chart(tr("The four loops, moving one object"), 28), m_runs(runs)
{
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.callOnTimeout(this, &Lanes::advance);
}

double Lanes::jumpHeight(Nanos dt)
{
    return heightAt(jumpSpeed / jumpGravity - toSeconds(dt) / 2, dt);
}

Lanes::Lap Lanes::lapAt(std::span<const SimulatedRun> runs, WallTime now)
{
    Lap lap{0ns, crossingTime};
    while (lap.start + lap.length < now.time_since_epoch()) {
        const Nanos end = lap.start + lap.length;
        lap.start = end;
        for (const SimulatedRun& run : runs)
            lap.start = std::min(lap.start, shownAt(run, WallTime{end}).value_or(0ns));
        // It grows when the objects are far apart.
        lap.length = std::max(crossingTime, 2 * (end - lap.start));
    }
    return lap;
}

std::optional<Nanos> Lanes::shownAt(const SimulatedRun& run, WallTime now)
{
    const Trace& trace = run.recorder.trace();
    const std::size_t end = indexAt(trace.frames, now + 1ns);
    return end > 0 ? std::optional(trace.details[end - 1].drawn.time_since_epoch()) : std::nullopt;
}

double Lanes::laneHeight() const
{
    return (height() - fontMetrics().height() - 4) / static_cast<double>(allLoops.size());
}

QString Lanes::toolTipAt(QPointF place) const
{
    const auto lane = static_cast<std::size_t>(std::max(place.y(), 0.0) / laneHeight());
    const std::optional<Nanos> shown = lane < m_runs.size() ? shownAt(m_runs[lane], m_now) : std::nullopt;
    if (!shown)
        return {};
    const std::vector<Frame>& frames = m_runs[lane].recorder.trace().frames;
    return tr("%1: the frame on screen took %2. It shows the game at %3, which is %4 behind the clock.")
        .arg(RunText::name(m_runs[lane].kind), Wording::ms(frames[indexAt(frames, m_now + 1ns) - 1].interval),
             Wording::seconds(*shown), Wording::ms(m_now.time_since_epoch() - *shown));
}

void Lanes::rewind(bool jumps)
{
    m_jumps = jumps;
    m_now = firstShown;
}

void Lanes::showEvent(QShowEvent* /*event*/)
{
    m_lastAdvance = Timer::now();
    m_timer.start(16ms);
}

void Lanes::hideEvent(QHideEvent* /*event*/)
{
    m_timer.stop();
}

void Lanes::advance()
{
    const WallTime now = Timer::now();
    m_now += scaled(now - std::exchange(m_lastAdvance, now), m_pace);
    if (const WallTime end = m_runs.back().recorder.summary().frames.last; m_now > end)
        m_now = end > firstShown ? firstShown : WallTime{};
    redraw();
}

void Lanes::draw(QPainter& painter)
{
    const Inks inks(palette());
    const int line = fontMetrics().height();
    const QStringList headings = RunText::headings();
    double figuresWidth = 0;
    for (const QString& heading : headings)
        figuresWidth = std::max(figuresWidth, fontMetrics().horizontalAdvance(heading + Wording::notAvailable()) + 8.0);
    QFont bold = font();
    bold.setBold(true);

    const Lap lap = lapAt(m_runs, m_now);
    QString spoken;
    double top = 2;
    for (const SimulatedRun& run : m_runs) {
        const QStringList figures = RunText::figures(run);
        const QRectF title(6, top, width() - figuresWidth - 24, line);
        const QString name = RunText::name(run.kind);
        painter.setFont(bold);
        painter.setPen(inks.text);
        painter.drawText(title, name);
        const double nameWidth = painter.fontMetrics().horizontalAdvance(name) + 8;
        const Trace& trace = run.recorder.trace();
        const QString note = run.spirals() ? tr("spirals: it falls ever further behind")
                             : m_jumps && !trace.frames.empty()
                                 ? tr("jumps %1 m").arg(jumpHeight(stepOf(trace, trace.frames.size() - 1)), 0, 'f', 3)
                                 : RunText::description(run.kind);
        painter.setFont(font());
        painter.setPen(run.spirals() ? inks.alarm : inks.faint);
        painter.drawText(title.adjusted(nameWidth, 0, 0, 0), Qt::TextSingleLine, note);

        painter.setPen(inks.text);
        QRectF row(width() - figuresWidth - 6, top, figuresWidth, line);
        painter.drawText(row, Qt::AlignRight, Wording::rates(run.ups, run.fps));
        for (qsizetype i = 2; i < figures.size(); ++i) {
            row.translate(0, line);
            painter.drawText(row, headings[i]);
            painter.drawText(row, Qt::AlignRight, figures[i]);
        }
        drawMotion(painter, run, lap, {title.left(), title.bottom() + 2, title.width(), laneHeight() - line - 10});
        spoken += name + ", " + note + ": " + figures.join(", ") + '\n';
        top += laneHeight();
    }
    painter.setPen(inks.faint);
    painter.drawText(
        QRectF(6, top, width() - 12, line), Qt::TextSingleLine,
        tr("%1 s. Dashed: where the object should be now. Marks: earlier frames, piled up where they repeat.")
            .arg(toSeconds(m_now.time_since_epoch()), 0, 'f', 2));
    setAccessibleDescription(spoken);
}

void Lanes::drawMotion(QPainter& painter, const SimulatedRun& run, Lap lap, const QRectF& track) const
{
    constexpr double radius = 8;
    const Inks inks(palette());
    const Trace& trace = run.recorder.trace();
    const QRectF field = track.adjusted(radius, radius + 2, -radius, -radius - 2);
    const auto xOf = [&](Nanos time) { return field.left() + field.width() * std::min(lap.placeOf(time), 1.0); };
    painter.fillRect(track, inks.paper);

    const std::size_t end = indexAt(trace.frames, m_now + 1ns);
    const auto placeOf = [&](std::size_t frame) {
        const Nanos time = trace.details[frame].drawn.time_since_epoch();
        const double height =
            m_jumps ? heightAt(toSeconds(std::max(time, 0ns) % crossingTime), stepOf(trace, frame)) : 0.5;
        return QPointF(xOf(time), field.bottom() - field.height() * height);
    };
    int pile = 0;
    for (std::size_t frame = std::max(indexAt(trace.frames, m_now - trailTime), end - std::min<std::size_t>(end, 500));
         m_hasTrail && frame < end; ++frame) {
        pile = frame > 0 && trace.details[frame].drawn == trace.details[frame - 1].drawn ? pile + 1 : 0;
        const auto age = static_cast<float>(ratio(m_now - trace.frames[frame].swap, trailTime));
        const QRectF mark(placeOf(frame) - QPointF(1, 4 + 10 * pile), QSizeF(3, 8));
        painter.fillRect(mark & track, inks.tint(pile > 0 ? inks.second : inks.first, 1 - 0.7F * age));
    }
    painter.setPen(QPen(inks.text, 1, Qt::DashLine));
    painter.drawLine(QPointF(xOf(m_now.time_since_epoch()), track.top()),
                     QPointF(xOf(m_now.time_since_epoch()), track.bottom()));
    if (end == 0)
        return;
    if (const Nanos lag = m_now - WallTime{trace.details[end - 1].drawn.time_since_epoch()}; lag > crossingTime / 4) {
        painter.setPen(inks.alarm);
        painter.drawText(track.adjusted(4, 2, -4, 0), Qt::AlignHCenter, tr("%1 behind").arg(Wording::seconds(lag)));
    }
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(inks.first);
    painter.drawEllipse(placeOf(end - 1), radius, radius);
    painter.restore();
}

} // namespace tickwork

#include "explanations.h"

#include "wording.h"

namespace tickwork {

QString Explanations::verdict(const RecentFigures& recent, const LoopSettings& settings, bool withAdvice)
{
    const QString measured = measuredVerdict(recent, settings, withAdvice);
    const bool isStressed = settings.tickCost != Cost{} || settings.frameCost != Cost{};
    return isStressed ? tr("A stress test is adding work. %1").arg(measured) : measured;
}

QString Explanations::measuredVerdict(const RecentFigures& recent, const LoopSettings& settings, bool withAdvice)
{
    const auto advice = [withAdvice](const QString& text) { return withAdvice ? text : QString(); };
    const QString ups = Wording::number(recent.ups);
    const QString fps = Wording::number(recent.fps);
    const QString error = Wording::ms(recent.animationError);
    const double targetUps = settings.ups.hertz() * settings.speed;
    switch (judge(recent, settings)) {
    case Verdict::Measuring:
        return tr("Measuring…");
    case Verdict::Unlimited:
        return tr("Ticks run back to back: %1 a second, %2 times real time.")
            .arg(ups, Wording::number(recent.ups / settings.ups.hertz()));
    case Verdict::TicksTooSlow:
        return tr("Ticks take %1 but %2 is allowed: the game runs at %3 speed.")
            .arg(Wording::ms(recent.tickWork), Wording::ms(scaled(1s, 1 / targetUps)),
                 Wording::percent(recent.ups / targetUps));
    case Verdict::TimeLost:
        return tr("The loop fell further behind than max lag allows, and dropped %1 of game time.")
            .arg(Wording::ms(recent.lost));
    case Verdict::Starved:
        return tr("Ticks arrive late: %1 of frames had to hold the picture until the next one came.")
            .arg(Wording::percent(recent.starvedShare));
    case Verdict::NotInterpolated:
        return (recent.repeatedShare >= 0.01
                    ? tr("Motion judders by %1: at %2 UPS and %3 FPS, %4 of frames repeat the one before.")
                          .arg(error, ups, fps, Wording::percent(recent.repeatedShare))
                    : tr("Motion judders by %1: at %2 UPS and %3 FPS, some frames get more ticks than others.")
                          .arg(error, ups, fps)) +
               advice(tr(" Switch interpolation on (F7)."));
    case Verdict::Hitch:
        return tr("A hitch: one frame took %1, where most take %2. Ctrl+H shows why.")
            .arg(Wording::ms(recent.longestFrame), Wording::ms(recent.frameInterval));
    case Verdict::Composing:
        return tr("Qt takes %1 of each %2 frame to compose the window.")
                   .arg(Wording::ms(recent.composing), Wording::ms(recent.frameInterval)) +
               advice(tr(" To skip that, set View to direct, under More settings."));
    case Verdict::FramesTooSlow:
        return tr("Frames take %1 (%2 to paint) but %3 is allowed: %4 FPS. The game keeps its speed, at %5 UPS.")
            .arg(Wording::ms(recent.frameInterval), Wording::ms(recent.frameWork), Wording::ms(recent.frameBudget), fps,
                 ups);
    case Verdict::Uneven:
        return tr("Frames reach the screen unevenly, so motion is off by %1 a frame.").arg(error);
    case Verdict::FewFrames:
        return tr("Choppy: frames are on time, but only %1 a second are drawn. Motion needs about 24.").arg(fps);
    case Verdict::RecentStall:
        return tr("On time now, but %1 s ago the picture stood still for %2.")
            .arg(QString::number(std::max<std::int64_t>(recent.stall->age / 1s, 1)), Wording::ms(recent.stall->length));
    case Verdict::Smooth:
        break;
    }
    return tr("Smooth: the game is updated %1 times a second, and drawn %2 times.").arg(ups, fps);
}

QString Explanations::frame(const Trace& trace, std::size_t index)
{
    const Frame& frame = trace.frames[index];
    const FrameDetail& detail = trace.details[index];
    const QString shown = detail.starved
                              ? tr("Starved: the next tick had not arrived, so it held tick %1.").arg(detail.toTick)
                          : detail.fromTick == detail.toTick ? tr("It shows tick %1, unblended.").arg(detail.toTick)
                                                             : tr("It blends ticks %1 and %2, %3 of the way.")
                                                                   .arg(detail.fromTick)
                                                                   .arg(detail.toTick)
                                                                   .arg(Wording::percent(detail.blend));
    const QString painting = Wording::ms(detail.painted - detail.start);
    QString timing;
    switch (delayOf(frame, detail)) {
    case FrameDelay::None:
        timing = detail.budget ? tr("On time; painting took %1.").arg(painting)
                               : tr("No deadline; painting took %1.").arg(painting);
        break;
    case FrameDelay::HeldUp:
        timing = tr("Late: the thread that draws was busy with something else, or held up.");
        break;
    case FrameDelay::SlowPaint:
        timing = tr("Late: painting took %1, and a frame is allowed %2.").arg(painting, Wording::ms(detail.budget));
        break;
    case FrameDelay::SlowSwap:
        timing = tr("Late: composing and swapping the window took %1, and painting %2.")
                     .arg(Wording::ms(frame.swap - detail.painted), painting);
        break;
    }
    if (detail.shownTimes != ShownTimes::Swap)
        timing += ' ' + (detail.shown ? tr("On screen %1 after that.").arg(Wording::ms(*detail.shown - detail.painted))
                                      : tr("It never reached the screen."));
    // What starved it matters more than how it was painted.
    if (const auto later = recordsIn(trace.ticks, detail.start); detail.starved && !later.empty())
        timing = tick(later.front()).section('\n', 0, 0);
    return tr("Frame of %1. %2\n%3").arg(Wording::ms(frame.interval), shown, timing);
}

QString Explanations::shownTimes(ShownTimes source, bool hasXCompositor)
{
    if (source == ShownTimes::Driver && hasXCompositor)
        return tr("Times end where the compositor takes the frame. The screen is later, often by one refresh.");
    switch (source) {
    case ShownTimes::Driver:
        return tr("Times end on screen, as the graphics driver reports them.");
    case ShownTimes::Compositor:
        return tr("Times end on screen, as the compositor reports them.");
    case ShownTimes::Desktop:
        return tr(
            "Times end at the refresh of the desktop that took the frame. The screen is later, often by one refresh.");
    case ShownTimes::Swap:
        break;
    }
    return tr(
        "This system does not say when a frame is shown. Times end at the swap, and leave out the driver's queue.");
}

QString Explanations::windowDoesNotSwap()
{
    return tr("Nothing reaches the screen: the view paints, but Qt does not swap its window. A direct view may work.");
}

QString Explanations::prediction(PredictionState state)
{
    switch (state) {
    case PredictionState::CannotCopy:
        return tr("Not in effect: this game was not made to be copied.");
    case PredictionState::FaultyCopy:
        return tr("Not in effect: this game's copy does not go on as the original does.");
    case PredictionState::AtMaxSpeed:
        return tr("Not in effect: at max speed there is no wait to fill.");
    case PredictionState::TooCostly:
        return tr("Not in effect: copying the game and ticking it take over a third of a tick's interval.");
    case PredictionState::Throws:
        return tr("Not in effect: the game's copies keep throwing exceptions.");
    case PredictionState::Off:
    case PredictionState::On:
        break;
    }
    return {};
}

QString Explanations::tick(const TickRecord& tick)
{
    const QString text =
        tr("Tick %1 started %2 after it was due, and took %3.")
            .arg(QString::number(tick.tick), Wording::ms(tick.start - tick.due), Wording::ms(tick.end - tick.start));
    return tick.lost > 0ns ? text + '\n' + tr("%1 of game time was dropped before it.").arg(Wording::ms(tick.lost))
                           : text;
}

} // namespace tickwork

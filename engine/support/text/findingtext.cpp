#include "findingtext.h"

#include "language.h"
#include "wording.h"

#include <QJsonObject>

namespace tickwork {

namespace {

QString rateText(Nanos interval)
{
    return Wording::number(1 / toSeconds(interval));
}

} // namespace

QString FindingText::ofHitches(const Finding& finding)
{
    const QString count = QString::number(finding.count);
    const QString usual = Wording::ms(finding.usual);
    const QString unusual = Wording::ms(finding.unusual);
    const QString place = Wording::seconds(finding.to);
    QString text =
        finding.isBesideBeat
            ? tr("Hitches that are off the steady beat: %1. The longest is %2, at %3; the usual frame takes %4.")
                  .arg(count, unusual, place, usual)
        : finding.count == 1 ? tr("One hitch: its longest frame is %1, at %2, where the usual frame takes %3.")
                                   .arg(unusual, place, usual)
                             : tr("%1 hitches with no steady beat. The longest is %2, at %3; the usual frame takes %4.")
                                   .arg(count, unusual, place, usual);
    if (finding.longestOnScreen > finding.unusual + 1ms)
        text += tr(" On screen, the picture stood still for as long as %1.").arg(Wording::ms(finding.longestOnScreen));
    if (finding.bound == Bound::Cpu || finding.bound == Bound::Gpu)
        text += finding.bound == Bound::Cpu ? tr(" The CPU held it up.") : tr(" The GPU held it up.");
    return text + (finding.isAtModeChange
                       ? tr(" The present mode changes just then, which is the likely cause.")
                       : tr(" Profile what the game did then: loading and compiling shaders are common causes."));
}

QString FindingText::ofJudder(const Finding& finding)
{
    QString text = tr("Motion is uneven: %1 of the frames show a moment that is off by about %2, and by up to %3.")
                       .arg(Wording::percent(finding.share), Wording::ms(finding.usual), Wording::ms(finding.unusual));
    if (finding.share < 0.5)
        text += tr(" It is plainest from %1 to %2.").arg(Wording::seconds(finding.from), Wording::seconds(finding.to));
    if (finding.period > 0ns)
        text += tr(" Game time moves in whole ticks of %1, so the game seems to run at %2 UPS and to draw without "
                   "interpolation.")
                    .arg(Wording::ms(finding.period), rateText(finding.period));
    else if (finding.isFromDrops)
        text += tr(" The frames that are dropped make motion skip. Try vsync, or a variable refresh rate.");
    else
        text +=
            tr(" Try stepping the game by the time that frames stay on screen, and not by when the CPU gets to them.");
    if (finding.isEstimate)
        text +=
            ' ' +
            tr("The log has no game times, so this is only PresentMon's estimate, from when the CPU began each frame.");
    return text;
}

QString FindingText::ofStretch(const Finding& stretch)
{
    const QString text =
        tr("%1 FPS from %2 to %3")
            .arg(rateText(stretch.unusual), Wording::seconds(stretch.from), Wording::seconds(stretch.to));
    if (!stretch.bound)
        return text;
    return QStringList{tr("%1, CPU-bound"), tr("%1, GPU-bound"), tr("%1, held by vsync or a cap")}
        .at(static_cast<int>(*stretch.bound))
        .arg(text);
}

QString FindingText::costOf(PresentMode mode)
{
    if (isCopiedToDesktop(mode))
        return tr("Each frame is copied, and then shown by the desktop's compositor, which costs a refresh or more of "
                  "latency and rules out a variable refresh rate.");
    if (isComposed(mode))
        return tr("The desktop's compositor shows the frames, which costs about a refresh of latency.");
    return mode == PresentMode::LegacyCopy
               ? tr("Each frame is copied straight onto the screen, which costs some GPU time and can tear.")
               : tr("Frames go straight to the screen, which is the quickest way.");
}

QString FindingText::ofPresentMode(const Finding& finding)
{
    const QString before = nameOf(finding.modes[0]);
    const QString after = nameOf(finding.modes[1]);
    if (finding.count == 0)
        return tr("The mode is \"%1\".").arg(before) + ' ' + costOf(finding.modes[0]) +
               tr(" Full screen usually avoids it.");
    QString text = tr("At %1 it changes from \"%2\" to \"%3\".").arg(Wording::seconds(finding.to), before, after);
    if (finding.usual > 0ns && finding.unusual > 0ns)
        text += tr(" The time to the screen goes from %1 to %2.")
                    .arg(Wording::ms(finding.usual), Wording::ms(finding.unusual));
    if (finding.count > 1)
        text += tr(" It changes %1 times in all.").arg(finding.count);
    if (isComposed(finding.modes[0]) && !isComposed(finding.modes[1]))
        return text + tr(" Before that: %1").arg(costOf(finding.modes[0]));
    text += ' ' + costOf(finding.modes[1]);
    return isComposed(finding.modes[1]) ? text + tr(" Look for an overlay or a window that came over the game.") : text;
}

QString FindingText::of(const Finding& finding)
{
    using Kind = Finding::Kind;
    const QString count = QString::number(finding.count);
    const QString usual = Wording::ms(finding.usual);
    const QString unusual = Wording::ms(finding.unusual);
    const QString place = Wording::seconds(finding.to);
    const QString share = Wording::percent(finding.share);
    switch (finding.kind) {
    case Kind::CoarseTimes:
        return tr("This log's times are rounded or smoothed, so it cannot show lows, patterns or small hitches. "
                  "Log each frame's own time, with a fine clock.");
    case Kind::Samples:
        return tr("This log holds %1 samples of the frame rate, not every frame, so it cannot show lows or hitches. "
                  "Record every frame, with PresentMon or with MangoHud's log_interval=0.")
            .arg(count);
    case Kind::Hitches:
        return ofHitches(finding);
    case Kind::Judder:
        return ofJudder(finding);
    case Kind::PresentMode:
        return ofPresentMode(finding);
    case Kind::SlowStretch:
        return tr("%1. The rest runs at %2 FPS.").arg(ofStretch(finding), rateText(finding.usual)) +
               (finding.count > 1 ? tr(" It is the worst of %1 such stretches.").arg(count) : QString());
    case Kind::LateFrames:
        return tr("Frames that take about twice as long as their neighbours: %1. The longest is %2, at %3; the usual "
                  "frame takes %4. With vsync, each is a missed refresh. Lighter settings or a lower cap leave time to "
                  "spare.")
            .arg(count, unusual, place, usual);
    case Kind::EarlyGap:
        return tr("There is a gap of %1 at %2, where the usual frame takes %3. So near the start, the logging tool "
                  "itself is a likely cause.")
            .arg(unusual, place, usual);
    case Kind::DroppedFrames:
        return tr("%1 frames (%2) were dropped: the game presented them, but they never reached the screen.")
                   .arg(count, share) +
               (finding.share > 0.95 ? tr(" The window was probably hidden or minimised, so these figures are not what "
                                          "a player would see.")
                                     : tr(" That happens when frames come faster than the display can show them. A cap "
                                          "at the refresh rate saves the wasted work."));
    case Kind::PeriodicHitch:
        return tr("A long frame comes every %1, taking up to %2 where the usual frame takes %3.")
                   .arg(Wording::seconds(finding.period), unusual, usual) +
               (finding.period < 12 * finding.usual
                    ? tr(" So quick a beat often comes from a cap or a tick rate that does not divide the refresh "
                         "rate.")
                    : tr(" Look for something that runs with that period, in the game or beside it, such as a save, a "
                         "collection or a monitoring tool."));
    case Kind::Alternating:
        return tr("Long and short frames alternate in %1 of the run, such as %2 and %3 near %4, which feels like the "
                  "lower rate. Try a cap near %5 FPS, and look for work that is done in every second frame.")
            .arg(share, unusual, usual, place, rateText(finding.unusual));
    case Kind::WholeMillisecondCap:
        return tr("%1 of frames take about %2 (%3 FPS), as they would under a cap that counts whole milliseconds. If "
                  "%4 FPS was meant, wait for absolute deadlines of %5 instead.")
            .arg(share, usual, rateText(finding.usual), rateText(finding.period), Wording::ms(finding.period));
    case Kind::HalfRefresh:
        return tr("%1 of frames take %2: the rate is locked at half of %3 Hz. With vsync, a frame that just misses one "
                  "refresh waits for the next. Unless that is meant, try making frames cheaper than %4, or triple "
                  "buffering.")
            .arg(share, usual, rateText(finding.period), Wording::ms(finding.period));
    case Kind::UnevenFrames:
        return tr("Frame times jump about, with no pattern: %1 of frames differ from the one before by more than %2, "
                  "where the usual frame takes %3. Try a cap that the longer frames can meet.")
            .arg(share, unusual, usual);
    case Kind::UnevenDisplay:
        return (finding.share > 0 ? tr("Frames are presented evenly, every %1, but %2 stay on screen much longer or "
                                       "shorter than the rest, up to %3.")
                                        .arg(usual, share, unusual)
                                  : tr("The picture stood still for %1 at %2, though frames were presented without "
                                       "such a gap (usually every %3).")
                                        .arg(unusual, place, usual)) +
               (finding.share == 0 && finding.count > 1 ? tr(" It is the longest of %1 such gaps.").arg(count)
                                                        : QString()) +
               tr(" The unevenness arises after the game presents. Try full screen, a cap that divides the refresh "
                  "rate, or a variable refresh rate.");
    case Kind::Spiral:
        break;
    }
    return tr("The spiral of death: a tick takes %1 but covers only %2, so catching up adds to the debt, and the loop "
              "falls ever further behind. Bound the catch-up, or lower UPS.")
        .arg(unusual, Wording::ms(finding.period));
}

QString FindingText::heading(const Finding& finding)
{
    return QStringList{tr("Samples, not frames"),
                       tr("Hitches"),
                       tr("Long frames on a steady beat"),
                       tr("Long and short frames alternate"),
                       tr("A cap that counts whole milliseconds"),
                       tr("Locked at half the refresh rate"),
                       tr("Uneven frame times"),
                       tr("Uneven on screen"),
                       tr("The spiral of death"),
                       tr("A gap as the log starts"),
                       tr("Dropped frames"),
                       tr("Late frames"),
                       tr("Judder"),
                       tr("A slow stretch"),
                       finding.count > 0 ? tr("The present mode changes") : tr("Copied through the desktop"),
                       tr("Coarse times")}
        .at(static_cast<int>(finding.kind));
}

QString FindingText::title(const Finding& finding)
{
    const QStringList severities{tr("Minor"), tr("Moderate"), tr("Severe")};
    return tr("%1: %2").arg(severities.at(static_cast<int>(finding.severity)), heading(finding));
}

QJsonArray FindingText::json(const std::vector<Finding>& findings)
{
    constexpr std::array kinds{"samples",      "hitches",      "periodic_hitch", "alternating",
                               "whole_ms_cap", "half_refresh", "uneven_frames",  "uneven_display",
                               "spiral",       "early_gap",    "dropped_frames", "late_frames",
                               "judder",       "slow_stretch", "present_mode",   "samples"};
    constexpr std::array severities{"minor", "moderate", "severe"};
    const Language::English english;
    QJsonArray list;
    for (const Finding& finding : findings) {
        list.append(QJsonObject{{"kind", kinds.at(static_cast<std::size_t>(finding.kind))},
                                {"heading", heading(finding)},
                                {"severity", severities.at(static_cast<std::size_t>(finding.severity))},
                                {"text", of(finding)},
                                {"from_s", toSeconds(finding.from.time_since_epoch())},
                                {"to_s", toSeconds(finding.to.time_since_epoch())}});
    }
    return list;
}

} // namespace tickwork

#include "findingtext.h"

#include "language.h"
#include "wording.h"

#include <QJsonObject>

namespace tickwork {

QString FindingText::of(const Finding& finding)
{
    using Kind = Finding::Kind;
    const QString count = QString::number(finding.count);
    const QString usual = Wording::ms(finding.usual);
    const QString unusual = Wording::ms(finding.unusual);
    const QString place = Wording::seconds(finding.to.time_since_epoch());
    const QString share = Wording::percent(finding.share);
    const auto rate = [](Nanos interval) { return Wording::number(1 / toSeconds(interval)); };
    switch (finding.kind) {
    case Kind::Samples:
        return tr("This log holds %1 samples of the frame rate, not every frame, so it cannot show lows or hitches. "
                  "Record every frame, with PresentMon or with MangoHud's log_interval=0.")
            .arg(count);
    case Kind::Hitches:
        return (finding.isBesideBeat ? tr("Hitches that are off the steady beat: %1. The longest is %2, at %3; the "
                                          "usual frame takes %4.")
                                           .arg(count, unusual, place, usual)
                : finding.count == 1
                    ? tr("One hitch: its longest frame is %1, at %2, where the usual frame takes %3.")
                          .arg(unusual, place, usual)
                    : tr("%1 hitches with no steady beat. The longest is %2, at %3; the usual frame takes %4.")
                          .arg(count, unusual, place, usual)) +
               (finding.longestOnScreen > finding.unusual + 1ms
                    ? tr(" On screen, the picture stood still for as long as %1.")
                          .arg(Wording::ms(finding.longestOnScreen))
                    : QString()) +
               tr(" Profile what the game did then: loading and compiling shaders are common causes.");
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
            .arg(share, unusual, usual, place, rate(finding.unusual));
    case Kind::WholeMillisecondCap:
        return tr("%1 of frames take about %2 (%3 FPS), as they would under a cap that counts whole milliseconds. If "
                  "%4 FPS was meant, wait for absolute deadlines of %5 instead.")
            .arg(share, usual, rate(finding.usual), rate(finding.period), Wording::ms(finding.period));
    case Kind::HalfRefresh:
        return tr("%1 of frames take %2: the rate is locked at half of %3 Hz. With vsync, a frame that just misses one "
                  "refresh waits for the next. Unless that is meant, try making frames cheaper than %4, or triple "
                  "buffering.")
            .arg(share, usual, rate(finding.period), Wording::ms(finding.period));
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
                       tr("Late frames")}
        .at(static_cast<int>(finding.kind));
}

QString FindingText::severity(const Finding& finding)
{
    return QStringList{tr("Minor"), tr("Moderate"), tr("Severe")}.at(static_cast<int>(finding.severity));
}

QString FindingText::none(const FrameFigures& figures)
{
    return tr("These frames show none of the faults that Tickwork looks for.") +
           (figures.stutters.empty() ? QString()
                                     : tr(" Their stutters are no hitches: they are too short to see, or begin a "
                                          "slower rate that then lasts."));
}

QJsonArray FindingText::json(const std::vector<Finding>& findings)
{
    constexpr std::array kinds{"samples",      "hitches",      "periodic_hitch", "alternating",
                               "whole_ms_cap", "half_refresh", "uneven_frames",  "uneven_display",
                               "spiral",       "early_gap",    "dropped_frames", "late_frames"};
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

#include "framerows.h"

#include "wording.h"

namespace tickwork {

std::vector<FigureRow> frameRows(const FrameFigures& figures, bool areSamples, bool withAllLows)
{
    std::vector<FigureRow> rows;
    const auto add = [&](const QString& label, const QString& text, double number, const QString& help) {
        const bool isKnown = figures.frames > 0 && (!areSamples || rows.empty());
        rows.push_back({{label, isKnown ? text : Wording::notAvailable(), help},
                        isKnown ? std::optional(number) : std::nullopt,
                        FigureRow::Better::Lower});
    };
    const auto addFps = [&](const QString& label, double fps, const QString& help) {
        add(label, Readout::tr("%1 FPS").arg(Wording::number(fps)), fps, help);
        rows.back().better = FigureRow::Better::Higher;
    };
    const auto addTime = [&](const QString& label, Nanos time, const QString& help) {
        add(label, Wording::ms(time), toMs(time), help);
    };
    const auto addCount = [&](const QString& label, std::size_t count, const QString& help) {
        add(label, QString::number(count), static_cast<double>(count), help);
    };
    addFps(Readout::tr("Average"), figures.averageFps, Readout::tr("Frames over their total time."));
    addTime(Readout::tr("Median (p50)"), figures.p50, Readout::tr("Half of the frames are no longer."));
    addTime(Readout::tr("p99"), figures.p99, Readout::tr("99 frames in 100 are no longer."));
    addTime(Readout::tr("Longest"), figures.max, {});
    addFps(withAllLows ? Readout::tr("1% low, by mean") : Readout::tr("1% low"), figures.onePercent.byMean,
           Readout::tr("The mean of the longest 1% of frames."));
    if (withAllLows) {
        addFps(Readout::tr("1% low, by rank"), figures.onePercent.byRank,
               Readout::tr("The shortest of the longest 1% of frames."));
        addFps(Readout::tr("1% low, by time"), figures.onePercent.byTime,
               Readout::tr("The frame at which the longest frames first add up to 1% of the time."));
    }
    addFps(Readout::tr("0.1% low"), figures.tenthPercent.byMean,
           Readout::tr("The mean of the longest 0.1% of frames."));
    addCount(Readout::tr("Stutters"), figures.stutters.size(),
             Readout::tr("Frames over 2.5 times as long as the mean of the 20 before them."));
    addCount(Readout::tr("Hitches"), figures.hitches.size(),
             Readout::tr("Visible pauses: one stutter, or several close together. The graph marks them in red."));
    return rows;
}

} // namespace tickwork

#include "framerows.h"

#include "wording.h"

namespace tickwork {

std::vector<FigureRow> frameRows(const FrameFigures& figures, bool hasOnlyAverage, bool withAllLows)
{
    std::vector<FigureRow> rows;
    const auto add = [&](const QString& label, const QString& text, double number, const QString& help) {
        const bool isKnown = figures.averageFps > 0 && (!hasOnlyAverage || rows.empty());
        rows.push_back({.label = label,
                        .value = isKnown ? text : Wording::notAvailable(),
                        .help = help,
                        .number = isKnown ? std::optional(number) : std::nullopt,
                        .better = FigureRow::Better::Lower});
    };
    const auto addFps = [&](const QString& label, double fps, const QString& help) {
        add(label, FigureRow::tr("%1 FPS").arg(Wording::number(fps)), fps, help);
        rows.back().better = FigureRow::Better::Higher;
    };
    const auto addTime = [&](const QString& label, Nanos time, const QString& help) {
        add(label, Wording::ms(time), toMs(time), help);
    };
    addFps(FigureRow::tr("Average"), figures.averageFps, FigureRow::tr("Frames over their total time."));
    addTime(FigureRow::tr("Median (p50)"), figures.p50, FigureRow::tr("Half of the frames are no longer."));
    addTime(FigureRow::tr("p99"), figures.p99, FigureRow::tr("99 frames in 100 are no longer."));
    addTime(FigureRow::tr("Longest"), figures.max, {});
    addFps(withAllLows ? FigureRow::tr("1% low, by mean") : FigureRow::tr("1% low"), figures.onePercent.byMean,
           FigureRow::tr("The mean of the longest 1% of frames."));
    if (withAllLows) {
        addFps(FigureRow::tr("1% low, by rank"), figures.onePercent.byRank,
               FigureRow::tr("The shortest of the longest 1% of frames."));
        addFps(FigureRow::tr("1% low, by time"), figures.onePercent.byTime,
               FigureRow::tr("The frame at which the longest frames first add up to 1% of the time."));
    }
    addFps(FigureRow::tr("0.1% low"), figures.tenthPercent.byMean,
           FigureRow::tr("The mean of the longest 0.1% of frames."));
    add(FigureRow::tr("Hitches"), QString::number(figures.hitches.size()), static_cast<double>(figures.hitches.size()),
        FigureRow::tr("Visible pauses, in which a frame takes over 2.5 times as long as those before it. The graph "
                      "marks them in red."));
    return rows;
}

} // namespace tickwork

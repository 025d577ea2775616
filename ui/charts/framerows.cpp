#include "framerows.h"

#include "wording.h"

namespace tickwork {

std::vector<Readout::Row> frameRows(const FrameFigures& figures)
{
    const auto known = [&](const QString& value) { return figures.frames > 0 ? value : Wording::notAvailable(); };
    const auto fps = [&](double value) { return known(Readout::tr("%1 FPS").arg(Wording::number(value))); };
    return {
        {Readout::tr("Average"), fps(figures.averageFps), Readout::tr("Frames over their total time.")},
        {Readout::tr("Median (p50)"), known(Wording::ms(figures.p50)),
         Readout::tr("Half of the frames are no longer.")},
        {Readout::tr("p99"), known(Wording::ms(figures.p99)), Readout::tr("99 frames in 100 are no longer.")},
        {Readout::tr("Longest"), known(Wording::ms(figures.max))},
        {Readout::tr("1% low, by rank"), fps(figures.onePercent.byRank),
         Readout::tr("The shortest of the longest 1% of frames.")},
        {Readout::tr("1% low, by mean"), fps(figures.onePercent.byMean),
         Readout::tr("The mean of the longest 1% of frames.")},
        {Readout::tr("1% low, by time"), fps(figures.onePercent.byTime),
         Readout::tr("The frame at which the longest frames first add up to 1% of the time.")},
        {Readout::tr("0.1% low, by mean"), fps(figures.tenthPercent.byMean),
         Readout::tr("The mean of the longest 0.1% of frames.")},
        {Readout::tr("Stutters"), known(QString::number(figures.stutters.size())),
         Readout::tr("Frames over 2.5 times as long as the mean of the 20 before them.")},
    };
}

} // namespace tickwork

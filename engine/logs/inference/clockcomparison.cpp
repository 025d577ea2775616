#include "clockcomparison.h"

namespace tickwork {

ClockComparison::ClockComparison(const Columns& columns, const Interpretation& meaning)
{
    double longest = 0;
    for (std::size_t i = 0; i < columns.size(); ++i)
        longest = std::fmax(longest, columns.time(i));
    const double toTimes = meaning.clockMs / meaning.timeMs;
    const double usualStep = columns.typical([&](std::size_t i) { return columns.clockStep(i); });
    std::size_t rows = 0;
    std::size_t atLongest = 0;
    std::size_t still = 0;
    std::size_t usual = 0;
    std::size_t beyond = 0;
    std::size_t beyondAtLongest = 0;
    double byTimes = 0;
    double byClock = 0;
    for (std::size_t i = 1; i < columns.size(); ++i) {
        const double step = columns.clockStep(i);
        if (std::isnan(step + columns.time(i)))
            continue;
        const bool isBeyond = step * toTimes > longest * 1.25 + 5 / meaning.timeMs;
        ++rows;
        atLongest += columns.time(i) == longest ? 1 : 0;
        still += step <= 0 ? 1 : 0;
        usual += std::abs(step - usualStep) < usualStep / 1000 ? 1 : 0;
        beyond += isBeyond ? 1 : 0;
        beyondAtLongest += isBeyond && std::max(columns.time(i), columns.time(i - 1)) == longest ? 1 : 0;
        byTimes += columns.time(i);
        byClock += step * toTimes;
    }
    const double inAll = byClock / byTimes;
    const double inMost = columns.clockPerTime() * toTimes;
    const auto isOff = [](double factor) { return factor > 1.05 || factor < 1 / 1.05; };
    agrees = inMost > 0 && !isOff(inMost);
    // A clock that moves by the same step in every row counts game time.
    differs = isOff(inAll) && isOff(inMost) && (usual < rows || atLongest == rows);
    timesAreHeldDown =
        still == 0 && ((beyond > 0 && beyondAtLongest == beyond) || (differs && atLongest == rows && usual < rows));
}

} // namespace tickwork

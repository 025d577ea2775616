#include "clockcomparison.h"

#include "clockrules.h"

#include <map>

namespace tickwork {

namespace {

/// A longer step of the clock is taken for a break in the logging, and not for a frame.
constexpr double longestRealFrameMs = 2000;

/// Whether the rows that claim less time than the clock gives them have one value, which hardly any row passes.
bool hasCeiling(const Columns& columns, const std::map<double, std::size_t>& shortRows)
{
    std::size_t all = 0;
    for (const auto& [time, count] : shortRows)
        all += count;
    const auto most = std::find_if(shortRows.begin(), shortRows.end(),
                                   [all](const auto& each) { return each.second * 3 >= all * 2; });
    std::size_t above = 0;
    for (std::size_t i = 1; most != shortRows.end() && i < columns.size(); ++i)
        above += columns.time(i) > most->first ? 1 : 0;
    return most != shortRows.end() && above <= columns.size() / 1000;
}

} // namespace

ClockComparison::ClockComparison(const Columns& columns, const Interpretation& meaning, bool isFixed)
{
    const double usualMs = columns.typical([&](std::size_t i) { return columns.clockStep(i); }) * meaning.clockMs;
    std::map<double, std::size_t> shortRows;
    std::size_t rows = 0;
    std::size_t usualSteps = 0;
    std::size_t still = 0;
    double byTimes = 0;
    double byClock = 0;
    for (std::size_t i = 1; i < columns.size(); ++i) {
        const double step = columns.clockStep(i) * meaning.clockMs;
        const double longer = std::max(columns.time(i), columns.time(i - 1));
        if (!(step >= 0 && step <= longestRealFrameMs && columns.time(i) > 0) || columns.followsMissingRows(i))
            continue;
        ++rows;
        usualSteps += std::abs(step - usualMs) < usualMs / 1000 ? 1 : 0;
        still += step == 0 ? 1 : 0;
        byTimes += columns.time(i) * meaning.timeMs;
        byClock += step;
        if (step > clockrules::longestMatch(longer * meaning.timeMs, 5))
            ++shortRows[longer];
    }
    const bool isCoarse = clockrules::isCoarse(still, rows);
    const bool isOff = clockrules::totalsDiffer(byTimes, byClock, isCoarse ? longestRealFrameMs : 100);
    // A clock that moves by the same step in every row counts game time.
    const bool isSteady = usualSteps == rows;
    frameMs = byClock / static_cast<double>(rows);
    agrees = rows > 0 && !isOff;
    differs = isOff && (!isSteady || isFixed);
    timesAreHeldDown = !isCoarse && !isSteady && (hasCeiling(columns, shortRows) || (isOff && isFixed));
}

} // namespace tickwork

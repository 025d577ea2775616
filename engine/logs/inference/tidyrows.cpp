#include "interpretation.h"

namespace tickwork {

namespace {

bool isSumOfTheRest(const std::vector<LogRow>& rows)
{
    double sum = 0;
    for (const LogRow& row : std::span(rows).first(rows.size() - 1))
        sum += row.time > 0 ? row.time : 0;
    return rows.size() > 10 && std::abs(rows.back().time - sum) < sum / 1000;
}

void dropTotals(RawStream& stream)
{
    constexpr std::size_t mostTotals = 30;
    std::vector<LogRow>& rows = stream.rows;
    const auto lastFrame =
        std::find_if(rows.rbegin(), rows.rend(), [](const LogRow& row) { return !row.startsWithWord; });
    auto totals = static_cast<std::size_t>(lastFrame - rows.rbegin());
    if (totals * 2 >= rows.size() || totals > mostTotals)
        totals = 0;
    rows.resize(rows.size() - totals);
    if (!rows.empty() && isSumOfTheRest(rows)) {
        rows.pop_back();
        ++totals;
    }
    if (totals > 0)
        stream.stream.warnings.emplace_back(
            [totals] { return Log::tr("Rows at the end that look like totals, and are left out: %1.").arg(totals); });
}

/// Among whole numbers such as 16 and 17, "1,250" is not one and a quarter.
void restoreThousands(std::vector<LogRow>& rows)
{
    double largestMarked = 0;
    double smallestOther = INFINITY;
    for (const LogRow& row : rows) {
        if (row.mayBeThousands)
            largestMarked = std::max(largestMarked, row.time);
        else if (row.time > 0 && row.time != std::floor(row.time))
            return;
        else if (row.time > 0)
            smallestOther = std::min(smallestOther, row.time);
    }
    if (largestMarked * 1.5 >= smallestOther || std::isinf(smallestOther))
        return;
    for (LogRow& row : rows)
        row.time = row.mayBeThousands ? std::round(row.time * 1000) : row.time;
}

void passMidnights(std::vector<LogRow>& rows, double LogRow::*seconds)
{
    constexpr double day = 86'400;
    double added = 0;
    double last = NAN;
    for (LogRow& row : rows) {
        added += last < day && last - row.*seconds > day - 600 ? day : 0;
        last = std::isnan(row.*seconds) ? last : row.*seconds;
        row.*seconds += added;
    }
}

} // namespace

void tidyRows(RawStream& stream, const RawLog& raw)
{
    if (raw.holds == RawLog::Holds::ToolsFrameTimes)
        return;
    dropTotals(stream);
    restoreThousands(stream.rows);
    if (raw.unit == inSeconds)
        passMidnights(stream.rows, &LogRow::time);
    if (raw.clockUnit == inSeconds)
        passMidnights(stream.rows, &LogRow::clock);
}

} // namespace tickwork

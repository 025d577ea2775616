#include "streambuilder.h"

#include "clockrules.h"
#include "wording.h"

namespace tickwork {

namespace {

/// The step of a coarse clock, or else zero.
double coarsenessOf(const std::vector<LogRow>& rows)
{
    double smallest = INFINITY;
    std::size_t still = 0;
    for (std::size_t i = 1; i < rows.size(); ++i) {
        const double step = rows[i].clock - rows[i - 1].clock;
        still += step == 0 && rows[i].time > 0 ? 1 : 0;
        smallest = step > 0 ? std::min(smallest, step) : smallest;
    }
    return clockrules::isCoarse(still, rows.size()) ? smallest : 0;
}

/// The worst of some rows that have the same fault.
struct Worst {
    std::vector<std::size_t> rows;
    double ms = 0;
    double atMs = 0;
    std::size_t atRow = 0;

    void add(std::size_t row, double length, double place)
    {
        rows.push_back(row);
        if (length > ms) {
            ms = length;
            atMs = place;
            atRow = row;
        }
    }
};

struct Comparison {
    double slack = 0; ///< How far the clock itself may be off.
    Worst impossible{};
    Worst holes{};
    std::size_t restarts = 0;
    double byRows = 0;
    double byClock = 0;
};

/// Some clocks mark a frame's end and some its start, so a frame is only known to lie between its neighbours' clocks.
/// The last frame has no next row; it is taken to end with its own only if the frame before it did.
double stepAfter(const std::vector<LogRow>& rows, std::size_t i)
{
    if (i + 1 < rows.size())
        return rows[i + 1].clock - rows[i].clock;
    return i > 1 && std::abs(rows[i - 1].clock - rows[i - 2].clock - rows[i - 1].time) < 0.01 ? 0 : NAN;
}

Comparison compare(const std::vector<LogRow>& rows, bool isTools)
{
    Comparison found{coarsenessOf(rows) + 5};
    double place = 0;
    for (std::size_t i = 1; i < rows.size(); ++i) {
        const double step = rows[i].clock - rows[i - 1].clock;
        const double time = rows[i].time;
        place += step > 0 ? step : 0;
        found.restarts += step < -10 * found.slack ? 1 : 0;
        if (!(step >= 0) || !(time > 0))
            continue;
        found.byRows += time;
        found.byClock += step;
        // One clock cell that is far too large makes the next step negative, and is no evidence.
        const double nextStep = stepAfter(rows, i);
        const double before = rows[i - 1].time;
        const double after = i + 1 < rows.size() ? rows[i + 1].time : 0;
        if (!(nextStep >= 0))
            continue;
        // PresentMon's clock can mark another moment of the frame than its frame times do.
        const double longestStep = isTools ? before + time + after + 10 * found.slack
                                           : clockrules::longestMatch(std::max({before, time, after}), found.slack);
        if (time > clockrules::longestMatch(step + nextStep, found.slack))
            found.impossible.add(i, time, place);
        else if (step > longestStep && !std::isnan(before + after))
            found.holes.add(i, step, place);
    }
    return found;
}

QString secondsText(double ms)
{
    return Log::tr("%1 s").arg(ms / 1000, 0, 'f', 3);
}

} // namespace

void checkAgainstClock(RawStream& stream, const RawLog& raw)
{
    std::vector<LogRow>& rows = stream.rows;
    std::vector<Log::Warning>& warnings = stream.stream.warnings;
    const bool isTools = raw.holds == RawLog::Holds::ToolsFrameTimes;
    const Comparison found = compare(rows, isTools);
    const auto areFew = [&](const Worst& worst) {
        return !worst.rows.empty() && worst.rows.size() <= rows.size() / 10 + 1;
    };

    if (const Worst& worst = found.impossible; areFew(worst)) {
        // A program's own clock may count game time, and then it is the frame time that is true.
        const bool leavesOut = isTools || worst.ms > 1000;
        for (const std::size_t row : worst.rows)
            rows[row].time = leavesOut ? NAN : rows[row].time;
        warnings.emplace_back(
            [leavesOut, count = worst.rows.size(), ms = worst.ms, at = worst.atMs, row = worst.atRow + 1] {
                return Log::tr("Rows whose frame time does not fit into the log's own clock: %1. The worst is row "
                               "%2 of this stream, at %3, which claims %4 ms.")
                           .arg(QString::number(count), QString::number(row), secondsText(at), Wording::number(ms)) +
                       (leavesOut ? Log::tr(" They are left out.")
                                  : Log::tr(" They are kept, since that clock may count game time."));
            });
    }
    const auto advice = [clock = raw.format.tool.isEmpty() ? Wording::printable(raw.clockColumn) : QString()] {
        return clock.isEmpty() ? clock : Log::tr(" To time the frames by that clock, use --column \"%1\".").arg(clock);
    };
    if (const Worst& worst = found.holes; areFew(worst)) {
        warnings.emplace_back([advice, count = worst.rows.size(), ms = worst.ms, at = worst.atMs] {
            return Log::tr("Stretches of the log's own clock that no row accounts for: %1. The longest lasts %2 "
                           "and ends at %3. The figures leave them out.")
                       .arg(QString::number(count), secondsText(ms), secondsText(at)) +
                   advice();
        });
    }
    if (found.restarts > 0) {
        warnings.emplace_back([pieces = found.restarts + 1] {
            return Log::tr("The log's clock starts again, so it seems to be joined from %1 pieces. Any frames "
                           "between them are missing.")
                .arg(pieces);
        });
    }
    const double byRows = found.byRows;
    const double byClock = found.byClock;
    if (!areFew(found.impossible) && !areFew(found.holes) && byClock > 0 &&
        clockrules::totalsDiffer(byRows, byClock, 20 * found.slack)) {
        warnings.emplace_back([=] {
            return Log::tr("The frame times add up to %1, but the log's own clock spans %2. Rows may be missing, "
                           "or a unit may be wrong.")
                       .arg(secondsText(byRows), secondsText(byClock)) +
                   advice();
        });
    }
}

} // namespace tickwork

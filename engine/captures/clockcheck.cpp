#include "clockcheck.h"

#include "wording.h"

namespace tickwork {

namespace {

/// A clock that stands still for some rows is a coarse one, such as whole seconds. This is its step, or else zero.
double coarsenessOf(const std::vector<LogRow>& rows)
{
    double smallest = INFINITY;
    std::size_t still = 0;
    for (std::size_t i = 1; i < rows.size(); ++i) {
        const double step = rows[i].clock - rows[i - 1].clock;
        still += step == 0 && rows[i].time > 0 ? 1 : 0;
        smallest = step > 0 ? std::min(smallest, step) : smallest;
    }
    return still * 10 > rows.size() ? smallest : 0;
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

QString secondsText(double ms)
{
    return Capture::tr("%1 s").arg(ms / 1000, 0, 'f', 3);
}

} // namespace

void checkAgainstClock(LogStream& stream)
{
    std::vector<LogRow>& rows = stream.rows;
    const double slack = coarsenessOf(rows) + 5;
    Worst impossible;
    Worst holes;
    double byRows = 0;
    double byClock = 0;
    double place = 0;
    std::size_t restarts = 0;
    for (std::size_t i = 1; i < rows.size(); ++i) {
        const double step = rows[i].clock - rows[i - 1].clock;
        const bool isLast = i + 1 == rows.size();
        // Some clocks mark a frame's end and some its start, so a frame lies somewhere between its neighbours' clocks.
        // The last frame has no next row; it is taken to end with its own only if the frame before it did.
        const bool lastEndsInItsRow =
            isLast && i > 1 && std::abs(rows[i - 1].clock - rows[i - 2].clock - rows[i - 1].time) < 0.01;
        const double nextStep = isLast ? (lastEndsInItsRow ? 0 : NAN) : rows[i + 1].clock - rows[i].clock;
        place += step > 0 ? step : 0;
        restarts += step < -10 * slack ? 1 : 0;
        if (!(step >= 0) || !(rows[i].time > 0))
            continue;
        byRows += rows[i].time;
        byClock += step;
        // One clock cell that is far too large makes the next step negative, and is no evidence.
        if (nextStep >= 0 && rows[i].time > (step + nextStep) * 1.25 + slack)
            impossible.add(i, rows[i].time, place);
        else if (nextStep >= 0 && step > rows[i - 1].time + rows[i].time + (isLast ? 0 : rows[i + 1].time) + 10 * slack)
            holes.add(i, step, place);
    }

    std::vector<Capture::Warning>& warnings = stream.stream.warnings;
    const auto areFew = [&](const Worst& worst) {
        return !worst.rows.empty() && worst.rows.size() <= rows.size() / 10 + 1;
    };
    if (areFew(impossible)) {
        for (const std::size_t row : impossible.rows)
            rows[row].time = NAN;
        warnings.emplace_back(
            [count = impossible.rows.size(), ms = impossible.ms, at = impossible.atMs, row = impossible.atRow + 1] {
                return Capture::tr("Rows left out because the log's own clock has no room for their frame time: %1. "
                                   "The worst is row %2 of this stream, at %3, which claims %4 ms.")
                    .arg(QString::number(count), QString::number(row), secondsText(at), Wording::number(ms));
            });
    }
    if (areFew(holes)) {
        warnings.emplace_back([count = holes.rows.size(), ms = holes.ms, at = holes.atMs] {
            return Capture::tr("Stretches of the log's own clock that no row accounts for: %1. The longest lasts %2 "
                               "and ends at %3. The figures leave them out.")
                .arg(QString::number(count), secondsText(ms), secondsText(at));
        });
    }
    if (restarts > 0) {
        warnings.emplace_back([restarts] {
            return Capture::tr("The log's clock starts again, so it seems to be joined from %1 pieces. Any frames "
                               "between them are missing.")
                .arg(restarts + 1);
        });
    }
    if (!areFew(impossible) && !areFew(holes) && std::abs(byRows - byClock) > byClock / 20 + 20 * slack &&
        byClock > 0) {
        warnings.emplace_back([=] {
            return Capture::tr("The frame times add up to %1, but the log's own clock spans %2. Rows may be missing, "
                               "or a unit may be wrong.")
                .arg(secondsText(byRows), secondsText(byClock));
        });
    }
}

} // namespace tickwork

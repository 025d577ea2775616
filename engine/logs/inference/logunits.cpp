#include "logunits.h"

#include "wording.h"

namespace tickwork {

namespace {

using Rows = std::vector<LogRow>;

/// More than a factor of a thousand, so that a value such as 0.5 fits two units, and is asked about.
constexpr double leastPlausibleFps = 1;
constexpr double mostPlausibleFps = 5000;

bool isPlausible(double frameMs)
{
    return frameMs >= 1000 / mostPlausibleFps && frameMs <= 1000 / leastPlausibleFps;
}

bool agree(double a, double b)
{
    return a < b * 1.3 && b < a * 1.3;
}

/// The median of `value(i)` over the rows after the first, without NaNs. Of a long raw, a few thousand rows will do.
template <typename Value>
double typical(const Rows& rows, Value value)
{
    std::vector<double> values;
    // An odd stride does not fall in step with frames that alternate.
    for (std::size_t i = rows.size() > 1 ? 1 : 0; i < rows.size(); i += rows.size() / 8000 * 2 + 1) {
        if (const double each = value(i); !std::isnan(each))
            values.push_back(each);
    }
    const auto middle = values.begin() + std::ssize(values) / 2;
    std::nth_element(values.begin(), middle, values.end());
    return values.empty() ? NAN : *middle;
}

double positive(double value)
{
    return value > 0 ? value : NAN;
}

/// How far the clock moves for each unit of `time`. Judged over a dozen rows at once, so that it does not matter
/// whether a row's clock marks its frame's start or end.
double clockPerTime(const Rows& rows)
{
    const std::size_t length = std::min<std::size_t>(12, rows.size() - 1);
    return positive(typical(rows, [&](std::size_t i) {
        double time = 0;
        for (std::size_t row = i; row < std::min(i + length, rows.size()); ++row)
            time += rows[row].time;
        return i == 0 || i + length > rows.size() ? NAN
                                                  : (rows[i + length - 1].clock - rows[i - 1].clock) / positive(time);
    }));
}

bool holdsTimestamps(const RawLog& raw, const Rows& rows)
{
    std::size_t rises = 0;
    std::size_t falls = 0;
    for (std::size_t i = 1; raw.holds != RawLog::Holds::ToolsFrameTimes && i < rows.size(); ++i) {
        rises += rows[i].time > rows[i - 1].time ? 1 : 0;
        falls += rows[i].time < rows[i - 1].time ? 1 : 0;
    }
    // A column that is named for frame times must rise for longer than frame times ever would.
    const std::size_t fewestRises = raw.holds == RawLog::Holds::Timestamps ? 4 : 120;
    return rises >= fewestRises && falls * 10 <= rises;
}

template <typename Change>
void forEachRow(RawLog& raw, Change change)
{
    for (RawStream& stream : raw.streams)
        std::for_each(stream.rows.begin(), stream.rows.end(), change);
}

/// The timestamps become the clock, and their differences the frame times.
void takeDifferences(RawLog& raw)
{
    for (RawStream& stream : raw.streams) {
        double last = NAN;
        for (LogRow& row : stream.rows) {
            row.clock = row.time;
            row.time = (row.clock - std::exchange(last, row.clock)) / std::max(raw.framesPerRow, 1.0);
        }
        if (!stream.rows.empty())
            stream.rows.erase(stream.rows.begin());
    }
    raw.clockUnit = raw.unit;
    raw.clockIsCounter = false;
}

template <typename Fits>
std::vector<TimeUnit> unitsThat(Fits fits)
{
    std::vector<TimeUnit> units;
    std::copy_if(timeUnits.begin(), timeUnits.end(), std::back_inserter(units), fits);
    return units;
}

template <typename Fits>
std::optional<TimeUnit> unitThat(Fits fits)
{
    const std::vector<TimeUnit> units = unitsThat(fits);
    return units.empty() ? std::nullopt : std::optional(units.front());
}

TimeUnit onlyPlausibleUnit(RawLog& raw, double usual)
{
    const std::vector<TimeUnit> plausible = unitsThat([&](TimeUnit unit) { return isPlausible(usual * unit.ms); });
    if (plausible.size() == 1) {
        raw.warnings.emplace_back([unit = plausible.front()] {
            return Log::tr("The log does not give its unit. It was read as %1, the only one that gives a plausible "
                               "frame rate; --unit sets another.")
                       .arg(unit.name) +
                   (unit.ms == 1e-3 ? Log::tr(" For Windows' ticks, that is --unit 100ns.") : QString());
        });
        return plausible.front();
    }
    QStringList names;
    QStringList readings;
    for (const TimeUnit& unit : plausible.empty() ? std::vector(timeUnits.begin(), timeUnits.end()) : plausible) {
        names << unit.name;
        readings << Log::tr("%1 FPS in %2").arg(1000 / (usual * unit.ms), 0, 'g', 4).arg(unit.name);
    }
    throw UnclearLog(
        Log::tr("it does not give its unit, and a usual frame of %1 would be %2. Choose one with --unit")
            .arg(usual)
            .arg(readings.join(Log::tr(", or "))),
        UnclearLog::Asks::Unit, names);
}

/// The unit of a clock that does not give one: the smallest in which it keeps up with the frames.
double guessClockMs(double clockPerMs)
{
    // Windows counts in tenths of a microsecond.
    if (agree(clockPerMs, 10'000))
        return 1e-4;
    const std::optional<TimeUnit> unit = unitThat([&](TimeUnit each) { return clockPerMs * each.ms > 0.75; });
    return unit ? unit->ms : NAN;
}

/// Only the FPS column says anything about frames.
void useRates(RawLog& raw, const Rows& rows)
{
    const double step =
        typical(rows, [&](std::size_t i) { return i > 0 ? positive(rows[i].clock - rows[i - 1].clock) : NAN; });
    const double clockMs =
        raw.clockUnit ? raw.clockUnit->ms
                      : guessClockMs(step * typical(rows, [&](std::size_t i) { return positive(rows[i].fps); }) / 1000);
    forEachRow(raw, [&](LogRow& row) {
        row.time = 1000 / positive(row.fps);
        row.clock *= clockMs;
    });
    raw.isSampled = raw.framesPerRow != 1;
    if (!raw.isSampled) {
        raw.warnings.emplace_back([] {
            return Log::tr("Frame times were worked out from the FPS in each row. If the program smooths that "
                               "figure, hitches look smaller than they were.");
        });
    }
}

void warnOfOddRate(RawLog& raw, double usualMs, double fps)
{
    if (fps > 0 && !agree(fps, 1000 / usualMs)) {
        raw.warnings.emplace_back([=] {
            return Log::tr(
                       "The frame times give %1 FPS, but the log's own FPS column says %2. Check --column and --unit.")
                .arg(Wording::number(1000 / usualMs), Wording::number(fps));
        });
    } else if (!(fps > 0) && raw.holds != RawLog::Holds::ToolsFrameTimes && (!isPlausible(usualMs) || usualMs > 150)) {
        raw.warnings.emplace_back([=] {
            return Log::tr("The usual frame comes to %1 FPS, which is not plausible for a game. Check --column and "
                               "--unit, and that there is a row for every frame.")
                .arg(Wording::number(1000 / usualMs));
        });
    }
}

/// Once times and clocks are in milliseconds. A tool that logs presents never samples.
void tellFramesFromSamples(RawLog& raw, const Rows& rows, bool hasFps)
{
    if (raw.holds == RawLog::Holds::ToolsFrameTimes || rows.size() < 3)
        return;
    const auto stepAt = [&](std::size_t i) { return rows[i].clock - rows[i - 1].clock; };
    const double spacing = typical(rows, [&](std::size_t i) { return stepAt(i) / positive(rows[i].time); });
    const bool areSparse = spacing > 1.5 && clockPerTime(rows) > 1.5;
    // Nobody samples twenty times a second but MangoHud, which can even sample faster than frames come.
    const bool areFrequent = raw.source != "MangoHud" && (raw.framesPerRow == 1 || typical(rows, stepAt) < 49);
    raw.isSampled = raw.framesPerRow > 1 || (areSparse && !areFrequent) ||
                    (raw.source == "MangoHud" && std::abs(spacing - 1) > 0.15);
    if (raw.isSampled) {
        forEachRow(raw, [](LogRow& row) { row.time = row.fps > 0 ? 1000.0 / row.fps : row.time; });
    } else if (areSparse && !raw.columnWasChosen && !hasFps) {
        raw.warnings.emplace_back(
            [column = Wording::printable(raw.column), clock = Wording::printable(raw.clockColumn)] {
                return Log::tr("\"%1\" covers only part of the time between rows, so it seems to leave out "
                                   "waiting. Frames were timed by \"%2\" instead.")
                    .arg(column, clock);
            });
        forEachRow(raw, [](LogRow& row) { row.time = row.clock; });
        takeDifferences(raw);
    }
}

void noteTimestamps(RawLog& raw)
{
    if (raw.source == "FRAPS")
        return;
    raw.warnings.emplace_back([column = Wording::printable(raw.column)] {
        return column.isEmpty()
                   ? Log::tr("The numbers keep rising, so they were read as the times at which frames ended.")
                   : Log::tr("The column \"%1\" keeps rising, so it was read as the times at which frames ended.")
                         .arg(column);
    });
}

} // namespace

void settleUnits(RawLog& raw, std::optional<TimeUnit> chosenUnit)
{
    if (raw.streams.empty())
        return;
    const Rows& rows = std::max_element(raw.streams.begin(), raw.streams.end(), [](auto& a, auto& b) {
                           return a.rows.size() < b.rows.size();
                       })->rows;
    if (raw.holds == RawLog::Holds::Nothing)
        return useRates(raw, rows);
    if (chosenUnit && raw.holds != RawLog::Holds::ToolsFrameTimes)
        raw.unit = chosenUnit;
    else if (chosenUnit && chosenUnit != raw.unit)
        raw.warnings.emplace_back(
            [] { return Log::tr("--unit does not apply to this log, whose column is always in milliseconds."); });

    const bool areTimestamps = holdsTimestamps(raw, rows);
    if (areTimestamps)
        takeDifferences(raw);
    const auto first = std::find_if(rows.begin(), rows.end(), [](const LogRow& row) { return row.time > 0; });
    if (first == rows.end())
        return;
    const double median = typical(rows, [&](std::size_t i) { return positive(rows[i].time); });
    const double usual = std::isnan(median) ? first->time : median;
    const double fps = typical(rows, [&](std::size_t i) { return positive(rows[i].fps); });
    const double clockRate = clockPerTime(rows);

    std::optional<TimeUnit> unit =
        raw.unit ? raw.unit : unitThat([&](TimeUnit each) { return agree(usual * each.ms, 1000 / fps); });
    // Timestamps that are far apart for the FPS beside them are those of samples.
    if (areTimestamps && fps > 0 && raw.framesPerRow != 1 && (!unit || usual * unit->ms > 1500 / fps))
        return useRates(raw, rows);
    if (!unit && raw.clockUnit)
        unit = unitThat([&](TimeUnit each) { return agree(each.ms, clockRate * raw.clockUnit->ms); });
    if (areTimestamps)
        noteTimestamps(raw);
    const double ms = unit ? unit->ms : onlyPlausibleUnit(raw, usual).ms;
    warnOfOddRate(raw, usual * ms, fps);

    const double clockMs = raw.clockIsCounter ? ms / clockRate
                           : areTimestamps    ? ms
                           : raw.clockUnit    ? raw.clockUnit->ms
                                              : guessClockMs(clockRate / ms);
    forEachRow(raw, [&](LogRow& row) {
        row.time *= ms;
        row.clock *= clockMs;
    });
    tellFramesFromSamples(raw, rows, fps > 0);
}

} // namespace tickwork

#include "clockcomparison.h"
#include "wording.h"

namespace tickwork {

namespace {

using Evidence = std::vector<Log::Warning>;
using Holds = RawLog::Holds;
using Source = Interpretation::Source;

/// More than a factor of a thousand, so that a value such as 0.5 fits two units, and is asked about.
constexpr double leastPlausibleFps = 1;
constexpr double mostPlausibleFps = 5000;
/// A usual frame that is longer than this is more often a row for each sample, or a wrong unit, than a real game's.
constexpr double longestLikelyFrameMs = 150;
/// Past this, not even the unit in a heading is believed.
constexpr double longestBelievedFrameMs = 5000;
/// Two figures for one thing agree within this factor. A log's FPS column is often smoothed, and so differs a little.
constexpr double agreement = 1.3;
/// A column that is named for timestamps is believed after a few rows. One that is named for frame times must rise for
/// longer than a game's frames would ever keep getting slower.
constexpr std::size_t risesOfNamedStamps = 4;
constexpr std::size_t risesOfOtherStamps = 120;
/// Rows that are this many frames apart are not one for each frame.
constexpr double sparseRows = 1.5;
/// Tools sample ten times a second, or twenty at most. Rows that are closer together than that are frames.
constexpr double shortestSamplingMs = 49;
/// For a tool that may sample at any rate, as MangoHud does: rows are frames only if their spacing matches their times.
constexpr double spacingOfFrames = 0.15;
/// Windows' performance counter usually runs at 10 MHz.
constexpr double windowsTicksPerMs = 10'000;

bool isPlausible(double frameMs)
{
    return frameMs >= 1000 / mostPlausibleFps && frameMs <= 1000 / leastPlausibleFps;
}

bool agree(double a, double b)
{
    return a < b * agreement && b < a * agreement;
}

bool holdsTimestamps(Holds holds, const std::vector<LogRow>& rows)
{
    if (holds == Holds::ToolsFrameTimes || holds == Holds::Nothing)
        return false;
    std::size_t rises = 0;
    std::size_t falls = 0;
    for (std::size_t i = 1; i < rows.size(); ++i) {
        rises += rows[i].time > rows[i - 1].time ? 1 : 0;
        falls += rows[i].time < rows[i - 1].time ? 1 : 0;
    }
    return rises >= (holds == Holds::Timestamps ? risesOfNamedStamps : risesOfOtherStamps) && falls * 10 <= rises;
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

[[noreturn]] void askForUnit(const QString& cause, double usual, const std::vector<TimeUnit>& units,
                             const QString& hint = {})
{
    QStringList names;
    QStringList readings;
    for (const TimeUnit& unit : units) {
        names << unit.name;
        readings << Log::tr("%1 FPS in %2").arg(1000 / (usual * unit.ms), 0, 'g', 4).arg(unit.name);
    }
    throw UnclearLog(Log::tr("%1, and a usual frame of %2 would be %3. Choose one with --unit")
                             .arg(cause, QString::number(usual), readings.join(Log::tr(", or "))) +
                         hint,
                     UnclearLog::Asks::Unit, names);
}

TimeUnit onlyPlausibleUnit(double usual, Evidence& evidence)
{
    const std::vector<TimeUnit> plausible = unitsThat([&](TimeUnit unit) { return isPlausible(usual * unit.ms); });
    if (plausible.size() == 1) {
        evidence.emplace_back([unit = plausible.front()] {
            return Log::tr("The log does not give its unit. It was read as %1, the only one that gives a plausible "
                           "frame rate; --unit sets another.")
                       .arg(unit.name) +
                   (unit.ms == 1e-3 ? Log::tr(" For Windows' ticks, that is --unit 100ns.") : QString());
        });
        return plausible.front();
    }
    if (!plausible.empty())
        askForUnit(Log::tr("it does not give its unit"), usual, plausible);
    askForUnit(Log::tr("it does not give its unit"), usual, {timeUnits.begin(), timeUnits.end()},
               Log::tr(". None of these is plausible, so --column may have to name another column"));
}

/// The unit of a clock that does not give one: the smallest in which it keeps up with the frames.
double guessClockMs(double clockPerMs)
{
    if (agree(clockPerMs, windowsTicksPerMs))
        return 1 / windowsTicksPerMs;
    const std::optional<TimeUnit> unit = unitThat([&](TimeUnit each) { return clockPerMs * each.ms > 1 / agreement; });
    // In seconds it may be behind because the frame times are a fixed step.
    return unit ? unit->ms : clockPerMs * inSeconds.ms > 0.1 ? inSeconds.ms : NAN;
}

/// For a log in which only the FPS column says anything about frames.
void useRates(Interpretation& meaning, const Columns& columns, std::optional<TimeUnit> clockUnit, double framesPerRow)
{
    const double step = columns.typical([&](std::size_t i) { return positive(columns.clockStep(i)); });
    meaning.source = Source::FpsColumn;
    meaning.clockMs = clockUnit ? clockUnit->ms : guessClockMs(step * columns.usualFps() / 1000);
    meaning.isSampled = framesPerRow != 1;
    if (!meaning.isSampled) {
        meaning.evidence.emplace_back([] {
            return Log::tr("Frame times were worked out from the FPS in each row. If the program smooths that "
                           "figure, hitches look smaller than they were.");
        });
    }
}

/// `reason` gives a sentence with places for the time column and the clock.
void useClock(Interpretation& meaning, const RawLog& raw, QString (*reason)())
{
    meaning.source = Source::ClockSteps;
    meaning.evidence.emplace_back(
        [reason, column = Wording::printable(raw.column), clock = Wording::printable(raw.clockColumn)] {
            return reason().arg(column, clock);
        });
}

/// Once both units are known. A tool that logs presents never samples.
void tellFramesFromSamples(Interpretation& meaning, const Columns& columns, const RawLog& raw)
{
    if (raw.holds == Holds::ToolsFrameTimes || columns.size() < 3)
        return;
    const double toFrames = meaning.clockMs / meaning.timeMs;
    const double framesApart =
        toFrames * columns.typical([&](std::size_t i) { return columns.clockStep(i) / positive(columns.time(i)); });
    const double msApart = meaning.clockMs * columns.typical([&](std::size_t i) { return columns.clockStep(i); });
    const bool areSparse = framesApart > sparseRows && toFrames * columns.clockPerTime() > sparseRows;
    if (raw.framesPerRow > 1)
        meaning.isSampled = true;
    else if (raw.format.maySampleAtAnyRate)
        meaning.isSampled = std::abs(framesApart - 1) > spacingOfFrames;
    else
        meaning.isSampled = areSparse && raw.framesPerRow != 1 && !(msApart < shortestSamplingMs);

    if (meaning.isSampled) {
        meaning.source = Source::FpsOrElseTime;
    } else if (areSparse && !raw.columnWasChosen && !(columns.usualFps() > 0)) {
        useClock(meaning, raw, [] {
            return Log::tr("\"%1\" covers only part of the time between rows, so it seems to leave out waiting. Frames "
                           "were timed by \"%2\" instead.");
        });
    }
}

[[noreturn]] void askForColumn(const RawLog& raw, double ownMs, const QString& other, double otherMs)
{
    throw UnclearLog(Log::tr("its column \"%1\" gives %2 FPS, but \"%3\" gives %4. Choose one with --column")
                         .arg(Wording::printable(raw.column), Wording::number(1000 / ownMs), Wording::printable(other),
                              Wording::number(1000 / otherMs)),
                     UnclearLog::Asks::Column, {raw.column, other});
}

/// Frame times that the rest of a program's own log contradicts are not used unless the user says so.
void checkFrameTimes(Interpretation& meaning, const Columns& columns, const RawLog& raw, bool unitWasChosen)
{
    if (meaning.source != Source::TimeColumn || raw.holds == Holds::ToolsFrameTimes)
        return;
    const double usual = columns.usualTime();
    const double usualMs = usual * meaning.timeMs;
    const bool isFixed = columns.hasFixedTime();
    // A running average says nothing of the usual frame.
    const double fps = raw.fpsIsAverage ? NAN : columns.usualFps();
    const double meanFps = 1000 / (columns.meanTime() * meaning.timeMs);
    const bool fpsAgrees =
        isFixed ? std::abs(fps / meanFps - 1) < 0.05 : agree(fps, 1000 / usualMs) || agree(fps, meanFps);
    if (raw.format.tool.isEmpty() && !raw.columnWasChosen) {
        const ClockComparison clock(columns, meaning, isFixed);
        const bool hasClock = !meaning.timeIsTimestamps;
        if (hasClock && clock.timesAreHeldDown) {
            return useClock(meaning, raw, [] {
                return Log::tr("\"%1\" seems to be the game's own step, which is fixed or clamped. Frames were timed "
                               "by \"%2\" instead.");
            });
        }
        const bool isConfirmed = fpsAgrees || (hasClock && clock.agrees);
        if (!isConfirmed && fps > 0)
            askForColumn(raw, usualMs, raw.fpsColumn, 1000 / fps);
        if (!fpsAgrees && hasClock && clock.differs)
            askForColumn(raw, 1000 / meanFps, raw.clockColumn, clock.frameMs);
        if (!isConfirmed && !unitWasChosen && (usualMs < 1000 / mostPlausibleFps || usualMs > longestBelievedFrameMs))
            askForUnit(Log::tr("the unit in its heading gives no plausible frame rate"), usual,
                       {timeUnits.begin(), timeUnits.end()});
    }
    if (fps > 0 && !fpsAgrees) {
        meaning.evidence.emplace_back([=] {
            return Log::tr(
                       "The frame times give %1 FPS, but the log's own FPS column says %2. Check --column and --unit.")
                .arg(Wording::number(1000 / usualMs), Wording::number(fps));
        });
    } else if (!(fps > 0) && (!isPlausible(usualMs) || usualMs > longestLikelyFrameMs)) {
        meaning.evidence.emplace_back([=] {
            return Log::tr("The usual frame comes to %1 FPS, which is not plausible for a game. Check --column and "
                           "--unit, and that there is a row for every frame.")
                .arg(Wording::number(1000 / usualMs));
        });
    }
}

Log::Warning readAsTimestamps(const QString& heading)
{
    return [column = Wording::printable(heading)] {
        return column.isEmpty()
                   ? Log::tr("The numbers keep rising, so they were read as the times at which frames ended.")
                   : Log::tr("The column \"%1\" keeps rising, so it was read as the times at which frames ended.")
                         .arg(column);
    };
}

} // namespace

Interpretation interpret(const RawLog& raw, std::optional<TimeUnit> chosenUnit)
{
    if (raw.streams.empty())
        return {};
    const std::vector<LogRow>& longest = std::max_element(raw.streams.begin(), raw.streams.end(), [](auto& a, auto& b) {
                                             return a.rows.size() < b.rows.size();
                                         })->rows;
    Interpretation meaning{.timeIsTimestamps = holdsTimestamps(raw.holds, longest)};
    const Columns columns(longest, meaning.timeIsTimestamps, raw.framesPerRow);
    if (raw.holds == Holds::Nothing) {
        useRates(meaning, columns, raw.clockUnit, raw.framesPerRow);
        return meaning;
    }

    const std::optional<TimeUnit> statedUnit =
        chosenUnit && raw.holds != Holds::ToolsFrameTimes ? chosenUnit : raw.unit;
    if (chosenUnit && chosenUnit != statedUnit)
        meaning.evidence.emplace_back(
            [] { return Log::tr("--unit does not apply to this log, whose column is always in milliseconds."); });
    const double usual = columns.usualTime();
    if (std::isnan(usual))
        return meaning;

    // The unit comes from the heading, or else from the FPS column, the clock, or what is plausible.
    const double fps = columns.usualFps();
    const double clockRate = columns.clockPerTime();
    std::optional<TimeUnit> unit =
        statedUnit ? statedUnit : unitThat([&](TimeUnit each) { return agree(usual * each.ms, 1000 / fps); });
    // Timestamps that are far apart for the FPS beside them are those of samples.
    if (meaning.timeIsTimestamps && fps > 0 && raw.framesPerRow != 1 &&
        (!unit || usual * unit->ms > sparseRows * 1000 / fps)) {
        useRates(meaning, columns, statedUnit, raw.framesPerRow);
        return meaning;
    }
    if (!unit && raw.clockUnit && !meaning.timeIsTimestamps)
        unit = unitThat([&](TimeUnit each) { return agree(each.ms, clockRate * raw.clockUnit->ms); });
    if (meaning.timeIsTimestamps && !raw.format.logsTimestamps)
        meaning.evidence.push_back(readAsTimestamps(raw.column));
    meaning.timeMs = unit ? unit->ms : onlyPlausibleUnit(usual, meaning.evidence).ms;

    meaning.clockMs = meaning.timeIsTimestamps ? meaning.timeMs
                      : raw.clockIsCounter     ? meaning.timeMs / clockRate
                      : raw.clockUnit          ? raw.clockUnit->ms
                                               : guessClockMs(clockRate / meaning.timeMs);
    tellFramesFromSamples(meaning, columns, raw);
    checkFrameTimes(meaning, columns, raw, chosenUnit.has_value());
    return meaning;
}

} // namespace tickwork

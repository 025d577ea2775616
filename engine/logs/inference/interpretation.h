#pragma once

#include "rawlog.h"

/// The three steps between a format's reader and a log's frames, in their order.
namespace tickwork {

/// Undoes what shows only in a whole column: rows of totals under the frames, a thousands separator that looked like a
/// decimal comma, and times of day that pass midnight.
void tidyRows(RawStream& stream, const RawLog& raw);

/// What a log's numbers mean.
struct Interpretation {
    enum class Source {
        TimeColumn,
        FpsColumn,
        /// For samples, whose FPS covers all the frames since the last row, where their frame time is that of only one.
        FpsOrElseTime,
        /// The time column leaves out part of some frames, or of all.
        ClockSteps
    };

    /// The time column holds the moments at which frames ended. It is then the clock too, and its steps are the times.
    bool timeIsTimestamps = false;
    /// Where a frame's length comes from.
    Source source = Source::TimeColumn;
    /// The milliseconds in one unit of the time column, and of the clock.
    double timeMs = 1;
    double clockMs = 1;
    bool isSampled = false;
    /// What had to be assumed, and why.
    std::vector<Log::Warning> evidence{};
};

/// A pure function. Throws an UnclearLog if the unit cannot be told, or columns contradict each other.
Interpretation interpret(const RawLog& raw, std::optional<TimeUnit> chosenUnit);

/// Afterwards each row's `time` is a frame time in milliseconds, and its `clock` is in milliseconds too.
void convert(RawLog& raw, const Interpretation& meaning);

} // namespace tickwork

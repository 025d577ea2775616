#pragma once

#include "log.h"

#include <cmath>

namespace tickwork {

inline constexpr double longestFrameMs = 3'600'000;

inline bool isInterval(double ms)
{
    return ms >= 1e-6 && ms <= longestFrameMs;
}

/// The numbers of one row that matter, as the file has them. NaN stands for a missing column or an unreadable cell.
struct LogRow {
    enum class Fate : std::uint8_t { Unknown, Displayed, Dropped };

    double time = NAN; ///< What this means, and in which unit, is the RawLog's to say.
    double clock = NAN;
    double displayedMs = NAN;
    float fps = NAN;
    float cpuMs = NAN;
    float gpuMs = NAN;
    float animationErrorMs = NAN;
    float untilDisplayedMs = NAN;
    float inputMs = NAN;
    Fate fate = Fate::Unknown;
    PresentMode mode = PresentMode::Unknown;
    bool hasGameTime : 1 = false;        ///< The game told the tool which moment the frame shows.
    bool isGenerated : 1 = false;        ///< The row of a frame that the driver added.
    bool startsWithWord : 1 = false;     ///< As a spreadsheet's row of totals does.
    bool mayBeThousands : 1 = false;     ///< Its time was written like 1,250.
    bool followsMissingRows : 1 = false; ///< By a column of frame numbers.
};

struct RawStream {
    Log::Stream stream; ///< Its names and its sync interval, but no frames yet.
    std::vector<LogRow> rows{};
};

/// What is known of a tool's logs beforehand. Later steps ask these, and never for the tool's name.
struct FormatTraits {
    /// Empty for a table whose writer is not known.
    QString tool{};
    /// Its one column holds timestamps by design, so that is not worth a warning.
    bool logsTimestamps = false;
    /// Its rows may be samples however close together they are, even closer than frames.
    bool maySampleAtAnyRate = false;
    /// It has a column for times on screen even where it knows none, so an empty one does not mean dropped frames.
    bool mayLackScreenTimes = false;
    /// The first row names the hardware, in columns of its own.
    bool hasHardwareColumns = false;
    /// It measures animation error from the game's own times.
    bool knowsGameTimes = false;
    /// It adds columns as it goes, so rows grow wider than the header. It then ends with the whole header, and a row
    /// of notes.
    bool rowsGrow = false;
    /// Its streams are separate recordings of one program, not several programs at once.
    bool streamsAreRuns = false;
    /// For a clock whose heading does not give its unit.
    std::optional<TimeUnit> clockUnit{};
};

/// What each format's reader gives: a file's rows, before anything is made of them.
struct RawLog {
    /// What the `time` column's name says. Only a known tool's column is certain. One whose name does not say frame
    /// times is taken for timestamps as soon as its values keep rising. With `Nothing`, there is only an FPS column.
    enum class Holds { ToolsFrameTimes, FrameTimes, Timestamps, Nothing };

    FormatTraits format;
    Hardware hardware;
    QString column; ///< The heading of `time`.
    QString clockColumn;
    QString fpsColumn;
    /// Its heading says so, as "avg fps" does.
    bool fpsIsAverage = false;
    bool columnWasChosen = false;
    /// How far a column of frame numbers moves from one row to the next; 0 if that is not known.
    double framesPerRow = 0;
    Holds holds = Holds::ToolsFrameTimes;
    std::optional<TimeUnit> unit = inMilliseconds;
    std::optional<TimeUnit> clockUnit;
    /// The clock is a counter whose rate the log does not give, such as Windows' QPC.
    bool clockIsCounter = false;
    /// The `cpuMs` column is the time that the CPU spent in the present call, and so not on the game.
    bool cpuIsTimeInPresent = false;
    /// The `gpuMs` column is the time from the present until the GPU had finished the frame.
    bool gpuIsTimeUntilDone = false;
    /// The `untilDisplayedMs` column counts from the frame's start, and not from its present.
    bool latencyIsFromFrameStart = false;
    /// The `inputMs` column ends at the present, and not on screen.
    bool inputIsUntilPresent = false;
    QStringList unusedColumns;
    /// Set by `convert`.
    bool isSampled = false;
    /// With only an FPS column, a sample is taken for the mean of the frames since the last, and not one frame's rate.
    bool samplesAreMeans = false;
    std::vector<RawStream> streams;
    /// For all of its streams.
    std::vector<Log::Warning> warnings;
};

} // namespace tickwork

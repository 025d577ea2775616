#include "streambuilder.h"

#include "findings.h"
#include "framefigures.h"
#include "intervals.h"
#include "wording.h"

namespace tickwork {

namespace {

void warnOfLongFirstFrame(Log::Stream& stream)
{
    const std::span<const Frame> frames = stream.trace.frames;
    if (frames.size() > 2 &&
        frames.front().interval >
            scaled(medianOf(frames.first(std::min<std::size_t>(frames.size(), 100))), stutterFactor) + smallestHitch) {
        stream.warnings.emplace_back([first = frames.front().interval] {
            return Log::tr("The first frame took %1, and may have begun before the log. It counts in the figures, "
                           "but not as a hitch.")
                .arg(Wording::ms(first));
        });
    }
}

/// Whole milliseconds are too coarse for very quick frames, as are Windows' 15.6 ms and hundredths of a second for any.
std::optional<double> coarseStepOf(const std::vector<LogRow>& rows)
{
    const auto count = [&](auto holds) {
        return static_cast<std::size_t>(std::count_if(rows.begin() + 1, rows.end(), holds));
    };
    // A pause is one long run of zeros.
    const std::size_t zeroRuns = count([](const LogRow& row) { return row.time == 0 && (&row)[-1].time != 0; });
    const std::size_t timed = count([](const LogRow& row) { return row.time > 0; });
    // Frames that miss a refresh at 100 Hz take two steps as well, but not this often.
    for (const auto& [step, leastDoubles] : {std::pair(15.625, timed / 25), {10.0, timed / 5}, {1.0, timed}}) {
        const auto isMultiple = [step = step](const LogRow& row) {
            const bool isWholeMs = std::abs(std::remainder(row.time, 1)) <= 0.001;
            return std::abs(std::remainder(row.time, step)) <= (step == 15.625 && isWholeMs ? 1 : 0.001);
        };
        const auto countNear = [&](double ms) {
            return count([ms](const LogRow& row) { return std::abs(row.time - ms) < 1; });
        };
        const bool varies =
            zeroRuns * 20 > timed || (countNear(2 * step) > leastDoubles && countNear(step) * 25 > timed);
        if (varies && count(isMultiple) * 100 >= (rows.size() - 1) * 99)
            return step;
    }
    return std::nullopt;
}

/// The frames that ended before the clock's next step share that step with the one that saw it.
void shareSteps(std::vector<LogRow>& rows, double step)
{
    for (auto first = rows.begin(); first != rows.end();) {
        const auto next = std::find_if(first, rows.end(), [](const LogRow& row) { return row.time != 0; });
        if (next == rows.end())
            return;
        const double share = std::min(step, next->time) / static_cast<double>(next - first + 1);
        for (LogRow& row : std::span(first, next->time > 0 ? next : first))
            next->time -= row.time = share;
        first = next + 1;
    }
}

/// An FPS counter that is updated now and then, as most engines' is, repeats itself in the rows between.
bool repeatsItself(const std::vector<LogRow>& rows)
{
    std::size_t changes = 0;
    std::size_t forOneRow = 0;
    for (std::size_t i = 1; i + 1 < rows.size(); ++i) {
        changes += rows[i].time != rows[i - 1].time ? 1 : 0;
        forOneRow += rows[i].time != rows[i - 1].time && rows[i].time != rows[i + 1].time ? 1 : 0;
    }
    return changes * 10 < rows.size() && forOneRow * 10 <= changes;
}

/// If nearly every frame was displayed, both sides must cover about the same time.
void warnIfSidesDisagree(Log::Stream& stream)
{
    const Trace& trace = stream.trace;
    if (trace.frames.size() < fewestFramesForPatterns || trace.displayed.size() * 10 < trace.frames.size() * 9)
        return;
    const Nanos presented = trace.frames.back().swap.time_since_epoch();
    double displayed = 0;
    for (const Frame& frame : trace.displayed)
        displayed += toSeconds(frame.interval);
    if (displayed < toSeconds(presented) * 0.75) {
        stream.warnings.emplace_back([=] {
            return Log::tr("The presents add up to %1, but the times on screen to only %2. Rows may be repeated, "
                           "as they are under frame generation.")
                .arg(Wording::seconds(presented), Wording::seconds(scaled(1s, displayed)));
        });
    }
}

void warnOfMissingRows(RawStream& stream)
{
    const auto gaps =
        std::count_if(stream.rows.begin(), stream.rows.end(), [](const LogRow& row) { return row.followsMissingRows; });
    if (gaps > 0) {
        stream.stream.warnings.emplace_back([gaps] {
            return Log::
                tr("Places where the frame numbers show that rows are missing: %1. The figures leave those frames out.")
                    .arg(gaps);
        });
    }
}

} // namespace

void allowForCoarseTimes(RawStream& stream, const RawLog& raw)
{
    std::vector<LogRow>& rows = stream.rows;
    Nanos& coarseness = stream.stream.trace.coarseness;
    if (rows.size() < fewestFramesForPatterns)
        return;
    if (raw.holds == RawLog::Holds::Nothing && repeatsItself(rows) && isInterval(rows[rows.size() / 2].time)) {
        coarseness = fromMs(rows[rows.size() / 2].time);
    } else if (const std::optional<double> step = coarseStepOf(rows)) {
        shareSteps(rows, *step);
        coarseness = fromMs(*step);
        stream.stream.warnings.emplace_back([coarseness] {
            return Log::tr("The log's times come in steps of %1, which is too coarse for these frames.")
                .arg(Wording::ms(coarseness));
        });
    }
}

/// A sample tells of one moment. If moments differ this much, what lay between them may be anything.
void checkForWildSamples(Log::Stream& stream)
{
    constexpr int severalFold = 3;
    const std::span<const Frame> samples = stream.trace.frames;
    const Nanos usual = medianOf(samples);
    const auto wild = static_cast<std::size_t>(std::count_if(samples.begin(), samples.end(), [&](const Frame& each) {
        return each.interval > usual * severalFold || each.interval * severalFold < usual;
    }));
    double seconds = 0;
    for (const Frame& sample : samples)
        seconds += toSeconds(sample.interval) / static_cast<double>(samples.size());
    // The true rate lies between the mean of the rates and the rate of the mean, so it matters how far apart those are.
    stream.trace.samplesAreWild = wild >= 2 && meanRateOf(samples) * seconds > 1.25;
    if (stream.trace.samplesAreWild) {
        stream.warnings.emplace_back([wild] {
            return Log::tr("%1 samples differ several-fold from the usual one, so they give no average.").arg(wild);
        });
    }
}

void warnOfOddFrames(RawStream& stream, const RawLog& raw, std::size_t skippedRows)
{
    const Trace& trace = stream.stream.trace;
    // PresentMon's logs always have a few such rows. In any other, even one may have been the hitch.
    const bool isTools = raw.holds == RawLog::Holds::ToolsFrameTimes;
    if (skippedRows * 20 > (isTools ? trace.frames.size() : 0)) {
        stream.stream.warnings.emplace_back([skippedRows, all = skippedRows + trace.frames.size()] {
            return Log::tr("%1 of its %2 rows have no usable frame time, and are left out.").arg(skippedRows).arg(all);
        });
    }
    if (trace.sampled)
        return;
    warnOfMissingRows(stream);
    if (!trace.hasFrameGeneration)
        warnOfLongFirstFrame(stream.stream);
    warnIfSidesDisagree(stream.stream);
}

} // namespace tickwork

#include "streambuilder.h"

#include "intervals.h"
#include "rowdetails.h"

namespace tickwork {

namespace {

/// Ten years: far short of where nanoseconds overflow.
constexpr double longestLogMs = 3e11;

WallTime after(WallTime time, double ms)
{
    if (toMs(time.time_since_epoch()) + ms > longestLogMs)
        throw UserError(Log::tr("its frame times add up to more than the limit of ten years"));
    return time + fromMs(ms);
}

/// PresentMon can give a generated frame a row that repeats the interval of the present that it was made from. Such a
/// row is a displayed frame but no present, so it loses its frame time. Generated frames with presents of their own may
/// repeat an interval by chance; the time that the run really took tells the two apart.
void clearRepeatedPresents(std::vector<LogRow>& rows)
{
    std::vector<std::size_t> copies;
    double all = 0;
    double ofCopies = 0;
    double displayed = 0;
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const double time = rows[i].time;
        all += isInterval(time) ? time : 0;
        displayed += isInterval(rows[i].displayedMs) ? rows[i].displayedMs : 0;
        if (rows[i].isGenerated && isInterval(time) &&
            ((i > 0 && rows[i - 1].time == time) || (i + 1 < rows.size() && rows[i + 1].time == time))) {
            copies.push_back(i);
            ofCopies += time;
        }
    }
    if (displayed < all - ofCopies / 2) {
        for (const std::size_t index : copies)
            rows[index].time = NAN;
    }
}

/// Rows that are no presents must not stand between the others, whose clocks they repeat.
void checkPresentsAgainstClock(RawStream& stream, const RawLog& raw)
{
    const auto isPresent = [](const LogRow& row) { return !row.isGenerated || isInterval(row.time); };
    std::vector<LogRow> all = std::exchange(stream.rows, {});
    std::copy_if(all.begin(), all.end(), std::back_inserter(stream.rows), isPresent);
    checkAgainstClock(stream, raw);
    auto checked = stream.rows.begin();
    for (LogRow& row : all)
        row = isPresent(row) ? *checked++ : row;
    stream.rows = std::move(all);
}

std::size_t buildSamples(RawStream& stream)
{
    std::vector<Frame>& samples = stream.stream.trace.frames;
    WallTime now{};
    double lastClock = NAN;
    for (const LogRow& row : stream.rows) {
        // Without a clock, a second is what the tools that sample use.
        const double step = row.clock - std::exchange(lastClock, row.clock);
        now = after(now, step >= 0 ? std::min(step, longestFrameMs) : samples.empty() ? 0 : 1000);
        if (isInterval(row.time))
            samples.push_back({now, fromMs(row.time)});
    }
    stream.stream.trace.sampled = true;
    return stream.rows.size() - samples.size();
}

/// Our own traces have NA throughout where the system gives no times on screen, and that is no dropped frame.
void forgetMissingScreenTimes(std::vector<LogRow>& rows)
{
    if (std::any_of(rows.begin(), rows.end(), [](const LogRow& row) { return row.fate == LogRow::Fate::Displayed; }))
        return;
    for (LogRow& row : rows) {
        row.fate = LogRow::Fate::Unknown;
        row.displayedMs = NAN;
    }
}

std::optional<std::size_t> countDropped(const std::vector<LogRow>& rows)
{
    std::size_t dropped = 0;
    std::size_t known = 0;
    for (const LogRow& row : rows) {
        const bool isTold = row.fate != LogRow::Fate::Unknown;
        known += isTold || !std::isnan(row.displayedMs) ? 1 : 0;
        dropped += (isTold ? row.fate == LogRow::Fate::Dropped : row.displayedMs == 0) && isInterval(row.time) ? 1 : 0;
    }
    return known > 0 ? std::optional(dropped) : std::nullopt;
}

void detectFrameGeneration(Log::Stream& stream, bool rowsSaySo)
{
    Trace& trace = stream.trace;
    const std::size_t bursts = framesInBursts(trace.frames);
    // Frames that are dropped to keep up with the display leave it even too, but then far fewer are displayed.
    const bool displayEvensOut = bursts > 0 && trace.displayed.size() * 10 > trace.frames.size() * 8 &&
                                 framesInBursts(trace.displayed) * 3 < bursts;
    // Ordinary frames between frequent hitches also look like bursts, but a burst's presents come almost at once.
    const auto backToBack = static_cast<std::size_t>(std::count_if(
        trace.frames.begin(), trace.frames.end(), [](const Frame& frame) { return frame.interval < 4ms; }));
    trace.hasFrameGeneration = !trace.displayed.empty() && (rowsSaySo || displayEvensOut);
    if (trace.hasFrameGeneration) {
        // A burst's frames are spread out as the screen showed them, but kept near their presents.
        for (std::size_t i = 1; i < trace.displayed.size(); ++i) {
            Frame& frame = trace.displayed[i];
            const WallTime last = trace.displayed[i - 1].swap;
            frame.swap = std::max(std::clamp(last + frame.interval, frame.swap - 50ms, frame.swap + 50ms), last);
        }
    } else if (bursts * 10 > trace.frames.size() && trace.displayed.empty() && backToBack * 3 > bursts) {
        stream.warnings.emplace_back([] {
            return Log::tr("Presents come in bursts. If frame generation was on, that is by design, and the "
                           "figures are worse than what was seen: this log has no times on screen.");
        });
    }
}

std::size_t buildPresents(RawStream& stream, const RawLog& raw)
{
    std::vector<LogRow>& rows = stream.rows;
    const auto generated =
        static_cast<std::size_t>(std::count_if(rows.begin(), rows.end(), [](auto& row) { return row.isGenerated; }));
    if (generated > 0) {
        clearRepeatedPresents(rows);
        checkPresentsAgainstClock(stream, raw);
    } else {
        checkAgainstClock(stream, raw);
    }

    Trace& trace = stream.stream.trace;
    if (raw.holds != RawLog::Holds::ToolsFrameTimes)
        allowForCoarseTimes(stream, raw);
    if (raw.format.mayLackScreenTimes)
        forgetMissingScreenTimes(rows);
    RowDetails details(trace, rows, raw);
    trace.frames.reserve(rows.size());
    trace.displayed.reserve(rows.empty() || std::isnan(rows.front().displayedMs) ? 0 : rows.size());
    std::size_t skipped = 0;
    WallTime now{};
    for (const LogRow& row : rows) {
        if (isInterval(row.time)) {
            const WallTime before = std::exchange(now, after(now, row.time));
            trace.frames.push_back({now, now - before});
        } else if (!row.isGenerated) {
            ++skipped;
        }
        if (isInterval(row.displayedMs) && row.fate != LogRow::Fate::Dropped)
            trace.displayed.push_back({now, fromMs(row.displayedMs)});
        details.add(row, now);
    }
    trace.droppedFrames = countDropped(rows);
    detectFrameGeneration(stream.stream, generated * 10 > rows.size());
    return skipped;
}

} // namespace

std::size_t buildFrames(RawStream& stream, const RawLog& raw)
{
    const std::size_t skipped = raw.isSampled ? buildSamples(stream) : buildPresents(stream, raw);
    if (raw.isSampled && !raw.samplesAreMeans)
        checkForWildSamples(stream.stream);
    warnOfOddFrames(stream, raw, skipped);
    return skipped;
}

} // namespace tickwork

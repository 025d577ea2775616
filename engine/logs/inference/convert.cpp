#include "interpretation.h"

namespace tickwork {

namespace {

/// The values of `stamps` become the clock, and their steps the frame times. The first row has no step, and goes.
void takeSteps(std::vector<LogRow>& rows, double LogRow::*stamps, double framesPerRow)
{
    double last = NAN;
    for (LogRow& row : rows) {
        row.clock = row.*stamps;
        const double step = row.clock - std::exchange(last, row.clock);
        row.time = row.followsMissingRows ? NAN : step / std::max(framesPerRow, 1.0);
    }
    if (!rows.empty())
        rows.erase(rows.begin());
}

} // namespace

void convert(RawLog& raw, const Interpretation& meaning)
{
    using enum Interpretation::Source;
    for (RawStream& stream : raw.streams) {
        if (meaning.timeIsTimestamps)
            takeSteps(stream.rows, &LogRow::time, raw.framesPerRow);
        for (LogRow& row : stream.rows) {
            row.clock *= meaning.clockMs;
            if (meaning.source == FpsColumn || (meaning.source == FpsOrElseTime && row.fps > 0))
                row.time = row.fps > 0 ? 1000.0 / row.fps : NAN;
            else
                row.time *= meaning.timeMs;
        }
        if (meaning.source == ClockSteps)
            takeSteps(stream.rows, &LogRow::clock, raw.framesPerRow);
    }
    raw.isSampled = meaning.isSampled;
    raw.samplesAreMeans = meaning.source == FpsColumn;
    raw.warnings.insert(raw.warnings.end(), meaning.evidence.begin(), meaning.evidence.end());
}

} // namespace tickwork

#include "analysis.h"

#include "modechanges.h"
#include "slowstretches.h"

namespace tickwork {

namespace {

std::optional<Frame> longestOf(std::span<const Frame> frames)
{
    const auto longest =
        std::max_element(frames.begin(), frames.end(), [](auto& a, auto& b) { return a.interval < b.interval; });
    return frames.empty() ? std::nullopt : std::optional(*longest);
}

std::optional<Percentiles> percentilesOf(std::span<const Latency> latencies)
{
    std::vector<Nanos> lengths = lengthsOf(latencies);
    return lengths.empty() ? std::nullopt : std::optional(Percentiles::of(lengths));
}

std::optional<RunBound> boundOfRun(const Trace& trace, const std::vector<Finding>& slowStretches)
{
    std::optional<RunBound> bound = showsGpusWork(trace) ? boundOf(trace) : std::nullopt;
    if (bound && bound->main() && !slowStretches.empty() && slowStretches.front().bound != bound->main())
        bound->inSlowStretch = slowStretches.front().bound;
    return bound;
}

} // namespace

RunFigures RunFigures::of(const Trace& trace, WallTime from, WallTime to)
{
    const std::span<const Frame> frames = recordsIn(trace.frames, from, to);
    if (!trace.sampled) {
        return {.presented = frameFigures(frames, trace.frames),
                .displayed = frameFigures(recordsIn(trace.displayed, from, to), trace.displayed),
                .isOfDisplayed = trace.hasFrameGeneration,
                .hasOnlyAverage = trace.coarseness > 0ns,
                .animationError = AnimationError::of(trace, from, to),
                .presentLatency = percentilesOf(recordsIn(trace.presentLatencies, from, to)),
                .inputLatency = percentilesOf(recordsIn(trace.inputLatencies, from, to))};
    }
    RunFigures figures;
    figures.hasOnlyAverage = true;
    figures.presented.frames = frames.size();
    figures.presented.averageFps = trace.samplesAreWild ? 0 : meanRateOf(frames);
    return figures;
}

Analysis Analysis::of(const Trace& trace, const std::function<RunFigures()>& awaitFigures)
{
    Analysis analysis;
    if (!trace.sampled) {
        analysis.slowStretches = slowStretchesOf(trace);
        analysis.bound = boundOfRun(trace, analysis.slowStretches);
    }
    analysis.findings = findingsOf(trace, analysis.slowStretches);
    analysis.figures = awaitFigures ? awaitFigures() : RunFigures::of(trace);
    for (const std::size_t index : analysis.figures.judged().hitches) {
        const Frame& frame = trace.judgedFrames()[index];
        analysis.hitches.push_back({frame, causeOf(trace, frame), isAtModeChange(trace, frame)});
    }
    std::stable_sort(analysis.hitches.begin(), analysis.hitches.end(),
                     [](const Hitch& a, const Hitch& b) { return a.frame.interval > b.frame.interval; });
    if (analysis.figures.hasOnlyAverage)
        return analysis;

    const std::vector<Frame>& seen = trace.displayed.empty() ? trace.frames : trace.displayed;
    analysis.worstMoment = longestOf(seen);
    if (analysis.worstMoment && analysis.worstMoment->swap < endOfLogsStart)
        analysis.worstLaterMoment = longestOf(recordsIn(seen, endOfLogsStart));
    return analysis;
}

} // namespace tickwork

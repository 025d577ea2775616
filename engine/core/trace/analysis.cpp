#include "analysis.h"

namespace tickwork {

namespace {

std::optional<Frame> longestOf(std::span<const Frame> frames)
{
    const auto longest =
        std::max_element(frames.begin(), frames.end(), [](auto& a, auto& b) { return a.interval < b.interval; });
    return frames.empty() ? std::nullopt : std::optional(*longest);
}

} // namespace

RunFigures RunFigures::of(const Trace& trace, WallTime from, WallTime to)
{
    const std::span<const Frame> frames = recordsIn(trace.frames, from, to);
    if (!trace.sampled) {
        return {frameFigures(frames, trace.frames), frameFigures(recordsIn(trace.displayed, from, to), trace.displayed),
                trace.hasFrameGeneration};
    }
    // Each sample stands for an equal stretch of time, so it is their rates that are averaged.
    RunFigures figures;
    figures.isOfSamples = true;
    figures.presented.frames = frames.size();
    for (const Frame& sample : frames)
        figures.presented.averageFps += 1 / toSeconds(sample.interval) / static_cast<double>(frames.size());
    return figures;
}

Analysis Analysis::of(const Trace& trace)
{
    Analysis analysis;
    analysis.figures = RunFigures::of(trace);
    analysis.findings = findingsOf(trace);
    if (trace.sampled)
        return analysis;

    analysis.bound = boundOf(trace);
    for (const std::size_t index : analysis.figures.judged().hitches)
        analysis.hitches.push_back({trace.judgedFrames()[index], causeOf(trace, trace.judgedFrames()[index])});
    std::stable_sort(analysis.hitches.begin(), analysis.hitches.end(),
                     [](const Hitch& a, const Hitch& b) { return a.frame.interval > b.frame.interval; });

    const std::vector<Frame>& seen = trace.displayed.empty() ? trace.frames : trace.displayed;
    analysis.worstMoment = longestOf(seen);
    if (analysis.worstMoment && analysis.worstMoment->swap < endOfLogsStart)
        analysis.worstLaterMoment = longestOf(recordsIn(seen, endOfLogsStart));
    return analysis;
}

} // namespace tickwork

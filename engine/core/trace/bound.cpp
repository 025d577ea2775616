#include "bound.h"

namespace tickwork {

namespace {

/// The GPU is asked first, because some of a CPU's "busy" time can be spent waiting for it inside the driver.
Bound boundBy(const FrameWork& work, Nanos interval, double busyShare)
{
    if (ratio(work.gpu, interval) >= busyShare)
        return Bound::Gpu;
    return ratio(work.cpu, interval) >= busyShare ? Bound::Cpu : Bound::Waiting;
}

} // namespace

std::optional<Bound> RunBound::inMostFrames() const
{
    const auto* most = std::max_element(shares.begin(), shares.end());
    return *most >= 2.0 / 3 ? std::optional(static_cast<Bound>(most - shares.begin())) : std::nullopt;
}

std::optional<RunBound> boundOf(const Trace& trace, WallTime from, WallTime to)
{
    // Presents that come in bursts are judged in groups that hold whole bursts of two, three or four.
    const std::size_t length = trace.hasFrameGeneration ? 12 : 1;
    RunBound run;
    std::int64_t frames = 0;
    const std::size_t end = std::min(indexAt(trace.frames, to), trace.work.size());
    for (std::size_t first = indexAt(trace.frames, from); first + length <= end; first += length) {
        FrameWork work;
        Nanos interval{};
        for (std::size_t i = first; i < first + length; ++i) {
            work = {work.cpu + trace.work[i].cpu, work.gpu + trace.work[i].gpu};
            interval += trace.frames[i].interval;
        }
        if (work.gpu == 0ns)
            continue;
        run.shares.at(static_cast<std::size_t>(boundBy(work, interval, 0.8))) += static_cast<double>(length);
        run.work = {run.work.cpu + work.cpu, run.work.gpu + work.gpu};
        run.frame += interval;
        frames += static_cast<std::int64_t>(length);
    }
    if (frames == 0)
        return std::nullopt;
    for (double& share : run.shares)
        share /= static_cast<double>(frames);
    run.frame /= frames;
    run.work = {run.work.cpu / frames, run.work.gpu / frames};
    return run;
}

std::optional<Cause> causeOf(const Trace& trace, const Frame& longFrame)
{
    const std::size_t last = indexAt(trace.frames, longFrame.swap);
    if (last >= trace.work.size() || trace.work[last].gpu == 0ns)
        return std::nullopt;
    // Frames queue up for the GPU, so its slow one holds up a present as many as three frames later.
    FrameWork work = trace.work[last];
    for (std::size_t i = last - std::min<std::size_t>(last, 3); i < last; ++i) {
        work.gpu = std::max(work.gpu, trace.work[i].gpu);
        if (trace.hasFrameGeneration)
            work.cpu = std::max(work.cpu, trace.work[i].cpu);
    }
    const Bound bound = boundBy(work, longFrame.interval, 0.6);
    return bound != Bound::Gpu || showsGpusWork(trace) ? std::optional(Cause{bound, work}) : std::nullopt;
}

} // namespace tickwork

#include "framefigures.h"

#include "intervals.h"

#include <functional>
#include <numeric>

namespace tickwork {

namespace {

/// `longest` is in falling order, and holds at least one `parts`-th of all `count` frames.
FrameFigures::Low lowOf(std::span<const Nanos> longest, std::size_t count, Nanos total, std::size_t parts)
{
    longest = longest.first((count + parts - 1) / parts);
    const Nanos sum = std::accumulate(longest.begin(), longest.end(), 0ns);
    std::size_t last = 0;
    for (Nanos added = longest[0]; last + 1 < longest.size() && ratio(added, total) * static_cast<double>(parts) < 1;)
        added += longest[++last];
    return {1 / toSeconds(longest.back()), static_cast<double>(longest.size()) / toSeconds(sum),
            1 / toSeconds(longest[last])};
}

Nanos medianFrom(std::span<const Frame> frames, std::size_t first)
{
    return medianOf(frames.subspan(first, std::min(frames.size() - first, stutterWindow)));
}

/// Without the stutters and hitches.
FrameFigures spreadOf(std::span<const Frame> frames)
{
    if (frames.empty())
        return {};
    const std::size_t count = frames.size();
    std::vector<Nanos> times = intervalsOf(frames);
    const Nanos total = std::accumulate(times.begin(), times.end(), 0ns);
    const Percentiles percentiles = Percentiles::of(times);
    // Only the longest hundredth needs a full order.
    std::ranges::sort(std::span(times).first(count / 100 + 1), std::greater());

    return {.frames = count,
            .averageFps = static_cast<double>(count) / toSeconds(total),
            .p50 = percentiles.p50,
            .p99 = percentiles.p99,
            .max = times.front(),
            .onePercent = lowOf(times, count, total, 100),
            .tenthPercent = lowOf(times, count, total, 1000)};
}

} // namespace

std::vector<std::size_t> findStutters(std::span<const Frame> frames, double factor)
{
    std::vector<std::size_t> stutters;
    Nanos before{};
    for (std::size_t i = 0; i < frames.size(); ++i) {
        if (i >= stutterWindow) {
            if (ratio(frames[i].interval, before) * stutterWindow > factor)
                stutters.push_back(i);
            before -= frames[i - stutterWindow].interval;
        }
        before += frames[i].interval;
    }
    return stutters;
}

std::vector<std::size_t> standingOut(std::span<const Frame> frames, const std::vector<std::size_t>& candidates,
                                     double factor)
{
    std::vector<std::size_t> found;
    std::size_t last = 0;
    for (const std::size_t index : candidates) {
        const Nanos interval = frames[index].interval;
        if (interval < smallestHitch)
            continue;
        const Nanos before = medianFrom(frames, index - std::min(index, stutterWindow));
        if (interval <= std::max(scaled(before, factor), before + smallestHitch) ||
            interval * 2 < medianFrom(frames, index + 1) * 3)
            continue;
        if (found.empty() || index - last > 2)
            found.push_back(index);
        else if (interval > frames[found.back()].interval)
            found.back() = index;
        last = index;
    }
    return found;
}

std::vector<std::size_t> findHitches(std::span<const Frame> frames)
{
    return standingOut(frames, findStutters(frames), 1);
}

FrameFigures frameFigures(std::span<const Frame> frames)
{
    FrameFigures figures = spreadOf(frames);
    figures.stutters = findStutters(frames);
    figures.hitches = standingOut(frames, figures.stutters, 1);
    return figures;
}

FrameFigures frameFigures(std::span<const Frame> part, const std::vector<Frame>& all)
{
    const auto first = static_cast<std::size_t>(part.data() - all.data());
    const std::size_t lead = std::min(first, stutterWindow);
    const std::span<const Frame> around = std::span(all).subspan(first - lead);
    FrameFigures figures = spreadOf(part);
    figures.stutters = findStutters(around.first(lead + part.size()));
    figures.hitches = standingOut(around, figures.stutters, 1);
    for (std::vector<std::size_t>* indices : {&figures.stutters, &figures.hitches}) {
        for (std::size_t& index : *indices)
            index -= lead;
    }
    return figures;
}

} // namespace tickwork

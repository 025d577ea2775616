#include "intervals.h"

namespace tickwork {

Nanos medianOf(std::vector<Nanos> values)
{
    const auto middle = values.begin() + std::ssize(values) / 2;
    std::nth_element(values.begin(), middle, values.end());
    return values.empty() ? 0ns : *middle;
}

Nanos medianOf(std::span<const Frame> frames)
{
    return medianOf(intervalsOf(frames));
}

std::vector<Nanos> intervalsOf(std::span<const Frame> frames)
{
    std::vector<Nanos> intervals(frames.size());
    std::transform(frames.begin(), frames.end(), intervals.begin(), [](const Frame& frame) { return frame.interval; });
    return intervals;
}

std::vector<Nanos> lengthsOf(std::span<const Latency> latencies)
{
    std::vector<Nanos> lengths(latencies.size());
    std::transform(latencies.begin(), latencies.end(), lengths.begin(),
                   [](const Latency& each) { return each.length; });
    return lengths;
}

double meanRateOf(std::span<const Frame> samples)
{
    double mean = 0;
    for (const Frame& sample : samples)
        mean += 1 / toSeconds(sample.interval) / static_cast<double>(samples.size());
    return mean;
}

Percentiles Percentiles::of(std::span<Nanos> times)
{
    const auto middle = times.begin() + std::ssize(times) / 2;
    std::nth_element(times.begin(), middle, times.end(), std::greater());
    const Nanos median = *middle;
    const auto high = times.begin() + std::ssize(times) / 100;
    std::nth_element(times.begin(), high, middle + 1, std::greater());
    return {median, *high};
}

Cluster clusterAt(std::span<const Frame> frames, Nanos centre, Nanos tolerance)
{
    Cluster cluster;
    for (const Frame& frame : frames) {
        const bool isNear = std::chrono::abs(frame.interval - centre) <= tolerance;
        cluster.count += isNear ? 1 : 0;
        cluster.mean += frame.interval * (isNear ? 1 : 0);
    }
    cluster.share = static_cast<double>(cluster.count) / static_cast<double>(frames.size());
    cluster.mean /= std::max<std::int64_t>(static_cast<std::int64_t>(cluster.count), 1);
    return cluster;
}

std::size_t framesInBursts(std::span<const Frame> frames)
{
    constexpr std::size_t stretch = 48;
    std::size_t count = 0;
    for (std::size_t first = 0; first + stretch <= frames.size(); first += stretch) {
        std::size_t quick = 0;
        for (std::size_t i = first + 2; i + 2 < first + stretch; ++i) {
            const Nanos longest = std::max(
                {frames[i - 2].interval, frames[i - 1].interval, frames[i + 1].interval, frames[i + 2].interval});
            quick += frames[i].interval * 3 < longest ? 1 : 0;
        }
        count += quick * 10 > stretch * 4 ? stretch : 0;
    }
    return count;
}

} // namespace tickwork

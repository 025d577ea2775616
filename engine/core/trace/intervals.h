#pragma once

#include "trace.h"

namespace tickwork {

/// Zero if there are none.
Nanos medianOf(std::vector<Nanos> values);
Nanos medianOf(std::span<const Frame> frames);
std::vector<Nanos> intervalsOf(std::span<const Frame> frames);
std::vector<Nanos> lengthsOf(std::span<const Latency> latencies);
/// In frames a second. Each sample stands for an equal stretch of time, so it is their rates that are averaged.
double meanRateOf(std::span<const Frame> samples);

struct Percentiles {
    /// There must be some times. They are reordered, so that the longest hundredth comes first and `p99` ends it.
    static Percentiles of(std::span<Nanos> times);

    Nanos p50;
    Nanos p99;
};

/// The frames whose intervals lie near some value.
struct Cluster {
    std::size_t count = 0;
    double share = 0;
    Nanos mean{};
};
Cluster clusterAt(std::span<const Frame> frames, Nanos centre, Nanos tolerance);

/// How many frames lie in stretches that go in bursts: a long frame, and then one or more that take under a third as
/// long. Frame generation presents like that, and leaves it to the display to space the frames out.
std::size_t framesInBursts(std::span<const Frame> frames);

} // namespace tickwork

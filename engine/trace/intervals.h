#pragma once

#include "trace.h"

namespace tickwork {

/// Zero if there are none.
Nanos medianOf(std::vector<Nanos> values);
Nanos medianOf(std::span<const Frame> frames);

/// The frames whose intervals lie near some value.
struct Cluster {
    std::size_t count = 0;
    double share = 0;
    Nanos mean{};
};
Cluster clusterAt(std::span<const Frame> frames, Nanos centre, Nanos tolerance);

/// The share of frames that take under a third as long as one of the two before or after them. Frame generation
/// presents in such bursts, and leaves it to the display to space the frames out.
double burstShare(std::span<const Frame> frames);

} // namespace tickwork

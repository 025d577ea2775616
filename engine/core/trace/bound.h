#pragma once

#include "trace.h"

namespace tickwork {

/// What held frames back. `Waiting` means that neither processor was busy for long enough to explain them.
enum class Bound { Cpu, Gpu, Waiting };

struct RunBound {
    /// The share of frames that each Bound held back.
    std::array<double, 3> shares{};
    /// Means over the frames whose work is known.
    Nanos frame{};
    FrameWork work;

    /// Empty if none of the three holds back two thirds of the frames.
    std::optional<Bound> main() const;
};

/// Empty if the trace does not tell how long both processors worked.
std::optional<RunBound> boundOf(const Trace& trace);

/// Why one frame was long.
struct Cause {
    Bound bound;
    FrameWork work;
};
std::optional<Cause> causeOf(const Trace& trace, const Frame& longFrame);

} // namespace tickwork

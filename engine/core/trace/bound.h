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

    /// Set if something else than in most frames held back the run's worst slow stretch.
    std::optional<Bound> inSlowStretch{};

    /// Empty if none of the three holds back two thirds of the frames.
    std::optional<Bound> inMostFrames() const;
    /// That, unless a slow stretch had another.
    std::optional<Bound> main() const { return inSlowStretch ? std::nullopt : inMostFrames(); }
};

/// Empty if the trace does not tell how long both processors worked.
std::optional<RunBound> boundOf(const Trace& trace, WallTime from = {}, WallTime to = WallTime::max());

/// Under vsync the GPU finishes frame after frame late because it waits for a buffer, which an estimate cannot tell
/// from work.
inline bool showsGpusWork(const Trace& trace)
{
    return !trace.workIsEstimate || trace.syncInterval == 0;
}

/// Why one frame was long.
struct Cause {
    Bound bound;
    FrameWork work;
};
/// Empty if the trace does not tell.
std::optional<Cause> causeOf(const Trace& trace, const Frame& longFrame);

} // namespace tickwork

#pragma once

#include "findings.h"
#include "tracerecorder.h"

#include <tickwork/loopsettings.h>

#include <array>

namespace tickwork {

enum class LoopKind { Variable, Book, Godot, Tickwork };
inline constexpr std::array allLoops{LoopKind::Variable, LoopKind::Book, LoopKind::Godot, LoopKind::Tickwork};

/// Its name on the command line.
const char* loopName(LoopKind kind);

/// A machine, a display and a game's costs.
struct Scenario {
    static constexpr Nanos longest = 1h;
    static constexpr int longestQueue = 3;

    /// Interpolation, prediction, frame start, aligning and max lag count for the tickwork loop alone. Speed and tick
    /// wait are not modelled.
    LoopSettings settings{};
    Rate refresh{60};
    bool godotInterpolation = false;
    Nanos duration = 10s; ///< From the first tick.
    std::uint64_t seed = 1;
    /// Added to the first frame that starts two seconds in.
    Nanos hitch{};
    /// If there are any, the frames cost these, in turn, on top of the frame cost.
    std::shared_ptr<const std::vector<Nanos>> frameTimes{};
    /// Under vsync: how many frames may wait for the screen before a swap blocks, and whether the display can wait for
    /// a frame that is late.
    int queue = 0;
    bool variableRefresh = false;
};

struct SimulatedRun {
    LoopKind kind;
    TraceRecorder recorder{};
    double ups = 0;
    double fps = 0;
    Nanos lost{};
    std::vector<Finding> findings{};

    /// Of the frames after the warm-up; empty if there were none.
    std::optional<double> repeatedShare() const;
    std::optional<Nanos> delay() const;
    std::optional<Nanos> animationError() const;
    /// The mean, for keys that are pressed at random moments.
    std::optional<Nanos> inputLatency() const;
    bool spirals() const;
};

/// In virtual time, so the result depends on the scenario alone.
SimulatedRun simulate(LoopKind kind, const Scenario& scenario);

} // namespace tickwork

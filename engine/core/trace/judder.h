#pragma once

#include "findings.h"

namespace tickwork {

/// The size of the animation errors in a stretch of a run.
struct AnimationError {
    /// Empty if no frame there has one.
    static std::optional<AnimationError> of(const Trace& trace, WallTime from = {}, WallTime to = WallTime::max());

    Nanos rms;
    Nanos max;
};

/// *Judder* is animation error that can be seen, and keeps coming. That of a long frame is left to its own finding.
std::optional<Finding> findJudder(const Trace& trace);

} // namespace tickwork

#pragma once

#include "backgroundjob.h"
#include "recording.h"

namespace tickwork {

/// A recording's inputs, recorded anew with the game as it is now: after a rebuild, or with other parameters.
struct Rerun {
    /// Is shown each tick, with its scene if that was rendered.
    using Observer = std::function<void(const GameSession&, const Scene*)>;

    /// `fixed` parameters keep their values throughout. If the game throws, or comes to the recording's crash, the rest
    /// of the inputs are kept all the same. Throws a UserError if a file of the recording is missing.
    static Rerun of(const std::shared_ptr<Recording>& original, const std::vector<ParameterEvent>& fixed,
                    const GoOn& goOn, SpanSink* sink = nullptr, const Observer& observe = {});

    /// Null if it was cancelled.
    std::shared_ptr<Recording> recording;
    /// The first tick whose scene is known not to be the original's.
    std::optional<std::int64_t> firstDifference{};
    /// The first tick that the game could not run.
    std::optional<std::int64_t> failedAt{};
};

} // namespace tickwork

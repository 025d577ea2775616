#pragma once

#include "inputtree.h"
#include "recording.h"

namespace tickwork {

/// A run's input as a plain list, which can be cut and rearranged as a Recording cannot.
struct InputScript {
    Q_DECLARE_TR_FUNCTIONS(InputScript)

public:
    struct Step {
        /// The tick that gets it. A message comes just before that tick.
        std::int64_t tick;
        std::variant<Event, OwnedMessage> what;
    };

    /// Throws a UserError if a file of the recording is missing.
    static InputScript of(const std::shared_ptr<Recording>& recording);
    /// It has no hashes, since no game is run.
    std::shared_ptr<Recording> record() const;
    /// Adds a path that a search has played from this script's end, and ends at `tick`.
    void append(std::span<const GeneratedInput* const> path, std::int64_t tick);
    void endAt(std::int64_t tick);
    /// A line for each input, such as "hold Right from tick 1 to 31".
    QStringList inWords() const;

    std::shared_ptr<const GameInfo> game;
    StartState start{};
    /// In the order of their ticks.
    std::vector<Step> steps{};
    std::int64_t length = 0;
    /// As in RecordedFiles.
    QString otherFolder{};
};

} // namespace tickwork

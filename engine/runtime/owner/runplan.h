#pragma once

#include "runfiles.h"

namespace tickwork {

/// A place in a recording, and what the game does there.
struct Bookmark {
    /// Null stands for a new run.
    std::shared_ptr<Recording> recording{};
    /// Without one, the recording plays from its start.
    std::optional<std::int64_t> tick{};
    bool isPaused = false;
    /// The rest of the recording is abandoned, and the player goes on from there.
    bool takesOver = false;
    std::optional<Stretch> repeat{};
    /// The replay file that it came from, if any.
    QString path{};
    /// Its watched values, if they are known already.
    std::shared_ptr<ValueLog> values{};
    /// The run that it is a rerun of, to compare it with. Either may be null.
    std::shared_ptr<ValueLog> earlierValues{};
    std::shared_ptr<Recording> earlierRecording{};
};

/// What a program was asked to run, for how long, and what it should keep.
struct RunPlan {
    GameInfo game{};
    LoopSettings settings{};
    std::uint64_t seed = 1;
    /// For the first game. They take the place of its saved parameters.
    std::map<QString, double> numbers{};
    std::map<QString, QString> files{};
    /// What a developer has tuned in the workbench is not for players.
    bool usesSavedParameters = true;

    RunLimit limit{};
    bool isHeadless = false;
    /// A game that fails does not end the program, even if nobody attends it.
    bool outlivesFailure = false;

    RunFiles::Paths outputs{};
    /// As for RecordingKeeper::keepIn. Without `runs`, nothing is kept.
    std::optional<KeptRuns> runs{};
    bool keepsAllRuns = true;
    /// One more path for a crash's run.
    QString crashCopy{};

    bool isUnattended() const { return isHeadless || limit.ticks || limit.duration; }
};

} // namespace tickwork

#pragma once

#include "recording.h"

namespace tickwork {

/// The result of running a recording again and comparing its scenes. It is run twice, one game after the other: state
/// that hides in the process, as that of `rand()` does, is fresh in the first run and shows only in the second.
struct Verification {
    Q_DECLARE_TR_FUNCTIONS(Verification)

public:
    /// `goOn` gets the share that is done, of which each run is half, and returns false to cancel. `sink` hears of the
    /// game's calls.
    static Verification run(const std::shared_ptr<Recording>& recording, const std::function<bool(double)>& goOn,
                            SpanSink* sink = nullptr);

    bool reproduces() const { return !firstDifference && failure.isEmpty(); }
    QString text() const;

    std::int64_t ticks = 0;
    std::int64_t compared = 0;
    std::int64_t lastMatch = 0;
    std::optional<std::int64_t> firstDifference;
    /// The game agrees with itself, but not with the file.
    bool gameHasChanged = false;
    /// What differs between two runs, if that is known.
    QString difference;
    QString failure; ///< The game threw.
    /// The check stopped short of this.
    std::optional<GamePosition> crash;

private:
    QString comparison() const;
};

/// "The game stopped in update() at tick 7: ...".
QString describeFailure(const GameError& error, std::int64_t tick);
/// "The run crashed in tick 60, so this stops just before."
QString describeCrash(GamePosition crash);

} // namespace tickwork

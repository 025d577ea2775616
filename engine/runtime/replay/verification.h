#pragma once

#include "copycheck.h"

namespace tickwork {

/// The result of running a recording again and comparing its scenes.
///
/// The game is run three times, one after the other. The first run is compared with the recording, and the others with
/// the first. State that hides in the process, as that of `rand()` does, is fresh in the first run and shows in the
/// second. The third is rendered seldom, and is copied again and again, which shows a `render` that changes the game
/// and a faulty copy. Further runs are made only to tell such causes apart.
struct Verification {
    Q_DECLARE_TR_FUNCTIONS(Verification)

public:
    enum class Outcome { Reproduces, Differs, Unchecked };
    /// Why it differs.
    enum class Cause {
        Throws,
        HiddenState,
        ImpureRender,
        FaultyCopy,
        /// The runs agree with each other, but not with the recording. `recordedBy` tells what may have changed.
        Changed
    };

    /// `goOn` gets the share that is done, and returns false to cancel. `sink` hears of the game's calls.
    static Verification run(const std::shared_ptr<Recording>& recording, const std::function<bool(double)>& goOn,
                            SpanSink* sink = nullptr);

    Outcome outcome() const;
    QString text() const;

    /// How far the first run came, and how it compares with the recording.
    std::int64_t ticks = 0;
    SceneComparer::Result comparison{};
    std::optional<Cause> cause{};
    /// Where a later run parted from the first.
    std::int64_t partedAt = 0;
    /// What the game threw, what is wrong with its copy, or in what two runs differ.
    QString detail{};
    /// Empty if the recording does not tell.
    std::optional<BuildIdentity> recordedBy{};
    /// How often the game was copied, and found sound.
    std::int64_t copiesChecked = 0;
    /// The check stopped short of this.
    std::optional<GamePosition> crash{};

private:
    QStringList whyItDiffers() const;
    QStringList whatHasChanged() const;
    QStringList whatWasCompared() const;
};

/// "The game stopped in update() at tick 7: ...".
QString describeFailure(const GameError& error, std::int64_t tick);
/// "The run crashed in tick 60, so this stops just before."
QString describeCrash(GamePosition crash);
/// "At tick 7 the game is not what was recorded, ...".
QString describeDivergence(std::int64_t tick);
/// "vy is 14.77, and was 14.83".
QString describeDifference(const Scene& now, const Scene& before);

} // namespace tickwork

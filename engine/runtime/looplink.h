#pragma once

#include "doorbell.h"
#include "gamesession.h"
#include "inputqueue.h"
#include "snapshotexchange.h"
#include "stepper.h"
#include "trace.h"
#include "waiter.h"

#include <atomic>

namespace tickwork {

/// When a run ends by itself.
struct RunLimit {
    std::optional<std::int64_t> ticks{};
    std::optional<Nanos> duration{}; ///< From the first tick.
    bool endOfReplay = false;
};

/// What the GUI thread asks of the loop.
struct LoopControls {
    LoopSettings settings;
    RunLimit limit;
    bool paused = false;
    /// The clock starts once a view has shown the first scene, so that its set-up is not counted as lateness.
    bool awaitingFirstFrame = false;

    /// Requests, which the loop resets as it takes them.
    int steps = 0;
    Nanos hitch{};
    std::optional<std::int64_t> seek{};
    bool cancelSeek = false;
    bool takeOver = false;
};

/// What the loop tells the GUI thread.
struct LoopStatus {
    struct Moment {
        WallTime wall;
        Nanos cpu;
    };

    Stepper stepper;
    std::int64_t tick = 0; ///< The game's own number.
    bool initialised = false;
    std::optional<Moment> firstTick;
    std::optional<Moment> end;
    std::int64_t recordsDropped = 0;
    bool isReplaying = false;
    bool isAtEndOfReplay = false;
    std::optional<std::int64_t> seekTarget;
    /// Of the last scene, once the run has ended without a failure.
    std::optional<std::uint64_t> sceneHash;
};

/// All that the loop thread and the GUI thread share. Each holds a reference, so either may go first.
struct LoopLink {
    struct Messages {
        std::optional<QString> failure;
        std::vector<QString> warnings;
        /// A recording has set these, and the GUI thread's copies must follow.
        std::optional<StartState> replayed;
    };

    /// Use this, and not `controls.lock()`, from the GUI thread: it makes the loop look.
    template <typename Change>
    void control(Change change)
    {
        change(*controls.lock());
        controlsChanged = true;
        waiter.wake();
    }

    Guarded<LoopControls> controls;
    std::atomic<bool> controlsChanged = true;
    std::atomic<bool> stopRequested = false;
    Waiter waiter;
    Guarded<InputQueue> input;

    SnapshotExchange snapshots;
    /// How far behind the clock, in game time, a view draws.
    std::atomic<Nanos> drawnBehind{};

    Guarded<LoopStatus> status;
    Guarded<Messages> messages;
    /// Records since the GUI thread last swapped them out. Bounded; `names` holds the new names only.
    Guarded<Trace> records;
    Guarded<std::vector<WatchedValue>> watched;
    /// The game's call that is under way, and a count that changes with each, so that a hang can be seen.
    std::atomic<const char*> currentCall = nullptr;
    std::atomic<std::uint64_t> callCount = 0;
    /// Rung at a change of state, never for an ordinary tick.
    Doorbell::Button changed;
};

} // namespace tickwork

#pragma once

#include "timetypes.h"
#include "valuecondition.h"
#include "verification.h"

#include <tickwork/loopsettings.h>

#include <QPromise>

#include <atomic>
#include <variant>

/// All that can be asked of the loop thread. It carries them out strictly in order: one that follows a step or a seek
/// waits until that is done.
namespace tickwork::command {

/// Every setting but the rate, which a recording may own.
struct Configure {
    LoopSettings settings;
};
/// These three are refused while a recording plays.
struct SetRate {
    Rate rate;
};
struct SetParameter {
    StampedEvent edit;
};
struct Send {
    OwnedMessage message;
    /// A MessageSender counts a refusal here, in place of a warning.
    std::shared_ptr<std::atomic<std::int64_t>> dropped{};
};
/// A key or the pointer.
struct Input {
    StampedEvent event;
};

/// The clock waits for this at the start of a run. See `LoopStart::longestHold`.
struct StartClock {};
struct Pause {};
/// At the end of a replay, it plays that again.
struct Resume {};
/// Pauses, and runs one tick.
struct Step {};
/// From now on, pauses at each tick at which this begins to hold. Empty ends that.
struct PauseWhen {
    std::optional<ValueCondition> condition;
};
/// Work to add to the next tick.
struct Hitch {
    Nanos length;
};

/// Pauses, and goes to a tick of the recording. Changes that no tick has seen are taken back, with the rest of the
/// future.
struct Seek {
    std::int64_t tick;
};
/// Ends the seeks before it where they are.
struct CancelSeek {};
/// Plays this stretch over and over, until a take-over. Empty ends that.
struct Repeat {
    std::optional<Stretch> stretch;
};
/// Abandons the rest of the recording, and plays on live.
struct TakeOver {
    bool staysPaused = false;
};
/// Runs the recording again in a second game. That happens on the loop thread, so the two never run side by side.
struct Verify {
    std::shared_ptr<QPromise<Verification>> result;
};

} // namespace tickwork::command

namespace tickwork {

using Command = std::variant<command::Configure, command::SetRate, command::SetParameter, command::Send, command::Input,
                             command::StartClock, command::Pause, command::Resume, command::Step, command::PauseWhen,
                             command::Hitch, command::Seek, command::CancelSeek, command::Repeat, command::TakeOver,
                             command::Verify>;

} // namespace tickwork

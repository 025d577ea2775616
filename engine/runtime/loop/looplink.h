#pragma once

#include "commands.h"
#include "doorbell.h"
#include "waiter.h"

#include <atomic>
#include <deque>

namespace tickwork {

/// What the loop says of itself. Only the loop thread writes it.
struct LoopStatus {
    /// The number of the last command that has taken effect. Empty until the game's `init` has returned.
    std::optional<std::uint64_t> applied;
    std::int64_t tick = 0; ///< The game's own number.
    bool isPaused = false;
    /// The clock still waits for `command::StartClock`.
    bool isHeld = true;
    bool isReplaying = false;
    std::optional<std::int64_t> seekTarget;
    /// The rate and the parameters that the next tick will have. Replaced, never changed.
    std::shared_ptr<const StartState> inForce;
    bool hasEnded = false;
    /// A live tick has asked for the end.
    bool hasQuit = false;
    /// What the game threw.
    std::optional<QString> failure;
};

/// What ticks have put out since the engine last looked.
struct LoopOutput {
    std::vector<std::pair<std::int64_t, Effect>> effects;
    std::size_t effectBytes = 0;
    std::int64_t droppedEffects = 0;
    StoredValues stored;
    bool isPublishedNew = false;
};

/// The two lanes between an engine and its loop thread: numbered commands go down, and status, warnings and the
/// game's output come up.
/// Both hold a share of it, so either may go first.
class LoopLink {
public:
    struct Numbered {
        std::uint64_t number;
        Command command;
    };

    /// Messages that wait for a game that has hung, or effects that wait for a GUI thread that has, stop at this size.
    static constexpr std::size_t mostWaitingBytes = 256 << 20;
    /// MessageSenders stop much sooner, so that they cannot crowd out the host's own messages.
    static constexpr std::size_t mostStreamedBytes = 8 << 20;

    /// `changed` is rung at a change of state, never for an ordinary tick; `output` whenever the game puts something
    /// out.
    LoopLink(Doorbell::Button changed, Doorbell::Button output)
        : m_changed(std::move(changed)), m_outputBell(std::move(output))
    {
    }

    /// For the engine. `number` comes back as `LoopStatus::applied`, and must not be less than the one before.
    void post(std::uint64_t number, Command command);
    /// Ends the run as soon as the game's present call returns, and drops the commands that are waiting.
    void requestStop();
    /// Whether the commands so far leave the game paused.
    bool isAskedToPause()
    {
        return m_commands.with([this](const auto& /*commands*/) { return m_isAskedToPause; });
    }
    LoopStatus status() const { return m_status.copy(); }
    std::vector<QString> takeWarnings() { return m_warnings.exchange({}); }
    LoopOutput takeOutput() { return m_output.exchange({}); }
    std::shared_ptr<const std::any> published() const { return m_published.copy(); }
    /// Comes before a message is posted. False if too many are waiting.
    bool makeRoomFor(const OwnedMessage& message, std::size_t limit = mostWaitingBytes);

    /// For any thread. False unless the commands so far leave the game live and running, and there is room.
    bool offer(command::Send send);

    /// For the loop thread. This moves the new commands to the end of `commands`.
    void fetch(std::deque<Numbered>& commands);
    bool isStopRequested() const { return m_stopRequested; }
    /// A new command or a stop wakes it.
    Waiter& waiter() { return m_waiter; }
    void setStatus(const LoopStatus& status) { m_status.exchange(status); }
    void ring() const { m_changed.ring(); }
    void warn(const QString& warning);
    void freeRoomOf(const OwnedMessage& message);
    /// Moves from `output`.
    void putOut(std::int64_t tick, TickOutput& output);
    void publish(std::shared_ptr<const std::any> value);

private:
    Guarded<std::vector<Numbered>> m_commands;
    /// These four follow those commands, and are under their lock.
    std::size_t m_waitingInputs = 0;
    std::uint64_t m_lastNumber = 0;
    bool m_isAskedToPause = false;
    bool m_isAskedToStart = false;
    std::atomic<bool> m_stopRequested = false;
    Waiter m_waiter;
    Guarded<LoopStatus> m_status;
    Guarded<std::vector<QString>> m_warnings;
    Doorbell::Button m_changed;
    std::atomic<std::size_t> m_messageBytes = 0;
    Guarded<LoopOutput> m_output;
    Guarded<std::shared_ptr<const std::any>> m_published;
    Doorbell::Button m_outputBell;
};

} // namespace tickwork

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
    bool isReplaying = false;
    std::optional<std::int64_t> seekTarget;
    /// The rate and the parameters that the next tick will have. Replaced, never changed.
    std::shared_ptr<const StartState> inForce;
    bool hasEnded = false;
    /// What the game threw.
    std::optional<QString> failure;
};

/// The two lanes between an engine and its loop thread: numbered commands go down, and status and warnings come up.
/// Both hold a share of it, so either may go first.
class LoopLink {
public:
    struct Numbered {
        std::uint64_t number;
        Command command;
    };

    /// `changed` is rung at a change of state, never for an ordinary tick.
    explicit LoopLink(Doorbell::Button changed) : m_changed(std::move(changed)) {}

    /// For the engine. `number` comes back as `LoopStatus::applied`, and must not be less than the one before.
    void post(std::uint64_t number, Command command);
    /// Ends the run as soon as the game's present call returns, and drops the commands that are waiting.
    void requestStop();
    LoopStatus status() const { return m_status.copy(); }
    std::vector<QString> takeWarnings() { return std::exchange(*m_warnings.lock(), {}); }

    /// For the loop thread. This moves the new commands to the end of `commands`.
    void fetch(std::deque<Numbered>& commands);
    bool isStopRequested() const { return m_stopRequested; }
    /// A new command or a stop wakes it.
    Waiter& waiter() { return m_waiter; }
    void setStatus(const LoopStatus& status) { *m_status.lock() = status; }
    void ring() const { m_changed.ring(); }
    void warn(const QString& warning);

private:
    Guarded<std::vector<Numbered>> m_commands;
    std::atomic<bool> m_stopRequested = false;
    Waiter m_waiter;
    Guarded<LoopStatus> m_status;
    Guarded<std::vector<QString>> m_warnings;
    Doorbell::Button m_changed;
};

} // namespace tickwork

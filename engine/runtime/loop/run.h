#pragma once

#include "framesource.h"
#include "hangwatch.h"
#include "heldinput.h"
#include "looplink.h"
#include "loopprobe.h"
#include "valuequeue.h"
#include "workerthread.h"

namespace tickwork {

/// One start of a game, as the GUI thread sees it: the loop thread, all that is shared with it, and how far it has come
/// with its commands. Each start makes a new one, so a thread that is left behind keeps only its own things.
class Run {
public:
    /// `changed` is rung when the loop's status changes, and `output` when the game has put something out.
    Run(Rate rate, const Doorbell::Button& changed, const Doorbell::Button& output);

    LoopLink& link() const { return *m_link; }
    std::weak_ptr<LoopLink> weakLink() const { return m_link; }
    const std::shared_ptr<FrameSource>& frames() const { return m_frames; }
    const std::shared_ptr<LoopProbe>& probe() const { return m_probe; }
    const HangWatch& hangWatch() const { return m_hangWatch; }

    /// From now until `end`, commands are taken. They wait for the launch.
    void open() { m_isOpen = true; }
    bool isOpen() const { return m_isOpen; }
    void launch(std::shared_ptr<Recording> recording, bool isReplay, std::shared_ptr<ValueQueue> values,
                const RunLimit& limit, Nanos longestHold);
    bool isLaunched() const { return m_thread.has_value(); }
    /// Stops the thread. False if the game did not return in time, and was left behind.
    bool end();

    void post(Command command);
    void sendInput(const Event& event, WallTime stamp);
    /// Sends whatever the game must get for these to be the keys that are down, and so on.
    void sendHeld(const HeldInput& held);
    /// What the game has been told of them so far.
    const HeldInput& sent() const { return m_sent; }
    /// Only the first call does something.
    void startClock();
    void seek(std::int64_t tick, std::int64_t length);
    void cancelSeek();
    std::optional<std::int64_t> seekTarget() const;
    std::optional<Stretch> repeat() const { return m_repeat; }
    void setRepeat(std::optional<Stretch> stretch);

    /// The loop alone sets the rate, since a recording may own it. Until the loop has answered, this is the one that it
    /// was asked for.
    Rate rate() const { return m_askedRate ? *m_askedRate : m_inForce->rate; }
    void askForRate(Rate rate);

    bool hasCaughtUp(std::optional<std::uint64_t> applied) const { return applied >= m_lastCommand; }
    /// Blocks until the loop has carried out every command, or for as long as a game may take over one call.
    void awaitCommands() const;
    /// If this status covers every command so far, it replaces what was only asked for, and the result is true.
    bool adopt(const LoopStatus& status);
    /// Call it ten times a second. Returns the game's call when that has just begun to count as hung, or else null.
    const char* lookForHang(Nanos sinceLastLook);

    /// Why the game failed, or is not answering; otherwise empty.
    QString problem;

private:
    std::shared_ptr<LoopLink> m_link;
    std::shared_ptr<FrameSource> m_frames;
    std::shared_ptr<LoopProbe> m_probe = std::make_shared<LoopProbe>();
    std::optional<WorkerThread> m_thread;
    HangWatch m_hangWatch;
    HeldInput m_sent{Input()};
    bool m_isOpen = false;
    bool m_clockStarted = false;
    std::uint64_t m_lastCommand = 0;
    std::optional<Stretch> m_repeat;
    std::optional<std::int64_t> m_askedSeek;
    std::optional<Rate> m_askedRate;
    std::shared_ptr<const StartState> m_inForce;
};

} // namespace tickwork

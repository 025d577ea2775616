#pragma once

#include "loopprobe.h"
#include "playthrough.h"

#include <QCoreApplication>

namespace tickwork {

/// The body of GAME_LOOP_THREAD: it asks the Stepper what to do, and does it.
class GameLoop {
    Q_DECLARE_TR_FUNCTIONS(GameLoop)

public:
    GameLoop(LoopLink& link, std::shared_ptr<Recording> recording, bool isReplay);

    /// Returns when it is stopped, reaches its limit, or the game throws.
    void run();

private:
    bool pass();
    void takeControls();
    void runTick(const Stepper::Run& run, WallTime start);
    void stepGame(const Stepper::Run& run);
    void idle();
    void seekFor(Nanos time);
    void followRecording();
    bool isSnapshotWanted(WallTime now) const;
    const Scene& publishSnapshot(bool cut = false);
    void publishStatus();
    void announce();
    std::optional<WallTime> deadline() const;
    template <typename Function>
    void reportingFailure(Function function);

    LoopLink& m_link;
    std::shared_ptr<Recording> m_recording;
    bool m_isReplay;
    LoopProbe m_probe;
    std::optional<Playthrough> m_play;
    std::uint64_t m_valuesVersion = 0;
    LoopControls m_controls;
    LoopStatus m_status;
    Stepper& m_stepper = m_status.stepper;
    Random m_costs;
    Nanos m_hitch{};
    std::vector<StampedEvent> m_events;

    WallTime m_firstDue{};
    WallTime m_lastDue{};
    WallTime m_lastSnapshot{};
    std::int64_t m_unpublishedTicks = 0;
    bool m_announceWhenIdle = true;
};

} // namespace tickwork

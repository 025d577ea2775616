#include "machine.h"
#include "stepper.h"

namespace tickwork {

namespace {

/// The loop thread, run ahead just far enough for each frame.
class VirtualLoopThread {
public:
    explicit VirtualLoopThread(Machine& machine) : m_machine(machine), m_stepper(machine.settings())
    {
        m_stepper.setSpeed(1, {});
        m_stepper.setRunning(true, {});
    }

    void runUntil(WallTime until)
    {
        while (m_now <= until) {
            deliver();
            if (m_machine.isOver(m_now))
                return;
            const Stepper::Action action = m_stepper.next(m_now);
            if (const auto* wait = std::get_if<Stepper::Wait>(&action)) {
                m_now = wait->until;
                continue;
            }
            const auto& run = std::get<Stepper::Run>(action);
            m_now = m_machine.runTick(run.due, m_now, run.dropped, run.period);
            m_stepper.tickFinished();
            if (run.number % m_stepper.snapshotStride() == 0)
                m_coming = Stamp{run.time, run.number, m_now - run.due};
        }
    }

    const Stepper& stepper() const { return m_stepper; }
    std::span<const Stamp> stamps() const { return m_stamps; }

private:
    /// A snapshot exists only once its tick has ended.
    void deliver()
    {
        if (!m_coming)
            return;
        if (m_stamps.size() == Playhead::longestHistory)
            m_stamps.erase(m_stamps.begin());
        m_stamps.push_back(*m_coming);
        m_coming.reset();
    }

    Machine& m_machine;
    Stepper m_stepper;
    WallTime m_now{};
    std::vector<Stamp> m_stamps{Stamp{}};
    std::optional<Stamp> m_coming;
};

} // namespace

void runTickwork(Machine& machine)
{
    const LoopSettings& settings = machine.settings();
    VirtualLoopThread loop(machine);
    Playhead playhead;
    FrameScheduler scheduler;
    scheduler.configure(
        {.swapMayBlock = settings.vsync, .cap = settings.fpsCap, .refresh = machine.scenario().refresh.interval()});

    for (WallTime now{};;) {
        const WallTime start = scheduler.nextPaint(now);
        loop.runUntil(start);
        if (machine.isOver(start))
            return;
        const FrameTime frame = scheduler.beginFrame(start);
        if (frame.isRepeat) {
            scheduler.swapped(now = machine.swap(start));
            continue;
        }
        const GameClock& clock = loop.stepper().clock();
        const std::span<const Stamp> stamps = loop.stamps();
        const Playhead::Choice choice =
            playhead.choose(frame, clock, loop.stepper().snapshotGap(), stamps, settings.interpolation);

        FrameDetail detail = describeFrame(choice, stamps, clock);
        detail.planned = detail.start = start;
        detail.painted = machine.paint(start);
        detail.budget = scheduler.budget();
        scheduler.painted(detail.painted - start);
        now = machine.swap(std::max(detail.painted, frame.deadline.value_or(start)));
        scheduler.swapped(now);
        machine.addFrame(now, detail);
    }
}

} // namespace tickwork

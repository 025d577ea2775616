#include "framescheduler.h"
#include "machine.h"
#include "predictor.h"
#include "tickaligner.h"

#include <utility>

namespace tickwork {

namespace {

/// The loop thread, run ahead just far enough for each frame.
class VirtualLoopThread {
public:
    explicit VirtualLoopThread(Machine& machine) : m_machine(machine), m_stepper(machine.settings())
    {
        m_stepper.setSpeed(1, {});
        m_stepper.setRunning(true, {});
        LoopSettings atNormalSpeed = machine.settings();
        atNormalSpeed.speed = 1;
        m_predictor.configure(atNormalSpeed, PredictionState::On);
    }

    void runUntil(WallTime until)
    {
        while (m_now <= until) {
            deliver();
            if (m_machine.isOver(m_now))
                return;
            m_stepper.follow(m_cue, m_now);
            const Stepper::Action action = m_stepper.next(m_now);
            if (const auto* run = std::get_if<Stepper::Run>(&action))
                runTick(*run);
            else if (!predictOrWait(std::get<Stepper::Wait>(action).until, until))
                return;
        }
    }

    /// As `FrameReader::align`, for a frame that starts `now`. That moves on if the frame has to wait.
    TickAligner::Plan align(const FrameTime& frame, Nanos margin, WallTime& now)
    {
        const TickAligner::Plan plan =
            m_aligner.plan(frame, {clock(), m_predictor.intervalToAlign(m_machine.settings(), m_stepper), drawnBehind(),
                                   margin, m_stamps.back().time});
        m_cue.shift += plan.clockShift;
        if (plan.callsTick)
            m_cue = {m_cue.shift, *plan.moment, now};
        runUntil(now);
        for (const WallTime end = now + frame.patience;
             plan.callsTick && plan.moment > m_stamps.back().time && now < end;)
            runUntil(now = std::min(now + 50us, end));
        return plan;
    }

    GameClock clock() const
    {
        GameClock shifted = m_stepper.clock();
        shifted.setShift(m_cue.shift);
        return shifted;
    }
    Nanos drawnBehind() const { return m_predictor.drawnBehind(m_stepper); }
    std::span<const Stamp> stamps() const { return m_stamps; }

private:
    void runTick(const Stepper::Run& run)
    {
        const WallTime start = std::exchange(m_now, m_machine.runTick(run.due, m_now, run.dropped, run.period));
        m_machine.giveKeys(run.due, {{}, run.number, run.time, start, m_now});
        m_stepper.tickFinished();
        m_predictor.tickFinished(run.due);
        if (run.number % m_stepper.snapshotStride() != 0)
            return;
        m_coming = Stamp{run.time, run.number, m_now - run.due};
        m_predictor.predictionGone();
    }

    /// False if it is still waiting at `until`, when a frame may have something to ask of it.
    bool predictOrWait(WallTime due, WallTime until)
    {
        // A key wakes the thread.
        const WallTime key = m_machine.nextKey();
        if (key <= m_now)
            m_predictor.inputChanged();
        const std::optional<WallTime> start = m_predictor.nextStart(m_now, due);
        if (start != m_now) {
            const WallTime end = std::min(start.value_or(key > m_now ? key : due), due);
            m_now = std::min(end, until);
            return end <= until;
        }
        const std::int64_t ticks = m_stepper.snapshotStride() - m_stepper.ticks() % m_stepper.snapshotStride();
        m_now += ticks * randomCost(m_machine.settings().tickCost, m_costs);
        if (const std::optional<Nanos> lateness = m_predictor.ran({*start, m_now, ticks}, m_stepper)) {
            m_coming = Stamp{m_stepper.timeAfter(ticks), m_stepper.ticks() + ticks, *lateness, true};
            m_machine.giveKeys(*start, {{}, m_stepper.ticks() + 1, m_coming->time, *start, m_now});
        }
        return true;
    }

    /// A snapshot exists only once its tick has ended.
    void deliver()
    {
        if (!m_coming)
            return;
        if (m_stamps.back().isPrediction)
            m_stamps.pop_back();
        if (m_stamps.size() == Playhead::longestHistory)
            m_stamps.erase(m_stamps.begin());
        m_stamps.push_back(*m_coming);
        m_coming.reset();
    }

    Machine& m_machine;
    Stepper m_stepper;
    Predictor m_predictor;
    TickAligner m_aligner;
    TickCue m_cue;
    Random m_costs;
    WallTime m_now{};
    std::vector<Stamp> m_stamps{Stamp{}};
    std::optional<Stamp> m_coming;
};

} // namespace

/// As a direct view on a driver that tells its times on screen.
void runTickwork(Machine& machine)
{
    const LoopSettings& settings = machine.settings();
    VirtualLoopThread loop(machine);
    Playhead playhead;
    FrameScheduler scheduler;
    scheduler.configure({.swapMayBlock = settings.vsync,
                         .cap = settings.fpsCap,
                         .refresh = machine.scenario().refresh.interval(),
                         .startsLate = settings.frameStart == FrameStart::Late,
                         .shownTimes = ShownTimes::Driver});

    WallTime now{};
    // The last swap, while the scheduler has yet to hear when it was shown.
    struct Pending {
        std::optional<WallTime> refresh;
        WallTime shown;
    };
    std::optional<Pending> pending;
    const auto waitUntilShown = [&] {
        if (const auto last = std::exchange(pending, std::nullopt)) {
            now = std::max(now, last->shown);
            // The simulated window is never hidden, however slow its display is.
            scheduler.shown(last->refresh, last->shown, 0ns);
        }
    };
    for (;;) {
        if (pending && pending->shown <= now)
            waitUntilShown();
        now = scheduler.nextPaint(now);
        loop.runUntil(now);
        if (machine.isOver(now))
            return;
        FrameTime frame = scheduler.beginFrame(now);
        const TickAligner::Plan plan = loop.align(frame, playhead.margin(), now);
        scheduler.shiftDeadlines(plan.deadlineShift);
        frame.moment = plan.moment;
        const std::span<const Stamp> stamps = loop.stamps();
        FrameDetail detail =
            describeFrame(playhead.choose(frame, loop.clock(), loop.drawnBehind(), stamps, settings.interpolation),
                          stamps, loop.clock());
        detail.isInStep = plan.isInStep;
        detail.planned = detail.start = now;
        detail.painted = machine.paint(now);
        detail.budget = scheduler.budget();
        scheduler.painted(detail.painted - now);
        now = std::max(detail.painted, frame.deadline.value_or(now));
        waitUntilShown();

        const WallTime called = now;
        const Machine::Swap swap = machine.swap(now);
        now = swap.returned;
        pending = {frame.refresh, swap.shown};
        if (scheduler.waitsForScreen(now - called))
            waitUntilShown();
        scheduler.swapped(now, std::min(now - called, HiddenWatch::longWait / 2));
        machine.addFrame(swap.shown, detail);
    }
}

} // namespace tickwork

#include "machine.h"

#include <utility>

namespace tickwork {

namespace {

/// The defaults of Godot's max_physics_steps_per_frame and physics_jitter_fix.
constexpr std::int64_t godotMostTicks = 8;
constexpr double godotJitterFix = 0.5;
/// A sleep of one millisecond on Linux, with its default timer slack. It gives the 135 FPS measured for a cap of 144.
constexpr Nanos bookNap = 1060us;

/// Each pass runs its ticks, paints, swaps and waits.
class SingleThreadedLoop {
public:
    SingleThreadedLoop(LoopKind kind, Machine& machine)
        : m_kind(kind), m_machine(machine), m_ups(machine.settings().ups)
    {
    }

    void run()
    {
        for (WallTime lastPass{}; !m_machine.isOver(m_now);) {
            const WallTime pass = m_now;
            const std::int64_t ticksBefore = m_machine.ticks();
            FrameDetail detail =
                m_kind == LoopKind::Variable ? tickOnce() : tickFixed(pass - std::exchange(lastPass, pass));
            // A pass that the end cut short would be drawn too early.
            if (m_machine.isOver(m_now))
                return;
            // Input is read once, at the start of a pass, and waits for a pass that has a tick.
            if (m_machine.ticks() > ticksBefore) {
                const GameTime firstTick =
                    m_kind == LoopKind::Variable ? detail.toTime : GameTime{m_ups.timeOf(ticksBefore + 1)};
                m_machine.giveKeys(pass, {{}, ticksBefore + 1, firstTick, pass, m_now});
            }
            detail.planned = detail.start = m_now;
            detail.painted = m_machine.paint(m_now);
            detail.budget = budget();
            detail.speed = 1;
            detail.drawnDue = WallTime{detail.drawn.time_since_epoch() + m_dropped};
            const Machine::Swap swap = m_machine.swap(detail.painted);
            m_now = swap.returned;
            m_machine.addFrame(swap.shown, detail);
            waitForCap(pass);
        }
    }

private:
    std::optional<Nanos> budget() const
    {
        const LoopSettings& settings = m_machine.settings();
        if (settings.vsync)
            return m_machine.scenario().refresh.interval();
        return settings.fpsCap ? std::optional(settings.fpsCap->interval()) : std::nullopt;
    }

    FrameDetail showing(GameTime time) const
    {
        return {.fromTick = m_machine.ticks(), .toTick = m_machine.ticks(), .drawn = time, .toTime = time};
    }

    FrameDetail tickOnce()
    {
        const WallTime pass = m_now;
        m_now = m_machine.runTick(pass, pass, 0ns, std::nullopt);
        return showing(GameTime{pass.time_since_epoch()});
    }

    FrameDetail tickFixed(Nanos elapsed)
    {
        const bool isGodot = m_kind == LoopKind::Godot;
        const bool interpolates = isGodot && m_machine.scenario().godotInterpolation;
        const Nanos clock = m_now.time_since_epoch() - m_dropped;
        const std::int64_t done = m_machine.ticks();
        auto count = std::max<std::int64_t>(static_cast<std::int64_t>(toSeconds(clock) * m_ups.hertz()) - done - 1, 0);
        while (m_ups.timeOf(done + count + 1) <= clock)
            ++count;
        if (isGodot && !interpolates)
            count = withJitterFix(count, clock, elapsed);

        Nanos dropping{};
        if (isGodot && count > godotMostTicks) {
            dropping = m_ups.timeOf(done + count) - m_ups.timeOf(done + godotMostTicks);
            m_dropped += dropping;
            count = godotMostTicks;
        }
        const Nanos accumulator = clock - dropping - m_ups.timeOf(done + count);
        for (; count > 0 && !m_machine.isOver(m_now); --count) {
            const WallTime due = std::min(WallTime{m_ups.timeOf(m_machine.ticks() + 1) + m_dropped}, m_now);
            m_now = m_machine.runTick(due, m_now, std::exchange(dropping, 0ns), m_ups.interval());
        }

        FrameDetail detail = showing(GameTime{m_ups.timeOf(m_machine.ticks())});
        if (interpolates && detail.toTick > 0) {
            --detail.fromTick;
            detail.blend = static_cast<float>(ratio(accumulator, m_ups.interval()));
            detail.blendDelay = m_ups.interval() - accumulator;
            detail.drawn -= detail.blendDelay;
        }
        return detail;
    }

    /// Where a frame lasts about a whole number of ticks, that many run, for as long as the game's clock strays from
    /// the real one by no more than the fix allows.
    std::int64_t withJitterFix(std::int64_t count, Nanos clock, Nanos elapsed) const
    {
        const double perFrame = ratio(elapsed, m_ups.interval());
        const std::int64_t steady = std::llround(perFrame);
        const double left = ratio(clock - m_ups.timeOf(m_machine.ticks() + steady), m_ups.interval());
        const bool isSteady = steady >= 1 && std::abs(perFrame - static_cast<double>(steady)) < 0.05;
        return isSteady && left >= -godotJitterFix && left < 1 + godotJitterFix ? steady : count;
    }

    void waitForCap(WallTime pass)
    {
        const std::optional<Nanos> interval = budget();
        if (m_machine.settings().vsync || !interval)
            return;
        if (m_kind == LoopKind::Book) {
            while (m_now < pass + *interval)
                m_now += bookNap;
        } else {
            m_deadline = std::max(m_deadline + *interval, m_now - *interval);
            m_now = std::max(m_now, m_deadline);
        }
    }

    LoopKind m_kind;
    Machine& m_machine;
    Rate m_ups;
    WallTime m_now{};
    WallTime m_deadline{};
    Nanos m_dropped{};
};

} // namespace

void runSingleThreaded(LoopKind kind, Machine& machine)
{
    SingleThreadedLoop(kind, machine).run();
}

} // namespace tickwork

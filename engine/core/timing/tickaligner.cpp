#include "tickaligner.h"

#include <algorithm>
#include <utility>

namespace tickwork {

namespace {
/// How far the game's pace may be from the wall clock's. It covers 60 UPS on 59.94 Hz twice over.
constexpr double paceTolerance = 0.002;
/// A pull by a whole slot takes this long, but changes no pace by less or more than these shares.
constexpr Nanos pullTime = 2s;
constexpr double gentlestPull = 0.005;
constexpr double hardestPull = 0.02;
/// How much slower the picture goes while it falls back.
constexpr double fallBack = 0.05;
/// Ticks count as in step within this.
constexpr Nanos closeEnough = 1ms;
/// A tick can be run at a frame's start only if the Playhead's margin is this short.
constexpr Nanos quickTick = 2500us;
/// That much of the Playhead's margin is not needed where a frame can wait for a late tick.
constexpr Nanos needlessMargin = 700us;
/// Times are rounded to nanoseconds, and a moment that is just past a tick would need the next one.
constexpr Nanos roundingSlack = 1us;
} // namespace

std::optional<TickAligner::Slots> TickAligner::slotsFor(const FrameTime& frame, const Ticks& ticks)
{
    if (!frame.cadence || !ticks.interval || ticks.clock.speed != 1 || ticks.margin > ticks.gap)
        return std::nullopt;
    const auto slotsIn = [period = frame.cadence->period](Nanos span) -> std::optional<Slots> {
        const double frames = ratio(span, period);
        const double fitting = frames < 0.75 ? 0.5 : std::round(frames);
        if (std::abs(frames / fitting - 1) > paceTolerance)
            return std::nullopt;
        return fitting < 1 ? Slots{1, 2, span} : Slots{std::llround(fitting), 1, span / std::llround(fitting)};
    };
    return slotsIn(*ticks.interval) ? slotsIn(ticks.gap) : std::nullopt;
}

/// A display may not have the rate that it states, and one with variable refresh has none.
bool TickAligner::keepsPace(Nanos gameTime, Nanos wallTime)
{
    constexpr Nanos goesOff = 4ms;
    constexpr Nanos comesBack = 2ms;
    constexpr Nanos most = 5ms;
    const Nanos tolerated = scaled(std::chrono::abs(wallTime), paceTolerance);
    m_drift += gameTime - wallTime;
    m_drift = std::clamp(m_drift - std::clamp(m_drift, -tolerated, tolerated), -most, most);
    m_isOffPace = std::chrono::abs(m_drift) > (m_isOffPace ? comesBack : goesOff);
    return !m_isOffPace;
}

TickAligner::Plan TickAligner::plan(const FrameTime& frame, const Ticks& ticks)
{
    if (!ticks.clock.followsWall()) {
        *this = {};
        return {};
    }
    const WallTime time = frame.cadence ? frame.cadence->time : frame.time;
    const Nanos elapsed = time - std::exchange(m_lastFrame, time).value_or(time);
    const std::optional<Slots> slots = slotsFor(frame, ticks);
    const std::int64_t frames = slots ? std::max(std::llround(ratio(elapsed, frame.cadence->period)), 0LL) : 0;
    // After a hitch the frames may have a new phase, which says nothing of their pace.
    const bool isHitch = frames > 2;

    Plan plan;
    if (slots && (isHitch ? !m_isOffPace : keepsPace(frames * slots->inFrame * slots->length, elapsed))) {
        plan = pull(frame, ticks, *slots, frames);
        *m_lastFrame += plan.deadlineShift;
    } else {
        m_lock.reset();
        m_advance = std::max(m_advance - scaled(std::max(elapsed, 0ns), fallBack), 0ns);
        if (m_advance > 0ns)
            plan.moment = ticks.clock.at(frame.time - frame.lead - ticks.margin) + m_advance - ticks.gap;
        // In slow motion, falling back would take many seconds. So the clock catches up with the picture instead.
        if (ticks.clock.speed != 1)
            plan.clockShift = std::exchange(m_advance, 0ns);
    }
    // If the last frame's tick has still not come, the game is stuck, and waiting would only hold up the frames too.
    plan.callsTick = plan.moment > ticks.newest && m_lastMoment <= ticks.newest;
    m_lastMoment = plan.moment.value_or(GameTime{});
    return plan;
}

TickAligner::Plan TickAligner::pull(const FrameTime& frame, const Ticks& ticks, const Slots& slots, std::int64_t frames)
{
    const Cadence& cadence = *frame.cadence;
    // Ticks that are due by now arrive in time. But a tick should not come before the view has read its input, even if
    // the frame must then call it.
    WallTime dueBy = cadence.time - frame.lead - ticks.margin + needlessMargin;
    const GameTime unaligned = ticks.clock.at(dueBy - needlessMargin) - ticks.gap;
    if (cadence.inputRead && ticks.margin <= quickTick)
        dueBy = std::max(dueBy, *cadence.inputRead);
    const GameTime reached = ticks.clock.at(dueBy);
    const auto slotNear = [&](GameTime time) {
        const std::int64_t count = std::llround(ratio(time - ticks.newest, slots.length));
        return ticks.newest + ticks.gap * count / slots.inGap;
    };

    const Nanos step = frames * slots.inFrame * slots.length;
    if (std::exchange(m_gap, ticks.gap) != ticks.gap)
        m_lock.reset();
    if (m_lock)
        m_lock = {slotNear(m_lock->slot + step), m_lock->moment + step, m_lock->isInStep};
    // A tick that is only a little late is brought forward. Otherwise it is held back, which moves the picture least.
    const GameTime fitting = slotNear(reached - slots.length * 3 / 8);
    if (!m_lock || reached < m_lock->slot - slots.length - ticks.gap)
        m_lock = {fitting, unaligned + (m_lock ? 0ns : m_advance)};
    else if (reached > m_lock->slot + slots.length * 5 / 4)
        m_lock = {fitting, m_lock->moment};

    const Nanos most = scaled(cadence.period, std::clamp(ratio(slots.length, pullTime), gentlestPull, hardestPull));
    const GameTime slotEnd = m_lock->slot + slots.length - ticks.gap - roundingSlack;
    m_lock->moment = std::clamp(slotEnd, m_lock->moment - scaled(cadence.period, fallBack), m_lock->moment + most);
    m_advance = m_lock->moment - unaligned;

    // A tick that is early only costs latency. One that is late holds up each frame, so that is put right quickly.
    const Nanos early = reached - m_lock->slot;
    const Nanos shift = early < -closeEnough ? std::min(-early / 2, cadence.period / 4) : std::max(-early / 8, -most);
    m_lock->isInStep = m_lock->isInStep || (m_lock->moment == slotEnd && std::chrono::abs(early) < closeEnough);
    return {.moment = m_lock->moment,
            .clockShift = cadence.isMovable ? 0ns : shift,
            .deadlineShift = cadence.isMovable ? shift : 0ns,
            .isInStep = m_lock->isInStep};
}

} // namespace tickwork

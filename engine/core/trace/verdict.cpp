#include "verdict.h"

#include "framefigures.h"

namespace tickwork {

Verdict judge(const RecentFigures& recent, const LoopSettings& settings)
{
    if (!recent.tickWork || !recent.tickInterval)
        return Verdict::Measuring;
    if (settings.speed == LoopSettings::maxSpeed)
        return Verdict::Unlimited;
    const double targetUps = settings.ups.hertz() * settings.speed;
    if (toSeconds(*recent.tickWork) * targetUps > 1 && recent.ups < targetUps * 0.99)
        return Verdict::TicksTooSlow;
    if (recent.lost > 0ns)
        return Verdict::TimeLost;
    if (!recent.animationError || !recent.frameInterval)
        return Verdict::Measuring;

    const double frameSeconds = toSeconds(*recent.frameInterval);
    // Motion that is off by less than a quarter of a frame is hard to see.
    const bool judders = toSeconds(*recent.animationError) / settings.speed > frameSeconds / 4;
    if (recent.starvedShare > 0.05)
        return Verdict::Starved;
    if (judders && !settings.interpolation)
        return Verdict::NotInterpolated;
    if (recent.longestFrame >
        std::max(scaled(*recent.frameInterval, stutterFactor), *recent.frameInterval + smallestHitch))
        return Verdict::Hitch;
    if (recent.composing && *recent.composing > *recent.frameInterval / 2)
        return Verdict::Composing;
    if (recent.frameBudget && frameSeconds > toSeconds(*recent.frameBudget) * 1.05)
        return Verdict::FramesTooSlow;
    if (judders)
        return Verdict::Uneven;
    // Film has 24 a second.
    constexpr double fewestFrames = 23.5;
    if (recent.fps < fewestFrames)
        return Verdict::FewFrames;
    return recent.stall ? Verdict::RecentStall : Verdict::Smooth;
}

FrameDelay delayOf(const Frame& frame, const FrameDetail& detail)
{
    // A frame with no deadline still needs a reason if it is this long.
    const Nanos budget = detail.budget.value_or(50ms);
    if (frame.interval <= budget * 6 / 5)
        return FrameDelay::None;
    // From the swap before, if that came after the plan: a blocked thread also plans late.
    const Nanos waited = detail.start - std::min(detail.planned, frame.swap - frame.interval + budget);
    const Nanos painting = detail.painted - detail.start;
    // A widget's window is composed in a later event than its paint, so the thread may also be held up between the two.
    const WallTime swapCalled = std::max(detail.swapCalled, detail.painted);
    const Nanos swapping = frame.swap - swapCalled;
    if (std::max(waited, swapCalled - detail.painted) >= std::max(painting, swapping))
        return FrameDelay::HeldUp;
    if (painting < swapping)
        return FrameDelay::SlowSwap;
    return detail.budget ? FrameDelay::SlowPaint : FrameDelay::None;
}

} // namespace tickwork

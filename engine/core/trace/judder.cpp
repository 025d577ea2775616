#include "judder.h"

#include "intervals.h"

namespace tickwork {

namespace {

/// From one displayed frame to the next.
struct MotionStep {
    Nanos gameTime() const { return shown + error; }

    WallTime swap;
    Nanos presented;
    Nanos shown;
    Nanos error;
};

/// An error of less than this, or than a quarter of the usual frame, is taken to be too small to see.
constexpr Nanos smallestVisibleError = 2ms;
/// Judder is in this share of a run's frames, or in the larger share of some window of them.
constexpr double leastShareOfRun = 0.03;
constexpr double leastShareOfWindow = 0.25;
constexpr std::size_t judderWindow = 120;
constexpr std::size_t fewestVisibleErrors = 10;

std::vector<MotionStep> motionStepsOf(const Trace& trace)
{
    std::vector<MotionStep> steps;
    steps.reserve(trace.animationErrors.size());
    auto displayed = trace.displayed.begin();
    for (std::size_t i = 0; i < trace.animationErrors.size(); ++i) {
        const Frame& frame = trace.frames[i];
        while (displayed != trace.displayed.end() && displayed->swap < frame.swap)
            ++displayed;
        const bool isTimed =
            !trace.hasFrameGeneration && displayed != trace.displayed.end() && displayed->swap == frame.swap;
        if (const std::optional<Nanos>& error = trace.animationErrors[i])
            steps.push_back({frame.swap, frame.interval, isTimed ? displayed->interval : frame.interval, *error});
    }
    return steps;
}

template <typename Length>
Nanos medianOver(std::span<const MotionStep> steps, Length length)
{
    std::vector<Nanos> lengths(steps.size());
    std::transform(steps.begin(), steps.end(), lengths.begin(), length);
    return medianOf(std::move(lengths));
}

/// A long frame's error is spread over the few that were queued around it. Where long frames are common they are the
/// way that the game moves, and stay.
void leaveOutLongFrames(std::vector<MotionStep>& steps, Nanos usual)
{
    constexpr std::size_t queued = 3;
    std::vector<bool> isNear(steps.size());
    std::size_t longFrames = 0;
    for (std::size_t i = 0; i < steps.size(); ++i) {
        // In a slow stretch, its neighbours are as long.
        const Nanos around = std::max(
            {usual, steps[i - std::min(i, queued + 1)].shown, steps[std::min(i + queued + 1, steps.size() - 1)].shown});
        if (std::max(steps[i].presented, steps[i].shown) * 2 <= around * 3)
            continue;
        ++longFrames;
        for (std::size_t other = i - std::min(i, queued); other < std::min(i + queued + 1, steps.size()); ++other)
            isNear[other] = true;
    }
    if (longFrames * 10 <= steps.size())
        std::erase_if(steps,
                      [&](const MotionStep& step) { return isNear[static_cast<std::size_t>(&step - steps.data())]; });
}

/// If game time moves only by whole numbers of one length, such as none or one, that length.
std::optional<Nanos> quantumOf(std::span<const MotionStep> steps, Nanos visible)
{
    std::vector<Nanos> changes;
    for (std::size_t i = 1; i < steps.size(); ++i) {
        if (const Nanos change = std::chrono::abs(steps[i].gameTime() - steps[i - 1].gameTime()); change > visible)
            changes.push_back(change);
    }
    if (changes.size() < fewestVisibleErrors)
        return std::nullopt;
    const Nanos guess = medianOf(std::move(changes));
    std::size_t whole = 0;
    double quanta = 0;
    double seconds = 0;
    for (const MotionStep& step : steps) {
        const double count = ratio(step.gameTime(), guess);
        if (count > -0.5 && std::abs(count - std::round(count)) < 0.125) {
            ++whole;
            quanta += std::round(count);
            seconds += toSeconds(step.gameTime());
        }
    }
    return whole * 10 >= steps.size() * 9 && quanta > 0 ? std::optional(scaled(1s, seconds / quanta)) : std::nullopt;
}

void explainJudder(Finding& finding, const Trace& trace, std::span<const MotionStep> steps, Nanos visible)
{
    const Nanos presented = medianOver(steps, [](const MotionStep& step) { return step.presented; });
    const bool dropsMany = trace.droppedFrames.value_or(0) * 10 >= trace.frames.size();
    const bool standsStill = std::any_of(steps.begin(), steps.end(),
                                         [&](const MotionStep& step) { return step.gameTime() < presented / 4; });
    // An estimate follows the CPU, and cannot see a game's ticks. A game with no ticks moves by whole frames too, where
    // those are dropped or miss a refresh, but it never stands still.
    const std::optional<Nanos> quantum = trace.animationErrorIsEstimate ? std::nullopt : quantumOf(steps, visible);
    if (quantum && (standsStill || std::abs(ratio(*quantum, presented) - 1) >= 0.1))
        finding.period = *quantum;
    finding.isFromDrops = dropsMany && finding.period == 0ns;
}

} // namespace

std::optional<AnimationError> AnimationError::of(const Trace& trace, WallTime from, WallTime to)
{
    double squares = 0;
    double count = 0;
    Nanos max{};
    const std::size_t end = std::min(indexAt(trace.frames, to), trace.animationErrors.size());
    for (std::size_t i = indexAt(trace.frames, from); i < end; ++i) {
        if (const std::optional<Nanos>& error = trace.animationErrors[i]) {
            squares += toMs(*error) * toMs(*error);
            max = std::max(max, std::chrono::abs(*error));
            ++count;
        }
    }
    return count > 0 ? std::optional(AnimationError{fromMs(std::sqrt(squares / count)), max}) : std::nullopt;
}

std::optional<Finding> findJudder(const Trace& trace)
{
    std::vector<MotionStep> steps = motionStepsOf(trace);
    const Nanos usual = medianOver(steps, [](const MotionStep& step) { return step.shown; });
    const Nanos visible = std::max(usual / 4, smallestVisibleError);
    leaveOutLongFrames(steps, usual);
    if (steps.size() < fewestFramesForPatterns)
        return std::nullopt;

    const auto isVisible = [&](const MotionStep& step) {
        return std::chrono::abs(step.error) >= std::max(visible, step.shown / 4);
    };
    const auto shows = [&](std::size_t i) -> std::size_t { return isVisible(steps[i]) ? 1 : 0; };
    const std::size_t window = std::min(judderWindow, steps.size());
    Finding finding{Finding::Kind::Judder};
    std::size_t inWindow = 0;
    std::size_t most = 0;
    std::span<const MotionStep> worst;
    for (std::size_t i = 0; i < steps.size(); ++i) {
        finding.count += shows(i);
        inWindow = inWindow + shows(i) - (i >= window ? shows(i - window) : 0);
        if (i + 1 >= window && inWindow > most) {
            most = inWindow;
            worst = std::span(steps).subspan(i + 1 - window, window);
        }
    }
    finding.share = static_cast<double>(finding.count) / static_cast<double>(steps.size());
    if (finding.count < fewestVisibleErrors ||
        (finding.share < leastShareOfRun &&
         static_cast<double>(most) < leastShareOfWindow * static_cast<double>(window)))
        return std::nullopt;

    std::vector<Nanos> sizes;
    for (const MotionStep& step : steps) {
        if (isVisible(step))
            sizes.push_back(std::chrono::abs(step.error));
    }
    finding.unusual = *std::max_element(sizes.begin(), sizes.end());
    finding.usual = medianOf(std::move(sizes));
    finding.isEstimate = trace.animationErrorIsEstimate;
    finding.from = worst.front().swap;
    finding.to = worst.back().swap;
    explainJudder(finding, trace, steps, visible);
    if (finding.period == 0ns && most * 4 >= window)
        explainJudder(finding, trace, worst, visible);
    return finding;
}

} // namespace tickwork

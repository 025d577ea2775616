#include "longframes.h"

#include "framefigures.h"
#include "intervals.h"
#include "modechanges.h"

#include <numeric>

namespace tickwork {

namespace {

std::vector<Frame> framesAt(std::span<const Frame> frames, const std::vector<std::size_t>& indices)
{
    std::vector<Frame> chosen(indices.size());
    std::transform(indices.begin(), indices.end(), chosen.begin(), [&](std::size_t index) { return frames[index]; });
    return chosen;
}

/// The first 20 frames cannot be stutters, having too few before them, but can be long all the same. The very first is
/// left out, since it often began before the log did.
std::vector<Frame> longAtTheStart(std::span<const Frame> frames)
{
    std::vector<std::size_t> first(std::clamp<std::size_t>(frames.size(), 1, stutterWindow) - 1);
    std::iota(first.begin(), first.end(), 1);
    return framesAt(frames, standingOut(frames, first, stutterFactor));
}

Finding aroundTheLongest(Finding::Kind kind, const std::vector<Frame>& frames, Nanos usual)
{
    const Frame& longest =
        *std::max_element(frames.begin(), frames.end(), [](auto& a, auto& b) { return a.interval < b.interval; });
    return {kind, longest.swap - longest.interval, longest.swap, frames.size(), 0, usual, longest.interval};
}

/// If these frames keep a beat, it adds the finding and returns those that are on it.
std::vector<Frame> findBeat(const std::vector<Frame>& longFrames, Nanos usual, std::vector<Finding>& findings)
{
    const auto startOf = [&](std::size_t i) { return longFrames[i].swap - longFrames[i].interval; };
    std::vector<Nanos> gaps;
    for (std::size_t i = 1; i < longFrames.size(); ++i)
        gaps.push_back(startOf(i) - startOf(i - 1));
    const Nanos period = medianOf(gaps);
    const Nanos tolerance = std::min(period / 25 + usual * 3 / 2, period / 8);

    std::vector<Frame> onBeat;
    Nanos total{};
    std::size_t beats = 0;
    for (std::size_t i = 0; i < gaps.size(); ++i) {
        if (std::chrono::abs(gaps[i] - period) > tolerance)
            continue;
        if (onBeat.empty() || onBeat.back().swap != longFrames[i].swap)
            onBeat.push_back(longFrames[i]);
        onBeat.push_back(longFrames[i + 1]);
        total += gaps[i];
        ++beats;
    }
    if (beats < 3 || beats * 3 < gaps.size() * 2)
        return {};
    Finding& finding = findings.emplace_back(aroundTheLongest(Finding::Kind::PeriodicHitch, onBeat, usual));
    finding.period = total / static_cast<std::int64_t>(beats);
    finding.from = onBeat.front().swap;
    finding.to = onBeat[3].swap;
    return onBeat;
}

Nanos longestOnScreenAround(const std::vector<Frame>& hitches, const std::vector<Frame>& displayed)
{
    constexpr std::size_t framesAround = 5;
    Nanos longest{};
    for (const Frame& hitch : hitches) {
        const std::size_t place = indexAt(displayed, hitch.swap);
        for (std::size_t i = place - std::min(place, framesAround);
             i < std::min(place + framesAround, displayed.size()); ++i)
            longest = std::max(longest, displayed[i].interval);
    }
    return longest;
}

void findHitchesAndBeat(const Trace& trace, Nanos usual, std::vector<Finding>& findings)
{
    const std::span<const Frame> frames = trace.judgedFrames();
    std::vector<Frame> hitches = framesAt(frames, findHitches(frames));
    // A regular beat gives away even frames that are too short to be stutters, such as one missed refresh.
    std::vector<Frame> late = framesAt(frames, standingOut(frames, findStutters(frames, 1.2), 1.7));
    std::vector<Frame> onBeat = findBeat(late, usual, findings);
    if (onBeat.empty())
        onBeat = findBeat(hitches, usual, findings);
    std::erase_if(late, [&](const Frame& frame) { return !recordsIn(hitches, frame.swap, frame.swap + 1ns).empty(); });
    if (!late.empty()) {
        const Finding finding = aroundTheLongest(Finding::Kind::LateFrames, late, usual);
        if (late.size() >= 3 || finding.unusual >= 50ms)
            findings.push_back(finding);
    }
    const auto isOnBeat = [&](const Frame& hitch) { return !recordsIn(onBeat, hitch.swap, hitch.swap + 1ns).empty(); };
    const bool isBesideBeat = std::erase_if(hitches, isOnBeat) > 0;
    if (hitches.empty())
        return;
    Finding& finding = findings.emplace_back(aroundTheLongest(Finding::Kind::Hitches, hitches, usual));
    finding.isBesideBeat = isBesideBeat;
    if (const std::optional<Cause> cause = causeOf(trace, {finding.to, finding.unusual}))
        finding.bound = cause->bound;
    finding.isAtModeChange = isAtModeChange(trace, {finding.to, finding.unusual});
    finding.longestOnScreen = longestOnScreenAround(hitches, trace.displayed);
}

/// The long times on screen that no long present explains.
std::vector<Frame> gapsOnScreen(const Trace& trace, Nanos usual)
{
    std::vector<Frame> gaps = longAtTheStart(trace.displayed);
    for (const std::size_t index : standingOut(trace.displayed, findStutters(trace.displayed, 1.2), stutterFactor))
        gaps.push_back(trace.displayed[index]);
    std::erase_if(gaps, [&](const Frame& gap) {
        const std::span<const Frame> nearby =
            recordsIn(trace.frames, gap.swap - gap.interval - 3 * usual, gap.swap + 3 * usual + gap.interval);
        return std::any_of(nearby.begin(), nearby.end(),
                           [&](const Frame& frame) { return frame.interval * 2 > gap.interval; });
    });
    return gaps;
}

void findUnevenDisplay(const Trace& trace, Nanos usual, std::vector<Finding>& findings)
{
    const double steadyShare = clusterAt(trace.frames, usual, usual / 6).share;
    if (steadyShare < 2.0 / 3)
        return;
    const Nanos usualShown = medianOf(trace.displayed);
    const double unevenShare =
        1 - clusterAt(trace.displayed, usualShown, std::max(usualShown * 2 / 5, smallestHitch)).share;
    if (unevenShare <= 0.05 || steadyShare <= 1 - unevenShare / 3)
        return;
    // The game's own hitches are no evidence of this.
    std::vector<Frame> shown = trace.displayed;
    std::erase_if(shown, [&](const Frame& frame) { return frame.interval > scaled(usualShown, stutterFactor); });
    findings.emplace_back(aroundTheLongest(Finding::Kind::UnevenDisplay, shown, usual)).share = unevenShare;
}

} // namespace

std::vector<Finding> findLongFrames(const Trace& trace, Nanos usual)
{
    std::vector<Finding> findings;
    findHitchesAndBeat(trace, usual, findings);
    std::vector<Frame> early = longAtTheStart(trace.judgedFrames());
    // A beat that starts with the log is not the log's doing.
    for (const Finding& found : findings) {
        if (found.kind == Finding::Kind::PeriodicHitch)
            std::erase_if(early, [&](const Frame& frame) { return frame.interval < found.unusual * 4 / 3; });
    }
    if (!trace.hasFrameGeneration && trace.displayed.size() >= fewestFramesForPatterns) {
        std::vector<Frame> later;
        for (const Frame& gap : gapsOnScreen(trace, usual))
            (gap.swap < endOfLogsStart ? early : later).push_back(gap);
        if (later.empty())
            findUnevenDisplay(trace, usual, findings);
        else
            findings.push_back(aroundTheLongest(Finding::Kind::UnevenDisplay, later, usual));
    }
    if (!early.empty())
        findings.push_back(aroundTheLongest(Finding::Kind::EarlyGap, early, usual));
    return findings;
}

} // namespace tickwork

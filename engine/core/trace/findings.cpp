#include "findings.h"

#include "framefigures.h"
#include "intervals.h"
#include "judder.h"
#include "longframes.h"
#include "modechanges.h"
#include "slowstretches.h"

#include <array>

namespace tickwork {

namespace {

using Frames = std::span<const Frame>;
using Kind = Finding::Kind;

bool isPeriodOf(Nanos interval, std::initializer_list<double> rates, double tolerance)
{
    return std::any_of(rates.begin(), rates.end(),
                       [&](double rate) { return std::abs(toSeconds(interval) * rate - 1) < tolerance; });
}

void findAlternation(Frames frames, std::vector<Finding>& findings)
{
    constexpr std::size_t length = 24;
    Finding finding{Kind::Alternating};
    for (std::size_t first = 0; first + length <= frames.size(); first += length) {
        const Frames part = frames.subspan(first, length);
        std::array<Nanos, 2> sums{};
        std::array<std::size_t, 2> wins{};
        for (std::size_t i = 0; i < length; ++i) {
            sums.at(i % 2) += part[i].interval;
            if (i > 0)
                ++wins.at((part[i].interval > part[i - 1].interval ? i : i - 1) % 2);
        }
        const Nanos shorter = std::min(sums[0], sums[1]) / std::int64_t{length / 2};
        const Nanos longer = std::max(sums[0], sums[1]) / std::int64_t{length / 2};
        if (std::max(wins[0], wins[1]) < length - 2 || longer * 4 < shorter * 5 || longer - shorter <= 1ms)
            continue;
        if (longer - shorter > finding.unusual - finding.usual)
            finding = {Kind::Alternating, part.front().swap, part.back().swap, finding.count, 0, shorter, longer};
        finding.count += length;
    }
    finding.share = static_cast<double>(finding.count) / static_cast<double>(frames.size());
    if (finding.count >= 2 * length && finding.share >= 0.05)
        findings.push_back(finding);
}

Finding overAll(Kind kind, Frames frames, const Cluster& cluster, Nanos period)
{
    return {kind,
            frames.front().swap,
            frames[std::min<std::size_t>(frames.size() - 1, 120)].swap,
            cluster.count,
            cluster.share,
            cluster.mean,
            {},
            period};
}

bool isPattern(const Finding& finding)
{
    return finding.kind == Kind::PeriodicHitch || finding.kind == Kind::Alternating ||
           finding.kind == Kind::WholeMillisecondCap || finding.kind == Kind::HalfRefresh ||
           finding.kind == Kind::UnevenFrames;
}

void findUnevenFrames(Frames frames, Nanos usual, std::vector<Finding>& findings)
{
    Cluster jumps{.mean = usual};
    const Nanos visible = std::max(usual * 2 / 5, smallestHitch);
    for (std::size_t i = 1; i < frames.size(); ++i)
        jumps.count += std::chrono::abs(frames[i].interval - frames[i - 1].interval) > visible ? 1 : 0;
    jumps.share = static_cast<double>(jumps.count) / static_cast<double>(frames.size());
    const bool hasPattern = std::any_of(findings.begin(), findings.end(), isPattern);
    if (jumps.share > 0.2 && !hasPattern)
        findings.emplace_back(overAll(Kind::UnevenFrames, frames, jumps, {})).unusual = visible;
}

/// Godot rounds a frame time that is near 1/N s to just that, and 1/140 and 1/144 are both near 7 ms.
bool areSnappedToRates(Frames frames, Nanos whole)
{
    const auto isSnapped = [whole](const Frame& frame) {
        const double rate = std::max(std::round(1 / toSeconds(frame.interval)), 1.0);
        return std::chrono::abs(frame.interval - scaled(1s, 1 / rate)) <= 1us &&
               std::chrono::abs(frame.interval - whole) > 10us;
    };
    return std::count_if(frames.begin(), frames.end(), isSnapped) * 2 > std::ssize(frames);
}

void findRoundedCap(Frames frames, Nanos usual, std::vector<Finding>& findings)
{
    const Nanos whole = std::chrono::round<std::chrono::milliseconds>(usual);
    // Wide enough to take in the 6s among the 7s of a log in whole milliseconds.
    const Cluster cluster = clusterAt(frames, usual, 1ms);
    // A sleep is steady, and ends a little late but never early.
    if (cluster.mean < whole - 10us || cluster.mean > whole + 150us || clusterAt(frames, usual, 150us).share < 0.8)
        return;
    // Some true rates lie near a whole millisecond: those of displays, and deliberate caps such as 142 FPS.
    const double wholeFps = std::round(1 / toSeconds(cluster.mean));
    if (isPeriodOf(cluster.mean, {90, 141, 144, 165}, 0.003) ||
        (isPeriodOf(cluster.mean, {wholeFps}, 0.0002) && !isPeriodOf(whole, {wholeFps}, 0.0002)))
        return;
    if (areSnappedToRates(frames, whole))
        return;
    std::optional<Nanos> meant;
    for (const int rate : {30, 60, 75, 90, 120, 144, 165}) {
        const Nanos period = Nanos(1s) / rate;
        if (std::chrono::abs(period - whole) < std::chrono::abs(meant.value_or(whole + 1ms) - whole))
            meant = period;
    }
    // 165 Hz is near 6 ms, but a cap of 144 that is cut down to 6 ms is the commoner fault.
    if (meant)
        findings.push_back(
            overAll(Kind::WholeMillisecondCap, frames, cluster, whole == 6ms ? Nanos(1s) / 144 : *meant));
}

/// A steady 30 FPS alone could be a cap, so this needs other evidence of the refresh rate.
void findHalfRefresh(const Trace& trace, Frames frames, Nanos usual, std::vector<Finding>& findings)
{
    const Cluster locked = clusterAt(frames, usual, usual / 12);
    if (locked.share < 0.6)
        return;
    const Nanos half = locked.mean / 2;
    const Cluster quick = clusterAt(frames, half, half / 12);
    const double between = clusterAt(frames, half * 3 / 2, half / 3).share;
    const bool someFramesShowIt = quick.count >= 5 && quick.share > 4 * between &&
                                  isPeriodOf(half, {50, 60, 75, 90, 100, 120, 144, 165, 240}, 0.01);
    const bool vsyncShowsIt = trace.syncInterval == 2 || (trace.syncInterval == 1 && isPeriodOf(half, {60}, 0.01));
    if (trace.refresh ? std::abs(ratio(half, *trace.refresh) - 1) < 0.02 : someFramesShowIt || vsyncShowsIt)
        findings.push_back(overAll(Kind::HalfRefresh, frames, locked, half));
}

void findDroppedFrames(const Trace& trace, std::vector<Finding>& findings)
{
    const std::size_t count = trace.droppedFrames.value_or(0);
    const double share = std::min(static_cast<double>(count) / static_cast<double>(trace.frames.size()), 1.0);
    if (share >= 0.02 && count >= 5)
        findings.push_back(overAll(Kind::DroppedFrames, trace.frames, {count, share}, {}));
}

Finding::Severity severityOf(const Finding& finding, const Trace& trace)
{
    using enum Finding::Severity;
    const auto byLength = [](Nanos length) { return length >= 50ms ? High : length >= 25ms ? Medium : Low; };
    switch (finding.kind) {
    case Kind::Hitches:
        return byLength(std::max(finding.unusual, finding.longestOnScreen));
    case Kind::LateFrames:
        return byLength(finding.unusual);
    case Kind::PeriodicHitch:
        return byLength(2 * finding.unusual);
    case Kind::UnevenDisplay:
        return finding.share > 0 ? Medium : byLength(finding.unusual);
    case Kind::DroppedFrames:
        // Without vsync, frames that come faster than the display refreshes have to be dropped.
        return finding.share > 0.95 ? High : trace.syncInterval > 0 ? Medium : Low;
    case Kind::Judder:
        return finding.usual >= 12ms && finding.share >= 0.1 ? High : finding.usual >= 4ms ? Medium : Low;
    case Kind::SlowStretch:
        return finding.unusual > 34ms ? High : finding.unusual > 17ms ? Medium : Low;
    case Kind::PresentMode:
        return isComposed(finding.modes[0]) != isComposed(finding.modes[1]) ? Medium : Low;
    case Kind::WholeMillisecondCap:
    case Kind::EarlyGap:
        return Low;
    default:
        return Medium;
    }
}

} // namespace

std::vector<Finding> findingsOf(const Trace& trace)
{
    return findingsOf(trace, slowStretchesOf(trace));
}

std::vector<Finding> findingsOf(const Trace& trace, std::span<const Finding> slowStretches)
{
    const Frames frames = trace.judgedFrames();
    if (frames.empty())
        return {};
    if (trace.sampled)
        return {{Kind::Samples, frames.front().swap, frames.back().swap, frames.size()}};

    const Nanos usual = medianOf(frames);
    std::vector<Finding> findings = findLongFrames(trace, usual);
    if (trace.coarseness > 0ns) {
        // Rounding alone makes patterns, and frames that are twice as long as others.
        std::erase_if(findings,
                      [&](const Finding& finding) { return finding.unusual <= usual + 2 * trace.coarseness; });
        findings.push_back({Kind::CoarseTimes, frames.front().swap, frames.back().swap});
    } else if (frames.size() >= fewestFramesForPatterns) {
        findAlternation(frames, findings);
        if (!trace.hasFrameGeneration) {
            findRoundedCap(frames, usual, findings);
            findHalfRefresh(trace, frames, usual, findings);
        }
        findUnevenFrames(frames, usual, findings);
    }
    // A pattern already accounts for the late frames.
    if (std::any_of(findings.begin(), findings.end(), isPattern))
        std::erase_if(findings, [](const Finding& finding) { return finding.kind == Kind::LateFrames; });
    findDroppedFrames(trace, findings);
    if (!slowStretches.empty())
        findings.push_back(slowStretches.front());
    for (const std::optional<Finding>& finding : {findJudder(trace), findPresentMode(trace)}) {
        if (finding)
            findings.push_back(*finding);
    }
    for (Finding& finding : findings)
        finding.severity = severityOf(finding, trace);
    std::stable_sort(findings.begin(), findings.end(), [](const Finding& a, const Finding& b) {
        return std::pair(a.severity, a.unusual) > std::pair(b.severity, b.unusual);
    });
    return findings;
}

} // namespace tickwork

#include "findings.h"

#include "framefigures.h"

#include <array>
#include <numeric>

namespace tickwork {

namespace {

using Frames = std::span<const Frame>;
using Kind = Finding::Kind;

/// With fewer frames, a pattern could be chance.
constexpr std::size_t fewestFrames = 30;
/// A frame that is longer than its neighbours by less than this cannot be seen, whatever the ratio.
constexpr Nanos smallestHitch = 4ms;

Nanos medianOf(std::vector<Nanos> values)
{
    const auto middle = values.begin() + std::ssize(values) / 2;
    std::nth_element(values.begin(), middle, values.end());
    return *middle;
}

Nanos medianOf(Frames frames)
{
    std::vector<Nanos> intervals(frames.size());
    std::transform(frames.begin(), frames.end(), intervals.begin(), [](const Frame& frame) { return frame.interval; });
    return medianOf(std::move(intervals));
}

struct Cluster {
    std::size_t count = 0;
    double share = 0;
    Nanos mean{};
};

Cluster clusterAt(Frames frames, Nanos centre, Nanos tolerance)
{
    Cluster cluster;
    for (const Frame& frame : frames) {
        if (std::chrono::abs(frame.interval - centre) <= tolerance) {
            ++cluster.count;
            cluster.mean += frame.interval;
        }
    }
    cluster.share = static_cast<double>(cluster.count) / static_cast<double>(frames.size());
    cluster.mean /= std::max<std::int64_t>(static_cast<std::int64_t>(cluster.count), 1);
    return cluster;
}

bool isPeriodOf(Nanos interval, std::initializer_list<double> rates, double tolerance)
{
    return std::any_of(rates.begin(), rates.end(),
                       [&](double rate) { return std::abs(toSeconds(interval) * rate - 1) < tolerance; });
}

/// The median of some frames from this one on, or 0 if there are none.
Nanos medianFrom(Frames frames, std::size_t first)
{
    const Frames some = frames.subspan(first, std::min(frames.size() - first, stutterWindow));
    return some.empty() ? 0ns : medianOf(some);
}

/// The frames that are over `factor` times the median of their neighbours, which other long frames cannot raise. The
/// very first is left out, since it often began before the log did.
std::vector<std::size_t> longFramesOf(Frames frames, double factor)
{
    std::vector<std::size_t> found(std::clamp<std::size_t>(frames.size(), 1, stutterWindow) - 1);
    std::iota(found.begin(), found.end(), 1);
    // Only those that stand out from the mean at all, since a median for every frame would be slow.
    const std::vector<std::size_t> later = findStutters(frames, 1.2);
    found.insert(found.end(), later.begin(), later.end());
    std::erase_if(found, [&](std::size_t index) {
        const Nanos interval = frames[index].interval;
        if (scaled(interval, 1 - 1 / factor) < smallestHitch)
            return true;
        // A step down to a slower rate is not a hitch.
        return interval <= scaled(medianFrom(frames, index - std::min(index, stutterWindow)), factor) ||
               interval * 2 < medianFrom(frames, index + 1) * 3;
    });
    return found;
}

/// Long frames with at most one between them are one hitch, which its longest stands for.
std::vector<Frame> hitchesOf(Frames frames, double factor)
{
    std::vector<Frame> hitches;
    std::size_t last = 0;
    for (const std::size_t index : longFramesOf(frames, factor)) {
        const Frame& frame = frames[index];
        if (hitches.empty() || index - last > 2)
            hitches.push_back(frame);
        else if (frame.interval > hitches.back().interval)
            hitches.back() = frame;
        last = index;
    }
    return hitches;
}

Finding aroundTheLongest(Kind kind, const std::vector<Frame>& hitches, Nanos usual)
{
    const Frame& longest =
        *std::max_element(hitches.begin(), hitches.end(), [](auto& a, auto& b) { return a.interval < b.interval; });
    return {kind, longest.swap - longest.interval, longest.swap, hitches.size(), 0, usual, longest.interval};
}

void findHitches(Frames frames, Nanos usual, std::vector<Finding>& findings)
{
    std::vector<Frame> isolated = hitchesOf(frames, stutterFactor);
    // A regular beat gives away even a milder hitch, such as one missed refresh.
    for (const std::vector<Frame>& hitches : {hitchesOf(frames, 1.7), std::vector(isolated)}) {
        if (hitches.size() < 4)
            continue;
        const auto startOf = [&](std::size_t i) { return hitches[i].swap - hitches[i].interval; };
        std::vector<Nanos> gaps;
        for (std::size_t i = 1; i < hitches.size(); ++i)
            gaps.push_back(startOf(i) - startOf(i - 1));
        const Nanos period = medianOf(gaps);
        const Nanos tolerance = std::min(period / 25 + usual * 3 / 2, period / 8);
        std::vector<Frame> onBeat;
        Nanos total{};
        std::size_t beats = 0;
        for (std::size_t i = 0; i < gaps.size(); ++i) {
            if (std::chrono::abs(gaps[i] - period) > tolerance)
                continue;
            if (onBeat.empty() || onBeat.back().swap != hitches[i].swap)
                onBeat.push_back(hitches[i]);
            onBeat.push_back(hitches[i + 1]);
            total += gaps[i];
            ++beats;
        }
        if (beats < 3 || beats * 3 < gaps.size() * 2)
            continue;
        Finding& finding = findings.emplace_back(aroundTheLongest(Kind::PeriodicHitch, onBeat, usual));
        finding.period = total / static_cast<std::int64_t>(beats);
        finding.from = onBeat.front().swap;
        finding.to = onBeat[3].swap;
        std::erase_if(isolated,
                      [&](const Frame& hitch) { return !recordsIn(onBeat, hitch.swap, hitch.swap + 1ns).empty(); });
        break;
    }
    if (!isolated.empty())
        findings.push_back(aroundTheLongest(Kind::Hitches, isolated, usual));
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
        if (std::max(wins[0], wins[1]) < length - 2 || longer * 4 < shorter * 5 || longer - shorter < 1ms)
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

void findUnevenFrames(Frames frames, Nanos usual, std::vector<Finding>& findings)
{
    Cluster jumps{.mean = usual};
    const Nanos visible = std::max(usual * 2 / 5, smallestHitch);
    for (std::size_t i = 1; i < frames.size(); ++i)
        jumps.count += std::chrono::abs(frames[i].interval - frames[i - 1].interval) > visible ? 1 : 0;
    jumps.share = static_cast<double>(jumps.count) / static_cast<double>(frames.size());
    const bool hasPattern =
        std::any_of(findings.begin(), findings.end(), [](const Finding& other) { return other.kind != Kind::Hitches; });
    if (jumps.share > 0.2 && !hasPattern)
        findings.emplace_back(overAll(Kind::UnevenFrames, frames, jumps, {})).unusual = visible;
}

void findRoundedCap(Frames frames, Nanos usual, std::vector<Finding>& findings)
{
    const Nanos whole = std::chrono::round<std::chrono::milliseconds>(usual);
    const Cluster cluster = clusterAt(frames, usual, 500us);
    // A sleep ends a little late, never early. Some true rates also happen to lie near a whole millisecond.
    if (cluster.share < 0.8 || cluster.mean < whole - 30us || cluster.mean > whole + 150us ||
        isPeriodOf(cluster.mean, {90, 141, 144, 165}, 0.003))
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

void findUnevenDisplay(const Trace& trace, Frames frames, Nanos usual, std::vector<Finding>& findings)
{
    if (trace.displayIntervals.empty())
        return;
    std::vector<Frame> shown;
    for (std::size_t i = 0; i < frames.size(); ++i) {
        if (const std::optional<Nanos>& interval = trace.displayIntervals[i])
            shown.push_back({frames[i].swap, *interval});
    }
    if (shown.size() < fewestFrames)
        return;

    std::vector<Frame> gaps = hitchesOf(shown, stutterFactor);
    std::erase_if(gaps, [&](const Frame& gap) {
        const Frames nearby =
            recordsIn(trace.frames, gap.swap - gap.interval - 3 * usual, gap.swap + 3 * usual + gap.interval);
        return std::any_of(nearby.begin(), nearby.end(),
                           [&](const Frame& frame) { return frame.interval * 2 > gap.interval; });
    });
    const Nanos usualShown = medianOf(shown);
    const double unevenShare = 1 - clusterAt(shown, usualShown, std::max(usualShown * 2 / 5, smallestHitch)).share;
    if (!gaps.empty()) {
        findings.push_back(aroundTheLongest(Kind::UnevenDisplay, gaps, usual));
    } else if (unevenShare > 0.05 && clusterAt(frames, usual, usual / 6).share > 1 - unevenShare / 3) {
        // The game's own hitches are no evidence of this.
        std::erase_if(shown, [&](const Frame& frame) { return frame.interval > scaled(usualShown, stutterFactor); });
        findings.emplace_back(aroundTheLongest(Kind::UnevenDisplay, shown, usual)).share = unevenShare;
    }
}

} // namespace

std::vector<Finding> findingsOf(const Trace& trace)
{
    const Frames frames = trace.frames;
    if (trace.sampled && !frames.empty())
        return {{Kind::Samples, frames.front().swap, frames.back().swap, frames.size()}};
    std::vector<Finding> findings;
    if (frames.empty())
        return findings;
    const Nanos usual = medianOf(frames);
    findHitches(frames, usual, findings);
    if (frames.size() < fewestFrames)
        return findings;
    findAlternation(frames, findings);
    findRoundedCap(frames, usual, findings);
    findHalfRefresh(trace, frames, usual, findings);
    findUnevenFrames(frames, usual, findings);
    findUnevenDisplay(trace, frames, usual, findings);
    return findings;
}

} // namespace tickwork

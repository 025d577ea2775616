#include "slowstretches.h"

#include "framefigures.h"

namespace tickwork {

namespace {

constexpr double slowFactor = 1.5;
/// A stretch goes on through blocks that are this slow, so that noise does not cut it into pieces.
constexpr double stillSlowFactor = 1.3;
constexpr Nanos shortestStretch = 1s;

/// About a quarter of a second of frames.
struct FrameBlock {
    std::size_t first;
    std::size_t end;
    Nanos length;
    /// The mean without the longest, which may be a hitch.
    Nanos typical;
};

std::vector<FrameBlock> blocksOf(std::span<const Frame> frames)
{
    std::vector<FrameBlock> blocks;
    std::size_t first = 0;
    Nanos length{};
    Nanos longest{};
    for (std::size_t i = 0; i < frames.size(); ++i) {
        length += frames[i].interval;
        longest = std::max(longest, frames[i].interval);
        if (length < 250ms || i - first < 2)
            continue;
        blocks.push_back({first, i + 1, length, (length - longest) / static_cast<std::int64_t>(i - first)});
        first = i + 1;
        length = longest = 0ns;
    }
    return blocks;
}

/// The game keeps up this pace, or a better one, for so long in all.
Nanos paceKeptFor(Nanos time, std::vector<FrameBlock> blocks)
{
    std::sort(blocks.begin(), blocks.end(), [](const auto& a, const auto& b) { return a.typical < b.typical; });
    for (const FrameBlock& block : blocks) {
        time -= block.length;
        if (time <= 0ns)
            return block.typical;
    }
    return blocks.empty() ? 0ns : blocks.back().typical;
}

/// The pace of the quickest third of the run. If even that is under 30 FPS, it is that of the quickest five seconds.
Nanos goodPaceOf(const std::vector<FrameBlock>& blocks, Nanos whole)
{
    const Nanos pace = paceKeptFor(whole / 3, blocks);
    return pace > 34ms ? paceKeptFor(std::min<Nanos>(whole / 3, 5s), blocks) : pace;
}

/// The place from `first` to `end` that best has only quick frames before it and slow ones after it or, if it is not a
/// start, the other way round.
std::size_t edgeIn(std::span<const Frame> frames, std::size_t first, std::size_t end, Nanos slow, bool isStart)
{
    std::size_t best = first;
    std::int64_t score = 0;
    std::int64_t bestScore = 0;
    for (std::size_t i = first; i < end; ++i) {
        score += (frames[i].interval < slow) == isStart ? 1 : -1;
        if (score > bestScore) {
            bestScore = score;
            best = i + 1;
        }
    }
    return best;
}

Nanos lengthOfFrames(std::span<const Frame> frames)
{
    Nanos length{};
    for (const Frame& frame : frames)
        length += frame.interval;
    return length;
}

} // namespace

std::vector<Finding> slowStretchesOf(const Trace& trace)
{
    const std::span<const Frame> frames = trace.judgedFrames();
    const std::vector<FrameBlock> blocks = blocksOf(frames);
    const Nanos whole = lengthOfFrames(frames);
    const Nanos good = goodPaceOf(blocks, whole);
    const Nanos stillSlow = scaled(good, stillSlowFactor);
    const auto isStillSlow = [&](const FrameBlock& block) { return block.typical >= stillSlow; };

    std::vector<Finding> stretches;
    Nanos restLength = whole;
    std::int64_t restCount = std::ssize(frames);
    for (auto end = blocks.begin(); end != blocks.end();) {
        const auto begin = std::find_if(end, blocks.end(), isStillSlow);
        end = std::find_if_not(begin, blocks.end(), isStillSlow);
        Nanos slowTime{};
        for (const FrameBlock& block : std::span(begin, end)) {
            if (block.typical >= std::max(scaled(good, slowFactor), good + smallestHitch))
                slowTime += block.typical * static_cast<std::int64_t>(block.end - block.first);
        }
        // The blocks at its ends are only partly slow.
        if (slowTime < shortestStretch * 3 / 4)
            continue;
        const std::size_t from =
            edgeIn(frames, begin[begin == blocks.begin() ? 0 : -1].first, begin->end, stillSlow, true);
        const std::size_t to =
            edgeIn(frames, end[-1].first, end == blocks.end() ? frames.size() : end->end, stillSlow, false);
        const std::span<const Frame> slow = frames.subspan(from, std::max(from, to) - from);
        const Nanos length = lengthOfFrames(slow);
        // A menu or a loading screen that runs far faster does not make the game itself slow.
        const bool isTheGame =
            length * 3 > whole && length <= 20ms * std::ssize(slow) && length > 3 * good * std::ssize(slow);
        if (length < shortestStretch || isTheGame)
            continue;
        Finding& stretch = stretches.emplace_back(Finding{.kind = Finding::Kind::SlowStretch,
                                                          .from = slow.front().swap - slow.front().interval,
                                                          .to = slow.back().swap,
                                                          .unusual = length / std::ssize(slow)});
        if (const std::optional<RunBound> bound = boundOf(trace, slow.front().swap, stretch.to + 1ns))
            stretch.bound = showsGpusWork(trace) || bound->main() == Bound::Cpu ? bound->main() : std::nullopt;
        restLength -= length;
        restCount -= std::ssize(slow);
    }
    for (Finding& stretch : stretches) {
        stretch.count = stretches.size();
        stretch.usual = restCount > 0 ? restLength / restCount : good;
    }
    const auto timeLost = [](const Finding& each) {
        return scaled(each.to - each.from, 1 - ratio(each.usual, each.unusual));
    };
    std::stable_sort(stretches.begin(), stretches.end(),
                     [&](const Finding& a, const Finding& b) { return timeLost(a) > timeLost(b); });
    return stretches;
}

} // namespace tickwork

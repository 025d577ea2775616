#include "pathblend.h"

#include "between.h"

#include <algorithm>
#include <optional>

namespace tickwork {

namespace {

using Path = std::span<const glm::vec3>;

bool isBreak(glm::vec3 point)
{
    return !std::isfinite(point.x + point.y + point.z);
}

/// The stretches of two paths that are paired, point for point.
struct Overlap {
    /// `shift` is how many points the path has lost at its start or, if it is negative, gained there.
    Overlap(Path earlier, Path later, std::ptrdiff_t shift)
        : lost(std::min(static_cast<std::size_t>(std::max<std::ptrdiff_t>(shift, 0)), earlier.size())),
          gained(std::min(static_cast<std::size_t>(std::max<std::ptrdiff_t>(-shift, 0)), later.size())),
          from(earlier.subspan(lost, std::min(earlier.size() - lost, later.size() - gained))),
          to(later.subspan(gained, from.size()))
    {
    }

    std::size_t lost;
    std::size_t gained;
    Path from;
    Path to;
};

/// The overlap of at least `shortest` points, with the smallest shift, in which `agrees(overlap, i)` for each point.
template <typename Agrees>
std::optional<Overlap> findOverlap(Path from, Path to, std::size_t shortest, Agrees agrees)
{
    // A wrong shift mostly fails at its first point. But a path may repeat itself, so the search has a limit.
    const auto longest = std::max(std::ssize(from), std::ssize(to));
    std::ptrdiff_t triesLeft = 8 * longest;
    for (std::ptrdiff_t shift = 0; shift < longest && triesLeft > 0; shift = shift > 0 ? -shift : 1 - shift) {
        const Overlap overlap(from, to, shift);
        if (overlap.from.size() < shortest)
            continue;
        // The two ends need not agree. A trail's head often follows its object, and its tail is trimmed to a length.
        const std::size_t margin = overlap.from.size() >= 5 ? 1 : 0;
        std::size_t i = margin + 1;
        for (; i < overlap.from.size() - margin && agrees(overlap, i); ++i)
            --triesLeft;
        if (i == overlap.from.size() - margin)
            return overlap;
    }
    return std::nullopt;
}

/// A swinging rope has at times the shape of one that slides along. But an end that is the same in both ticks may only
/// slide if the path is straight there, as in a graph that scrolls a pulse between flat ends.
bool unpinsAnEnd(Path from, Path to, const Overlap& overlap)
{
    const std::size_t shift = overlap.lost + overlap.gained;
    const auto bends = [shift](const auto& end, const auto& last) {
        const auto reach = std::min(static_cast<std::ptrdiff_t>(shift), last - end - 1);
        const glm::vec3 middle = (end[reach / 2] + end[(reach + 1) / 2]) / 2.0F;
        return glm::distance(middle, (end[0] + end[reach]) / 2.0F) > 1e-3F * glm::distance(end[0], end[reach]);
    };
    const Path startsEarlier = overlap.lost > 0 ? from : to;
    const Path endsLater = overlap.lost > 0 ? to : from;
    return (from.front() == to.front() && bends(startsEarlier.begin(), startsEarlier.end())) ||
           (from.back() == to.back() && bends(endsLater.rbegin(), endsLater.rend()));
}

Overlap sharedStretch(Path from, Path to)
{
    const auto hasStayed = [](const Overlap& overlap, std::size_t i) {
        const auto isSame = [&](std::size_t point) {
            return overlap.from[point] == overlap.to[point] ||
                   (isBreak(overlap.from[point]) && isBreak(overlap.to[point]));
        };
        return isSame(i - 1) && isSame(i);
    };
    if (const std::optional<Overlap> still = findOverlap(from, to, 2, hasStayed))
        return *still;

    // A short stretch would have the same shape by chance. The wider tolerance is for points that drift, like smoke.
    const std::size_t shortest = std::max<std::size_t>(std::min(from.size(), to.size()) / 2, 3);
    for (const float tolerance : {0.01F, 0.25F}) {
        const auto keepsItsShape = [tolerance](const Overlap& overlap, std::size_t i) {
            const glm::vec3 before = overlap.from[i] - overlap.from[i - 1];
            const glm::vec3 after = overlap.to[i] - overlap.to[i - 1];
            return glm::distance(before, after) <= tolerance * glm::length(before) ||
                   (isBreak(before) && isBreak(after));
        };
        const std::optional<Overlap> moved = findOverlap(from, to, shortest, keepsItsShape);
        if (moved && !unpinsAnEnd(from, to, *moved))
            return *moved;
    }
    return {from, to, 0};
}

/// Appends a part of a path that only one of the ticks has. It hangs from `joint`, the outermost of the paired points,
/// which is now the last of `result`. `share` says how much of it is drawn.
template <typename Iterator>
void appendEnd(std::vector<glm::vec3>& result, const Iterator& joint, const Iterator& end, float share)
{
    const glm::vec3 move = isBreak(result.back() - *joint) ? glm::vec3(0) : result.back() - *joint;
    const float reach = static_cast<float>(end - joint - 1) * share;
    const auto whole = static_cast<std::ptrdiff_t>(reach);
    for (std::ptrdiff_t i = 1; i <= whole; ++i)
        result.push_back(joint[i] + move);
    if (const float rest = reach - static_cast<float>(whole); rest > 0)
        result.push_back(between(joint[whole], joint[whole + 1], rest) + move);
}

} // namespace

void blendPaths(Path from, Path to, float factor, std::vector<glm::vec3>& result)
{
    if (from.empty() || to.empty())
        return result.assign(from.begin(), from.end());
    const Overlap overlap = sharedStretch(from, to);
    const auto paired = [&](std::size_t i) {
        return isBreak(overlap.to[i]) ? overlap.from[i] : between(overlap.from[i], overlap.to[i], factor);
    };
    const auto lost = static_cast<std::ptrdiff_t>(overlap.lost);
    const auto gained = static_cast<std::ptrdiff_t>(overlap.gained);
    const std::ptrdiff_t length = std::ssize(overlap.from);

    // The start is built outwards, like the end, and then turned round.
    result.reserve(from.size() + to.size());
    result.assign(1, paired(0));
    if (lost > 0)
        appendEnd(result, from.rend() - lost - 1, from.rend(), 1 - factor);
    else
        appendEnd(result, to.rend() - gained - 1, to.rend(), factor);
    std::reverse(result.begin(), result.end());

    for (std::size_t i = 1; i < overlap.from.size(); ++i)
        result.push_back(paired(i));
    if (lost + length < std::ssize(from))
        appendEnd(result, from.begin() + lost + length - 1, from.end(), 1 - factor);
    else
        appendEnd(result, to.begin() + gained + length - 1, to.end(), factor);
}

} // namespace tickwork

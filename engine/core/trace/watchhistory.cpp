#include "watchhistory.h"

#include <cmath>

namespace tickwork {

namespace {

template <typename Stretches>
auto firstReaching(Stretches& stretches, std::int64_t tick)
{
    return std::partition_point(stretches.begin(), stretches.end(), [&](const auto& each) { return each.last < tick; });
}

void addToCurve(std::vector<WatchHistory::Extremes>& stretches, std::int64_t tick, std::int64_t length, double value)
{
    if (stretches.size() == WatchHistory::mostStretches) {
        const auto middle = stretches.begin() + WatchHistory::mostStretches / 2;
        tick >= middle->first ? stretches.erase(stretches.begin(), middle) : stretches.erase(middle, stretches.end());
    }
    const bool isNewest = stretches.empty() || stretches.back().last < tick;
    auto place = isNewest ? stretches.end() : firstReaching(stretches, tick);
    const bool isKnown = place != stretches.end() && place->first <= tick;
    const bool extendsLast = !isKnown && place != stretches.begin() && tick - std::prev(place)->first < length;
    if (!isKnown && !extendsLast) {
        stretches.insert(place, {tick, tick, value, value});
        return;
    }
    WatchHistory::Extremes& stretch = isKnown ? *place : *std::prev(place);
    // A message in a pause gives one tick a new value.
    if (isKnown && stretch.first == stretch.last)
        stretch.least = stretch.greatest = value;
    stretch = {stretch.first, std::max(stretch.last, tick), std::min(stretch.least, value),
               std::max(stretch.greatest, value)};
}

} // namespace

void WatchHistory::add(std::span<const WatchedValue> values, std::int64_t tick, double ups, bool isSample)
{
    const auto length = static_cast<std::int64_t>(std::ceil(ups / stretchesPerSecond));
    for (const WatchedValue& value : values) {
        const std::optional<std::uint32_t> index = m_names.add(value.name);
        if (!index)
            continue;
        if (*index == m_curves.size())
            m_curves.emplace_back().stretches.reserve(mostStretches);
        Curve& curve = m_curves[*index];
        curve.isSampled = curve.isSampled || isSample;
        if (std::isfinite(value.value))
            addToCurve(curve.stretches, tick, length, value.value);
    }
}

void WatchHistory::cutAfter(std::int64_t tick)
{
    for (Curve& curve : m_curves)
        curve.stretches.erase(firstReaching(curve.stretches, tick + 1), curve.stretches.end());
}

WatchHistory::Curve WatchHistory::curve(std::string_view name, std::int64_t first, std::int64_t last) const
{
    const std::optional<std::uint32_t> index = m_names.find(name);
    if (!index)
        return {};
    const Curve& all = m_curves[*index];
    const auto begin = firstReaching(all.stretches, first);
    const auto end = std::partition_point(begin, all.stretches.end(), [&](auto& each) { return each.first <= last; });
    return {{begin, end}, all.isSampled};
}

} // namespace tickwork

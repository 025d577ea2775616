#include "plotcontent.h"

namespace tickwork {

namespace {

/// A line may be squeezed to this share of its lane's height.
constexpr double leastShare = 1.0 / 3;

bool goesInto(const PlotContent::Lane& lane, const PlotContent::Line& line)
{
    Extremes all = line.overall;
    for (const PlotContent::Line& other : lane)
        all.add(other.overall);
    const auto fits = [&](const PlotContent::Line& each) {
        const double own = each.overall.greatest - each.overall.least;
        // A constant, such as a set point, is flat on any scale.
        return each.overall.hasFinite() && (own == 0 || own >= (all.greatest - all.least) * leastShare);
    };
    const auto varies = [](const PlotContent::Line& each) { return each.overall.greatest > each.overall.least; };
    return lane.front().unit == line.unit && fits(line) && std::all_of(lane.begin(), lane.end(), fits) &&
           (varies(line) || std::any_of(lane.begin(), lane.end(), varies));
}

} // namespace

std::vector<PlotContent::Lane> PlotContent::intoLanes(std::vector<Line> lines)
{
    std::vector<Lane> lanes;
    for (Line& line : lines) {
        const auto lane =
            std::find_if(lanes.begin(), lanes.end(), [&](const Lane& each) { return goesInto(each, line); });
        (lane == lanes.end() ? lanes.emplace_back() : *lane).push_back(std::move(line));
    }
    return lanes;
}

} // namespace tickwork

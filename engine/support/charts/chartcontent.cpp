#include "chartcontent.h"

#include <array>

namespace tickwork {

unsigned ChartContent::colorOf(std::size_t layer, bool onDark)
{
    constexpr std::array<unsigned, 6> light{0x0b69b0, 0xb86e00, 0x00805c, 0x9c3f9e, 0x555b63, 0x7d7a00};
    constexpr std::array<unsigned, 6> dark{0x5ab4f0, 0xf2b447, 0x4cc9a0, 0xdb8fdd, 0xc2c7ce, 0xd6d95a};
    return (onDark ? dark : light).at(layer % light.size());
}

std::optional<Range> ChartContent::visibleValues() const
{
    std::optional<Range> all;
    for (const Layer& layer : layers) {
        const std::size_t first = layer.series->indexAt(x.range.low);
        const std::size_t last = layer.series->indexAt(std::nextafter(x.range.high, INFINITY));
        if (first >= last)
            continue;
        const Range own = layer.series->extremes(first, last);
        all = Range{std::min(own.low, all.value_or(own).low), std::max(own.high, all.value_or(own).high)};
    }
    return all;
}

Range ChartContent::yRange() const
{
    Range y = visibleValues().value_or(Range{});
    if (level)
        y.high = std::max(y.high, level->value * 1.4);
    return {y.low < 0 ? -ChartAxis::roundUp(-y.low) : 0, ChartAxis::roundUp(y.high * 1.1)};
}

} // namespace tickwork

#include "series.h"

#include <cmath>

namespace tickwork {

namespace {
constexpr std::size_t blockBits = 3;
constexpr std::size_t blockLength = 1 << blockBits;
} // namespace

void Series::add(double x, double y)
{
    if (!std::isfinite(y))
        return;
    m_x.push_back(x);
    m_y.push_back(y);
    for (std::size_t level = 0, length = blockLength; size() % length == 0; ++level, length *= blockLength) {
        const Range block = extremes(size() - length, size());
        if (level == m_levels.size())
            m_levels.emplace_back();
        m_levels[level].push_back(block);
    }
}

std::size_t Series::indexAt(double x) const
{
    return static_cast<std::size_t>(std::lower_bound(m_x.begin(), m_x.end(), x) - m_x.begin());
}

Range Series::extremes(std::size_t first, std::size_t last) const
{
    Range all{m_y[first], m_y[first]};
    while (first < last) {
        Range block{m_y[first], m_y[first]};
        std::size_t length = 1;
        for (const std::vector<Range>& level : m_levels) {
            const std::size_t longer = length * blockLength;
            if (first % longer != 0 || first + longer > last || first / longer >= level.size())
                break;
            length = longer;
            block = level[first / longer];
        }
        all = {std::min(all.low, block.low), std::max(all.high, block.high)};
        first += length;
    }
    return all;
}

std::vector<QPolygonF> Series::outline(const Plot& plot) const
{
    std::vector<QPolygonF> pieces;
    auto gap = m_gaps.begin();
    const std::size_t end = std::min(indexAt(plot.valueAtX(plot.area().right())) + 1, size());
    for (std::size_t i = std::max<std::size_t>(indexAt(plot.valueAtX(plot.area().left())), 1) - 1; i < end;) {
        if (pieces.empty() || (gap != m_gaps.end() && *gap <= i))
            pieces.emplace_back();
        gap = std::upper_bound(gap, m_gaps.end(), i);
        QPolygonF& points = pieces.back();
        const double column = std::floor(plot.xOf(m_x[i]));
        const std::size_t next = std::clamp(indexAt(plot.valueAtX(column + 1)), i + 1, end);
        const Range values = extremes(i, next);
        points << QPointF(column, plot.yOf(values.high));
        if (next > i + 1)
            points << QPointF(column, plot.yOf(values.low));
        i = next;
    }
    return pieces;
}

} // namespace tickwork

#include "series.h"

#include <algorithm>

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
    m_sums.push_back(m_sums.back() + y);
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

std::vector<Series::Column> Series::denseColumns(Range x, int count) const
{
    std::vector<Column> columns;
    const std::size_t start = indexAt(x.low);
    std::size_t first = start;
    for (int column = 0; column < count; ++column) {
        const std::size_t last = indexAt(x.low + x.length() * (column + 1) / count);
        if (last > first)
            columns.push_back({x.low + x.length() * (column + 0.5) / count, extremes(first, last),
                               (m_sums[last] - m_sums[first]) / static_cast<double>(last - first)});
        first = last;
    }
    return first - start > 2 * columns.size() ? columns : std::vector<Column>();
}

} // namespace tickwork

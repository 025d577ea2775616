#include "valuecurve.h"

namespace tickwork {

namespace {

/// Samples that lie further apart are not joined.
constexpr std::int64_t longestSampleGap = 4096;
/// Buckets that are narrower than this many pieces are drawn well enough without a scan.
constexpr std::int64_t leastCoarsePieces = 4;

class CurveMaker {
public:
    CurveMaker(ValueLog& log, std::string_view label, TickRange ticks, std::int64_t step)
        : m_log(log), m_label(label), m_ticks(ticks), m_step(step)
    {
    }

    ValueCurve make();

private:
    /// What the exact values tell of a piece.
    struct Exact {
        Extremes values;
        std::int64_t unknown = 0;
    };

    Exact readExact(std::int64_t first, std::int64_t last);
    void add(std::int64_t first, std::int64_t last, const Extremes& values, bool isComplete, bool isCoarse);

    ValueLog& m_log;
    const std::string_view m_label;
    const TickRange m_ticks;
    const std::int64_t m_step;
    const bool m_isFromScene = m_log.series(m_label).value_or(ValueLog::Series{}).isFromScene;
    ValueCurve m_curve;
    bool m_isBroken = true;
    ValueLog::Cells m_cells;
    std::int64_t m_chunk = -1;
    bool m_hasChunk = false;
};

CurveMaker::Exact CurveMaker::readExact(std::int64_t first, std::int64_t last)
{
    Exact exact;
    while (first <= last) {
        if (const std::int64_t chunk = first / ValueLog::chunkTicks; std::exchange(m_chunk, chunk) != chunk)
            m_hasChunk = m_log.read(m_label, chunk, m_cells);
        const std::int64_t count = std::min(last + 1, (m_chunk + 1) * ValueLog::chunkTicks) - first;
        const auto cells = std::span(m_cells).subspan(static_cast<std::size_t>(first % ValueLog::chunkTicks),
                                                      m_hasChunk ? static_cast<std::size_t>(count) : 0);
        exact.unknown += count - std::ssize(cells);
        // With no call in its life this stays in registers, which makes the loop several times as fast.
        Extremes values;
        for (const ValueCell cell : cells) {
            if (cell.hasValue())
                values.add(cell.value());
            else if (!cell.isKnown())
                ++exact.unknown;
        }
        exact.values.add(values);
        first += count;
    }
    return exact;
}

void CurveMaker::add(std::int64_t first, std::int64_t last, const Extremes& values, bool isComplete, bool isCoarse)
{
    if (values.isEmpty()) {
        m_isBroken =
            m_isBroken || isComplete || !m_isFromScene || first - m_curve.pieces.back().last > longestSampleGap;
        return;
    }
    m_curve.pieces.push_back({first, last, values, !m_isBroken, isCoarse});
    m_isBroken = !values.hasFinite();
}

ValueCurve CurveMaker::make()
{
    const std::int64_t bucket = m_log.bucketTicks();
    const std::int64_t completeUntil = m_log.completeUntil(m_label);
    const std::int64_t start = m_ticks.first / m_step * m_step;
    const std::vector<Extremes> summary = m_log.extremes(m_label, start, m_step, (m_ticks.last - start) / m_step + 1);
    m_curve.pieces.reserve(summary.size());
    for (std::size_t i = 0; i < summary.size(); ++i) {
        const std::int64_t begin = start + static_cast<std::int64_t>(i) * m_step;
        const std::int64_t first = std::max<std::int64_t>(begin, 1);
        const std::int64_t last = std::min(begin + m_step - 1, m_ticks.last);
        const bool isSummed = last <= completeUntil;
        bool isComplete = isSummed;
        if (m_step >= bucket || (isSummed && summary[i].isEmpty())) {
            add(first, last, summary[i], isComplete, false);
        } else if (const Exact exact = readExact(first, last); exact.unknown == 0 || (!isSummed && m_hasChunk)) {
            isComplete = exact.unknown == 0;
            add(first, last, exact.values, isComplete, false);
        } else {
            const bool isCoarse = m_step * leastCoarsePieces <= bucket;
            m_curve.isIncomplete = m_curve.isIncomplete || isCoarse;
            add(first, last, summary[i], isComplete, isCoarse);
        }
        m_curve.isIncomplete = m_curve.isIncomplete || !isComplete;
        m_curve.isSampled = m_curve.isSampled || (!isComplete && m_isFromScene && !summary[i].isEmpty());
    }
    return std::move(m_curve);
}

} // namespace

ValueCurve ValueCurve::of(ValueLog& log, std::string_view label, TickRange ticks, double ticksPerPixel)
{
    ticks.first = std::max<std::int64_t>(ticks.first, 1);
    if (ticks.last < ticks.first)
        return {};
    const std::uint64_t step = std::bit_floor(static_cast<std::uint64_t>(std::max(ticksPerPixel, 1.0)));
    return CurveMaker(log, label, ticks, static_cast<std::int64_t>(step)).make();
}

} // namespace tickwork

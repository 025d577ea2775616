#include "valuesearch.h"

namespace tickwork {

namespace {

constexpr std::int64_t chunkTicks = ValueLog::chunkTicks;
/// Comparing this many takes about a millisecond.
constexpr std::size_t chunksAtOnce = 256;

std::int64_t endOfChunk(std::int64_t tick)
{
    return (tick / chunkTicks + 1) * chunkTicks - 1;
}

ValueCell cellAt(const ValueLog::Cells& cells, std::int64_t tick)
{
    return cells[static_cast<std::size_t>(tick % chunkTicks)];
}

bool isRuledOut(const ValueLog& log, const std::string& label, const ValueCondition& condition, TickRange ticks)
{
    // Asked first, since a scan may be adding to it.
    if (ticks.last > log.completeUntil(label))
        return false;
    const Extremes values = log.extremes(label, ticks.first, ticks.last - ticks.first + 1, 1).front();
    return !values.hasNonFinite && !(values.hasFinite() && condition.mayHoldBetween(values.least, values.greatest));
}

/// The first of these ticks, all of one chunk, at which the two differ. `isSure` is cleared unless each was compared.
std::optional<PartingSearch::Parting> partingIn(ValueLog& one, ValueLog& other, const std::string& label,
                                                TickRange ticks, bool& isSure)
{
    ValueLog::Cells first;
    ValueLog::Cells second;
    bool isExact =
        one.read(label, ticks.first / chunkTicks, first) && other.read(label, ticks.first / chunkTicks, second);
    for (std::int64_t tick = ticks.first; isExact && tick <= ticks.last; ++tick) {
        isExact = cellAt(first, tick).isKnown() && cellAt(second, tick).isKnown();
        if (isExact && cellAt(first, tick) != cellAt(second, tick))
            return {{tick, true}};
    }
    if (isExact)
        return std::nullopt;
    isSure = false;

    // Samples can be compared where both have one, and summaries where both are complete.
    for (std::int64_t tick = ticks.first; tick <= ticks.last; ++tick) {
        if (cellAt(first, tick).isKnown() && cellAt(second, tick).isKnown() &&
            cellAt(first, tick) != cellAt(second, tick))
            return {{tick, false}};
    }
    const std::int64_t bucket = std::max(one.bucketTicks(), other.bucketTicks());
    const std::int64_t complete = std::min(one.completeUntil(label), other.completeUntil(label));
    for (std::int64_t start = ticks.first / bucket * bucket; start + bucket - 1 <= std::min(ticks.last, complete);
         start += bucket) {
        if (one.extremes(label, start, bucket, 1) != other.extremes(label, start, bucket, 1))
            return {{std::max(start, ticks.first), false}};
    }
    return std::nullopt;
}

} // namespace

std::vector<std::string> labelsFor(const ValueCondition& condition, const ValueLog& log)
{
    std::vector<std::string> labels{condition.name};
    for (const ValueLog::Series& series : log.series()) {
        if (series.name == condition.name && series.label != condition.name)
            labels.push_back(series.label);
    }
    return labels;
}

SearchStop findInLog(ValueLog& log, const ValueCondition& condition, bool holds, TickRange ticks)
{
    const std::vector<std::string> labels = labelsFor(condition, log);
    std::vector<ValueLog::Cells> columns;
    for (std::int64_t tick = std::max<std::int64_t>(ticks.first, 1); tick <= ticks.last;) {
        const std::int64_t last = std::min(endOfChunk(tick), ticks.last);
        columns.clear();
        for (const std::string& label : labels) {
            if (!isRuledOut(log, label, condition, {tick, last}))
                log.read(label, tick / chunkTicks, columns.emplace_back());
        }
        if (holds && columns.empty())
            tick = last + 1;
        for (; tick <= last; ++tick) {
            bool isKnown = true;
            bool holdsHere = false;
            for (const ValueLog::Cells& column : columns) {
                const ValueCell cell = cellAt(column, tick);
                isKnown = isKnown && cell.isKnown();
                holdsHere = holdsHere || (cell.hasValue() && condition.holdsFor(cell.value()));
            }
            if (!isKnown && !holdsHere)
                return {SearchStop::Reason::NotKnown, tick};
            if (holdsHere == holds)
                return {SearchStop::Reason::Found, tick};
        }
    }
    return {SearchStop::Reason::End, ticks.last};
}

std::optional<PartingSearch::Parting> PartingSearch::advance(ValueLog& one, ValueLog& other,
                                                             const std::vector<std::string>& labels)
{
    std::vector<std::string> shared;
    std::copy_if(labels.begin(), labels.end(), std::back_inserter(shared),
                 [&](const std::string& label) { return one.series(label) && other.series(label); });
    const std::int64_t end = shared.empty() ? 0 : std::min(one.lastTick(), other.lastTick());
    for (std::size_t compared = 0; !m_parting && m_sameUntil < end && compared < chunksAtOnce;
         compared += shared.size()) {
        const bool wasSure = m_isSure;
        const TickRange ticks{m_sameUntil + 1, std::min(endOfChunk(m_sameUntil + 1), end)};
        for (const std::string& label : shared) {
            const std::optional<Parting> parting = partingIn(one, other, label, ticks, m_isSure);
            if (parting && (!m_parting || parting->tick < m_parting->tick))
                m_parting = {parting->tick, parting->isExact && wasSure};
        }
        m_sameUntil = m_parting ? m_parting->tick - 1 : ticks.last;
    }
    m_isBehind = !m_parting && m_sameUntil < end;
    return m_parting;
}

} // namespace tickwork

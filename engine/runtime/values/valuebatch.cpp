#include "valuebatch.h"

namespace tickwork {

namespace {
constexpr std::size_t mostRows = 1024;
constexpr std::size_t usualCells = 8192;
} // namespace

ValueBatch::ValueBatch()
{
    anchors.reserve(4);
    rows.reserve(mostRows);
    cells.reserve(usualCells + ValueLabels::most);
}

bool ValueBatch::isFull() const
{
    return rows.size() >= mostRows || cells.size() >= usualCells;
}

void ValueBatch::clear()
{
    newSeries.clear();
    anchors.clear();
    rows.clear();
    cells.clear();
    lacksSeries = false;
}

void ValueEncoder::add(ValueBatch& batch, const GameSession& session, const Scene* scene)
{
    const std::int64_t anchor = session.lastRateChange();
    if (batch.anchors.empty() || batch.anchors.back().tick != anchor)
        batch.anchors.push_back(
            {anchor, session.time() - session.rate().timeOf(session.tick() - anchor), session.rate()});

    const std::span<const WatchedValue> values = scene ? scene->watched() : session.watched();
    const std::size_t fromScene = values.size() - session.watched().size();
    m_labels.beginTick(scene != nullptr);
    for (std::size_t i = 0; i < values.size(); ++i) {
        const std::optional<std::uint32_t> series = m_labels.next(values[i].name, i < fromScene);
        for (; m_announced < m_labels.labels().size(); ++m_announced)
            batch.newSeries.push_back({m_labels.labels()[m_announced], values[i].name, values[i].unit, i < fromScene});
        if (series)
            batch.cells.push_back({*series, i < fromScene, values[i].value});
        else
            batch.lacksSeries = true;
    }
    batch.rows.push_back({session.tick(), static_cast<std::uint32_t>(batch.cells.size()), scene != nullptr});
}

} // namespace tickwork

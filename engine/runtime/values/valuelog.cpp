#include "valuelog.h"

#include "usererror.h"

#include <cstring>

namespace tickwork {

namespace {

/// Drawing the whole run reads every bucket, so this bounds its cost.
constexpr std::size_t mostBuckets = 65'536;

std::size_t placeInChunk(std::int64_t tick)
{
    return static_cast<std::size_t>(tick % ValueLog::chunkTicks);
}

/// A full cache gives up an eighth at a time, so that the search for the oldest is seldom made.
std::size_t chunksAfterEviction(const ValueLog::Limits& limits)
{
    return limits.chunkBytes / sizeof(ValueLog::Cells) * 7 / 8;
}

} // namespace

void ValueLog::Coverage::add(std::int64_t tick)
{
    if (tick == until + 1)
        until = beyond.first <= tick + 1 ? std::max(tick, beyond.last) : tick;
    else if (tick > beyond.last)
        beyond = {tick == beyond.last + 1 ? beyond.first : tick, tick};
}

ValueLog::ValueLog(bool keepsAll, Limits limits)
    : m_limits(limits), m_file(keepsAll ? std::make_unique<ByteStore>() : nullptr)
{
}

const ValueLog::Column* ValueLog::find(std::string_view label) const
{
    const auto number = m_numbers.find(label);
    return number == m_numbers.end() ? nullptr : &m_columns[number->second];
}

ValueLog::Column* ValueLog::find(std::string_view label)
{
    const auto number = m_numbers.find(label);
    return number == m_numbers.end() ? nullptr : &m_columns[number->second];
}

std::optional<std::size_t> ValueLog::numberOf(const SeriesInfo& info)
{
    if (const auto known = m_numbers.find(info.label); known != m_numbers.end())
        return known->second;
    if (m_columns.size() == ValueLabels::most) {
        m_lacksSeries = true;
        return std::nullopt;
    }
    m_columns.push_back({{info}});
    return m_numbers[info.label] = m_columns.size() - 1;
}

void ValueLog::setFirstRate(Rate rate)
{
    const std::lock_guard lock(m_mutex);
    m_anchors.insert_or_assign(0, TickAnchor{0, {}, rate});
}

void ValueLog::add(const ValueBatch& batch, Feed& feed)
{
    const std::lock_guard lock(m_mutex);
    m_lacksSeries = m_lacksSeries || batch.lacksSeries;
    for (const SeriesInfo& info : batch.newSeries)
        feed.series.push_back(numberOf(info));
    for (const TickAnchor& anchor : batch.anchors)
        m_anchors.insert_or_assign(anchor.tick, anchor);
    for (const ValueBatch::Row& row : batch.rows)
        m_lastTick = std::max(m_lastTick, row.tick);
    widenBuckets();

    std::vector<Cells*> chunks(m_columns.size());
    std::int64_t chunk = -1;
    std::uint32_t end = 0;
    for (const ValueBatch::Row& row : batch.rows) {
        const std::uint32_t begin = std::exchange(end, row.end);
        // Such a tick is all there, but may be in the file.
        if (m_file && row.tick <= m_lastPlayedTick)
            continue;
        if (std::exchange(chunk, row.tick / chunkTicks) != row.tick / chunkTicks) {
            evict();
            for (std::size_t i = 0; i < chunks.size(); ++i)
                chunks[i] = useForWriting(m_columns[i], chunk, feed);
        }
        addRow(row, std::span(batch.cells).subspan(begin, end - begin), feed, chunks);
    }
}

void ValueLog::addRow(const ValueBatch::Row& row, std::span<const ValueBatch::Cell> cells, const Feed& feed,
                      std::span<Cells* const> chunks)
{
    const std::size_t place = placeInChunk(row.tick);
    const auto bucket = static_cast<std::size_t>(row.tick >> m_bucketBits);
    std::size_t given = 0;
    for (const ValueBatch::Cell& cell : cells) {
        const std::optional<std::size_t> number = feed.series[cell.series];
        if (!number)
            continue;
        ++given;
        Column& column = m_columns[*number];
        column.series.isFromScene = column.series.isFromScene || cell.isFromScene;
        column.firstTick = std::min(column.firstTick, row.tick);
        if (chunks[*number]) {
            // If the game does not repeat itself, what it did first stands.
            ValueCell& held = (*chunks[*number])[place];
            if (held.hasValue())
                continue;
            held = ValueCell(cell.value);
        }
        if (row.tick > completeUntil(&column)) {
            column.summary[bucket].add(cell.value);
            column.series.overall.add(cell.value);
        }
    }
    for (std::size_t i = 0; given < chunks.size() && i < chunks.size(); ++i) {
        if (chunks[i] && !(*chunks[i])[place].isKnown() && (row.hasScene || !m_columns[i].series.isFromScene))
            (*chunks[i])[place] = ValueCell::notWatched();
    }
    m_ticks.add(row.tick);
    if (row.hasScene)
        m_scenes.add(row.tick);
    if (!feed.wanted)
        m_lastPlayedTick = std::max(m_lastPlayedTick, row.tick);
}

void ValueLog::widenBuckets()
{
    const std::size_t room = m_limits.summaryBytes / sizeof(Extremes) / std::max<std::size_t>(m_columns.size(), 1);
    const auto buckets = [this] { return static_cast<std::size_t>(m_lastTick >> m_bucketBits) + 1; };
    for (; buckets() > std::clamp<std::size_t>(room, 1, mostBuckets); ++m_bucketBits) {
        for (Column& column : m_columns) {
            std::vector<Extremes> wider((column.summary.size() + 1) / 2);
            for (std::size_t i = 0; i < column.summary.size(); ++i)
                wider[i / 2].add(column.summary[i]);
            column.summary = std::move(wider);
        }
    }
    for (Column& column : m_columns)
        column.summary.resize(buckets());
}

ValueLog::Cells* ValueLog::use(Column& column, std::int64_t chunk)
{
    const auto found = column.chunks.find(chunk);
    if (found == column.chunks.end())
        return nullptr;
    Chunk& held = found->second;
    if (!held.cells) {
        try {
            const std::string bytes = m_file->read(held.fileOffset.value(), sizeof(Cells));
            held.cells = std::make_unique<Cells>();
            std::memcpy(held.cells->data(), bytes.data(), sizeof(Cells));
            ++m_chunksInMemory;
        } catch (const UserError&) {
            // Its cells are then not known, which each reader sees.
            column.chunks.erase(found);
            return nullptr;
        }
    }
    held.lastUse = ++m_uses;
    return held.cells.get();
}

ValueLog::Cells* ValueLog::useForWriting(Column& column, std::int64_t chunk, const Feed& feed)
{
    if (!use(column, chunk)) {
        const std::optional<Selection>& wanted = feed.wanted;
        const bool isWanted =
            !wanted || (chunk >= wanted->ticks.first / chunkTicks && chunk <= wanted->ticks.last / chunkTicks &&
                        std::count(wanted->labels.begin(), wanted->labels.end(), column.series.label));
        if (!isWanted && m_chunksInMemory >= chunksAfterEviction(m_limits))
            return nullptr;
        column.chunks[chunk] = {std::make_unique<Cells>(), {}, ++m_uses};
        ++m_chunksInMemory;
    }
    Chunk& held = column.chunks[chunk];
    held.fileOffset.reset();
    return held.cells.get();
}

void ValueLog::evict()
{
    if (m_chunksInMemory * sizeof(Cells) <= m_limits.chunkBytes)
        return;
    struct Held {
        Column* column;
        std::map<std::int64_t, Chunk>::iterator chunk;
    };
    std::vector<Held> all;
    all.reserve(m_chunksInMemory);
    for (Column& column : m_columns) {
        for (auto chunk = column.chunks.begin(); chunk != column.chunks.end(); ++chunk) {
            if (chunk->second.cells)
                all.push_back({&column, chunk});
        }
    }
    m_chunksInMemory = chunksAfterEviction(m_limits);
    const auto kept = all.end() - static_cast<std::ptrdiff_t>(m_chunksInMemory);
    std::nth_element(all.begin(), kept, all.end(),
                     [](const Held& a, const Held& b) { return a.chunk->second.lastUse < b.chunk->second.lastUse; });
    for (const Held& old : std::span(all.begin(), kept)) {
        Chunk& chunk = old.chunk->second;
        if (!m_file) {
            old.column->chunks.erase(old.chunk);
            continue;
        }
        if (!chunk.fileOffset)
            chunk.fileOffset = m_file->append({reinterpret_cast<const char*>(chunk.cells->data()), sizeof(Cells)});
        chunk.cells.reset();
        m_file->spool();
    }
}

std::shared_ptr<ValueLog> ValueLog::cutAfter(std::int64_t tick)
{
    const std::lock_guard lock(m_mutex);
    auto rest = std::make_shared<ValueLog>(false, m_limits);
    rest->m_numbers = m_numbers;
    rest->m_anchors = m_anchors;
    rest->m_ticks = m_ticks;
    rest->m_scenes = m_scenes;
    rest->m_lastTick = m_lastTick;
    rest->m_bucketBits = m_bucketBits;
    rest->m_uses = m_uses;
    m_anchors.erase(m_anchors.lower_bound(std::max<std::int64_t>(tick, 1)), m_anchors.end());
    m_lastPlayedTick = std::min(m_lastPlayedTick, tick);
    tick = std::min(tick, m_lastTick);

    bool isSummaryWhole = true;
    for (Column& column : m_columns) {
        Column& later = rest->m_columns.emplace_back(Column{column.series, column.firstTick, column.summary});
        isSummaryWhole = cutColumn(column, later, tick) && isSummaryWhole;
        rest->m_chunksInMemory += later.chunks.size();
    }
    const std::int64_t whole =
        isSummaryWhole ? tick : std::max<std::int64_t>((tick >> m_bucketBits << m_bucketBits) - 1, 0);
    m_ticks = {std::min(m_ticks.until, whole)};
    m_scenes = {std::min(m_scenes.until, whole)};
    m_lastTick = tick;
    return rest;
}

bool ValueLog::cutColumn(Column& column, Column& rest, std::int64_t tick)
{
    if (Cells* cells = use(column, tick / chunkTicks)) {
        rest.chunks[tick / chunkTicks] = {std::make_unique<Cells>(*cells)};
        std::fill(cells->begin() + tick % chunkTicks + 1, cells->end(), ValueCell());
        column.chunks[tick / chunkTicks].fileOffset.reset();
    }
    for (auto later = column.chunks.upper_bound(tick / chunkTicks); later != column.chunks.end();) {
        if (later->second.cells) {
            rest.chunks[later->first] = {std::move(later->second.cells), {}, later->second.lastUse};
            --m_chunksInMemory;
        }
        later = column.chunks.erase(later);
    }

    column.summary.resize(static_cast<std::size_t>(tick >> m_bucketBits) + 1);
    column.summary.back() = {};
    bool isWhole = true;
    for (std::int64_t next = tick >> m_bucketBits << m_bucketBits; next <= tick;) {
        const Cells* cells = use(column, next / chunkTicks);
        for (const std::int64_t end = std::min(tick + 1, (next / chunkTicks + 1) * chunkTicks); next < end; ++next) {
            const ValueCell cell = cellAt(&column, cells, next);
            if (cell.hasValue())
                column.summary.back().add(cell.value());
            isWhole = isWhole && (cell.isKnown() || next > completeUntil(&column));
        }
    }
    column.series.overall = {};
    for (const Extremes& bucket : column.summary)
        column.series.overall.add(bucket);
    return isWhole;
}

std::vector<ValueLog::Series> ValueLog::series() const
{
    const std::lock_guard lock(m_mutex);
    std::vector<Series> all;
    all.reserve(m_columns.size());
    for (const Column& column : m_columns)
        all.push_back(column.series);
    return all;
}

std::optional<ValueLog::Series> ValueLog::series(std::string_view label) const
{
    const std::lock_guard lock(m_mutex);
    const Column* column = find(label);
    return column ? std::optional(column->series) : std::nullopt;
}

bool ValueLog::lacksSeries() const
{
    const std::lock_guard lock(m_mutex);
    return m_lacksSeries;
}

std::int64_t ValueLog::lastTick() const
{
    const std::lock_guard lock(m_mutex);
    return m_lastTick;
}

std::int64_t ValueLog::lastPlayedTick() const
{
    const std::lock_guard lock(m_mutex);
    return m_lastPlayedTick;
}

/// A series that has not come may be in any scene that has not.
std::int64_t ValueLog::completeUntil(const Column* column) const
{
    return !column || column->series.isFromScene ? m_scenes.until : m_ticks.until;
}

std::int64_t ValueLog::completeUntil(std::string_view label) const
{
    const std::lock_guard lock(m_mutex);
    return completeUntil(find(label));
}

std::int64_t ValueLog::bucketTicks() const
{
    const std::lock_guard lock(m_mutex);
    return std::int64_t{1} << m_bucketBits;
}

Nanos ValueLog::timeOf(std::int64_t tick) const
{
    const std::lock_guard lock(m_mutex);
    const auto later = m_anchors.lower_bound(tick);
    if (later == m_anchors.begin())
        return {};
    const TickAnchor& anchor = std::prev(later)->second;
    return anchor.time + anchor.rate.timeOf(tick - anchor.tick);
}

std::size_t ValueLog::bytesInMemory() const
{
    const std::lock_guard lock(m_mutex);
    std::size_t bytes = 0;
    for (const Column& column : m_columns) {
        bytes += column.summary.size() * sizeof(Extremes);
        for (const auto& [number, chunk] : column.chunks)
            bytes += chunk.cells ? sizeof(Cells) : 0;
    }
    return bytes;
}

ValueCell ValueLog::cellAt(const Column* column, const Cells* cells, std::int64_t tick) const
{
    if (tick <= completeUntil(column) && (!column || tick < column->firstTick))
        return ValueCell::notWatched();
    return cells ? (*cells)[placeInChunk(tick)] : ValueCell();
}

bool ValueLog::read(std::string_view label, std::int64_t chunk, Cells& cells)
{
    const std::lock_guard lock(m_mutex);
    evict();
    Column* column = find(label);
    const Cells* held = column ? use(*column, chunk) : nullptr;
    const std::int64_t first = chunk * chunkTicks;
    if (!held && !cellAt(column, nullptr, first).isKnown())
        return false;
    cells = held ? *held : Cells();
    for (std::int64_t tick = first; tick < first + chunkTicks && cellAt(column, nullptr, tick).isKnown(); ++tick)
        cells[placeInChunk(tick)] = ValueCell::notWatched();
    return true;
}

ValueCell ValueLog::read(std::string_view label, std::int64_t tick)
{
    const std::lock_guard lock(m_mutex);
    evict();
    Column* column = find(label);
    return cellAt(column, column ? use(*column, tick / chunkTicks) : nullptr, tick);
}

std::vector<Extremes> ValueLog::extremes(std::string_view label, std::int64_t first, std::int64_t ticks,
                                         std::int64_t count) const
{
    const std::lock_guard lock(m_mutex);
    std::vector<Extremes> all(static_cast<std::size_t>(count));
    const Column* column = find(label);
    if (!column)
        return all;
    for (Extremes& stretch : all) {
        const std::int64_t end = std::min(((first + ticks - 1) >> m_bucketBits) + 1, std::ssize(column->summary));
        for (std::int64_t bucket = first >> m_bucketBits; bucket < end; ++bucket)
            stretch.add(column->summary[static_cast<std::size_t>(bucket)]);
        first += ticks;
    }
    return all;
}

} // namespace tickwork

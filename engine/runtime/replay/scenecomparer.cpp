#include "scenecomparer.h"

#include "scenehash.h"

namespace tickwork {

namespace {

bool isHash(const ReplayFormat::Entry& entry)
{
    return std::holds_alternative<std::uint32_t>(entry.what);
}

} // namespace

const Recording::HashSource* SceneComparer::sourceAt(std::int64_t tick) const
{
    const auto later = std::partition_point(m_sources.begin(), m_sources.end(),
                                            [tick](const auto& source) { return source.firstTick <= tick; });
    return later == m_sources.begin() ? nullptr : &*std::prev(later);
}

const BuildIdentity* SceneComparer::buildAt(std::int64_t tick) const
{
    const Recording::HashSource* source = sourceAt(tick);
    return source ? &source->build : nullptr;
}

std::uint32_t SceneComparer::hash(std::int64_t tick, const Scene& scene)
{
    const Recording::HashSource* source = sourceAt(tick);
    if (std::exchange(m_source, source) != source && source) {
        m_hasher = {};
        for (const Recording::HashSource::Name& name : source->names)
            m_hasher.addName(name.text);
        m_isWatched.assign(source->names.size(), false);
    }
    return source ? m_hasher.hash(tick, scene) : static_cast<std::uint32_t>(hashScene(scene));
}

std::uint32_t SceneComparer::compare(RecordingReader& reader, std::int64_t tick, const Scene& scene)
{
    const std::uint32_t present = hash(tick, scene);
    const std::optional<std::uint32_t> recorded = reader.hashAt(tick);
    if (!recorded)
        return present;
    if (m_source)
        noteNames();
    const ReplayFormat::Chunk& chunk = reader.chunkAt(tick);
    if (chunk.from != m_pending.chunkFrom || tick <= m_pending.lastTick)
        m_pending = {chunk.from};
    m_pending.lastTick = tick;
    ++m_pending.compared;

    const bool hasSubstance = !m_source || !m_hasher.wasBlank();
    if (present == *recorded) {
        match(1, tick, hasSubstance);
    } else if (!mayLackValueAt(tick)) {
        differ(m_pending.mismatches > 0 ? m_pending.first : Difference{m_result.lastMatch, tick});
    } else {
        if (m_pending.mismatches++ == 0)
            m_pending.first = {m_result.lastMatch, tick};
        m_pending.remainder += *recorded - present;
        m_pending.hasSubstance = m_pending.hasSubstance || hasSubstance;
    }
    if (m_pending.mismatches > 0 && tick == std::find_if(chunk.entries.rbegin(), chunk.entries.rend(), isHash)->tick)
        settle(chunk);
    return present;
}

void SceneComparer::noteNames()
{
    for (const TickHasher::Term& term : m_hasher.terms()) {
        if (m_isWatched[term.name])
            continue;
        m_isWatched[term.name] = true;
        if (const auto excused = m_excused.find(m_hasher.names()[term.name]); excused != m_excused.end())
            differ(excused->second);
    }
    for (const std::string_view name : m_hasher.leftOut()) {
        if (m_result.added.size() < TickHasher::mostNames && !m_result.added.contains(name))
            m_result.added.emplace(name);
    }
}

/// Whether the recording had watched a value by then that the game has never watched.
bool SceneComparer::mayLackValueAt(std::int64_t tick) const
{
    for (std::size_t name = 0; m_source && name < m_isWatched.size(); ++name) {
        if (!m_isWatched[name] && m_source->names[name].firstTick <= tick)
            return true;
    }
    return false;
}

void SceneComparer::settle(const ReplayFormat::Chunk& chunk)
{
    if (!mayLackValueAt(m_pending.lastTick))
        return differ(m_pending.first);
    const bool canTell =
        !chunk.termSums.empty() &&
        std::cmp_equal(m_pending.compared, std::count_if(chunk.entries.begin(), chunk.entries.end(), isHash));
    std::uint32_t lacking = 0;
    for (std::size_t name = 0; name < m_isWatched.size(); ++name) {
        if (m_isWatched[name] || m_source->names[name].firstTick > m_pending.lastTick)
            continue;
        const std::uint32_t sum = name < chunk.termSums.size() ? chunk.termSums[name] : 0;
        lacking += sum;
        m_result.removed.insert(m_source->names[name].text);
        // After a seek, the game may have watched a name in ticks that were not compared.
        if (canTell && sum != 0)
            m_excused.emplace(m_source->names[name].text, m_pending.first);
    }
    if (!canTell)
        return;
    if (m_pending.remainder == lacking)
        match(m_pending.mismatches, m_pending.lastTick, m_pending.hasSubstance);
    else
        differ({m_pending.first.lastMatch, m_pending.lastTick});
}

void SceneComparer::match(std::int64_t ticks, std::int64_t last, bool hasSubstance)
{
    m_result.matched += ticks;
    m_result.lastMatch = last;
    m_result.hasSubstance = m_result.hasSubstance || hasSubstance;
}

void SceneComparer::differ(Difference difference)
{
    if (!m_result.difference)
        m_result.difference = difference;
}

} // namespace tickwork

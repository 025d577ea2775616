#include "failuredetector.h"

#include <bit>

namespace tickwork {

namespace {

/// There is a single writer, so no atomic increment is needed.
template <typename Number>
void countOne(std::atomic<Number>& count)
{
    count.store(count.load(std::memory_order_relaxed) + 1, std::memory_order_relaxed);
}

bool hasNan(glm::vec3 point)
{
    return std::isnan(point.x + point.y + point.z);
}

} // namespace

FailureDetector::FailureDetector(SharedState& state, const QStringList& conditions) : m_state(state)
{
    for (const QString& text : conditions)
        m_conditions.emplace_back(text);
}

void FailureDetector::beginTick(std::int64_t tick)
{
    m_state.tick.store(tick, std::memory_order_relaxed);
    countOne(m_state.ticksTried);
}

void FailureDetector::enterCall(const char* call)
{
    m_state.call.set(call ? call : "");
    m_state.message.store(GameSession::presentCall().position.messages, std::memory_order_relaxed);
    countOne(m_state.calls);
}

const Scene& FailureDetector::inspect(const GameSession& session)
{
    session.render(m_scene);
    const SceneInspector::Flaws flaws = m_inspector.inspect(m_scene);
    const auto anyOf = [](const auto& all, auto isBad) { return std::any_of(all.begin(), all.end(), isBad); };
    if (flaws.badInstance || flaws.badCamera ||
        anyOf(m_scene.lines, [](const Line& line) { return hasNan(line.from + line.to); }) ||
        anyOf(m_scene.pointLights, [](const PointLight& light) { return hasNan(light.position); }) ||
        anyOf(m_scene.texts(), [](const Text& text) { return text.place && hasNan(text.place->position); }))
        throw Violation{TaskStatus::NotANumber, {}};
    const bool lacksAName = std::cmp_less(std::popcount(m_state.conditionsSeen.load()), m_conditions.size());
    for (const WatchedValue& value : m_scene.watched()) {
        if (std::isnan(value.value))
            throw Violation{TaskStatus::NotANumber, value.name};
        if (lacksAName)
            listName(value.name);
    }
    checkConditions();
    return m_scene;
}

void FailureDetector::checkConditions()
{
    for (std::size_t i = 0; i < m_conditions.size(); ++i) {
        const ValueCondition::Match match = m_conditions[i].test.match(m_scene.watched());
        if (!match.isWatched)
            continue;
        m_state.conditionsSeen.store(m_state.conditionsSeen | std::uint64_t{1} << i, std::memory_order_relaxed);
        if (match.value)
            throw Violation{TaskStatus::Condition, m_conditions[i].text.toStdString()};
    }
}

void FailureDetector::listName(std::string_view name)
{
    if (const std::size_t known = m_names.names().size(); m_names.add(name) == known)
        m_state.watchedNames.set(m_nameList.append(name).append("\n"));
}

void FailureDetector::compare(ReplayCursor& replay, const Scene& scene)
{
    if (m_state.divergedAt != 0 || !replay.isHashed(replay.tick()))
        return;
    replay.compare(scene);
    if (const std::optional<SceneComparer::Difference>& difference = replay.comparison().difference)
        m_state.divergedAt = difference->tick;
}

} // namespace tickwork

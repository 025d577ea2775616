#include "referee.h"

namespace tickwork {

namespace {

template <std::size_t size>
void put(std::array<char, size>& place, std::string_view text)
{
    place[text.copy(place.data(), size - 1)] = 0;
}

/// Only this process writes it, so this need not be one step.
template <typename Number>
void countOne(std::atomic<Number>& count)
{
    count.store(count.load(std::memory_order_relaxed) + 1, std::memory_order_relaxed);
}

bool hasNan(glm::vec3 point)
{
    return std::isnan(point.x + point.y + point.z);
}

bool isSameName(std::string_view a, std::string_view b)
{
    return a.size() == b.size() && qstrnicmp(a.data(), b.data(), a.size()) == 0;
}

} // namespace

Referee::Referee(Board& board, const QStringList& conditions) : m_board(board)
{
    for (const QString& text : conditions)
        m_conditions.emplace_back(Condition(text).name.toStdString(), Condition(text));
}

void Referee::beginTick(std::int64_t tick)
{
    m_board.tick.store(tick, std::memory_order_relaxed);
    countOne(m_board.ticksTried);
}

void Referee::enterCall(const char* call)
{
    put(m_board.call, call ? call : "");
    m_board.message.store(GameSession::presentCall().position.messages, std::memory_order_relaxed);
    countOne(m_board.calls);
}

const Scene& Referee::judge(const GameSession& session)
{
    session.render(m_scene);
    const SceneInspector::Flaws flaws = m_inspector.inspect(m_scene);
    const auto anyOf = [](const auto& all, auto isBad) { return std::any_of(all.begin(), all.end(), isBad); };
    if (flaws.badInstance || flaws.badCamera ||
        anyOf(m_scene.lines, [](const Line& line) { return hasNan(line.from + line.to); }) ||
        anyOf(m_scene.pointLights, [](const PointLight& light) { return hasNan(light.position); }) ||
        anyOf(m_scene.texts(), [](const Text& text) { return text.place && hasNan(text.place->position); }))
        throw Foul{Fate::NotANumber, {}};
    for (const WatchedValue& value : m_scene.watched()) {
        if (std::isnan(value.value))
            throw Foul{Fate::NotANumber, value.name};
        for (std::size_t i = 0; i < m_conditions.size(); ++i) {
            const auto& [name, condition] = m_conditions[i];
            if (!isSameName(name, value.name))
                continue;
            m_board.conditionsSeen.store(m_board.conditionsSeen | std::uint64_t{1} << i, std::memory_order_relaxed);
            if (condition.holdsFor(value.value))
                throw Foul{Fate::Condition, condition.text.toStdString()};
        }
    }
    return m_scene;
}

void Referee::oversee(const std::function<void()>& play)
{
    const auto end = [this](Fate fate, std::string_view detail) {
        put(m_board.detail, detail);
        m_board.fate = fate;
    };
    try {
        m_board.tick = 0;
        play();
        end(Fate::Passed, {});
    } catch (const Foul& foul) {
        end(foul.fate, foul.detail);
    } catch (const GameError& error) {
        end(Fate::Exception, error.what());
    } catch (const std::exception& error) {
        end(Fate::Unplayable, error.what());
    }
}

} // namespace tickwork

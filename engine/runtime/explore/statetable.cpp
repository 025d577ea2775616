#include "statetable.h"

#include "hasher.h"

namespace tickwork {

namespace {

template <typename T>
std::uint64_t keyOf(T a, T b)
{
    const std::array both{a, b};
    return hashBytes(std::as_bytes(std::span(both)), 0);
}

} // namespace

bool StateTable::measure(Scale& scale, double value) const
{
    value = std::clamp(value, -1e300, 1e300);
    const bool isWhole = scale.isWhole && value == std::floor(value);
    if (value < scale.least || value > scale.greatest || isWhole != scale.isWhole) {
        scale = {std::min(scale.least, value), std::max(scale.greatest, value), 0, isWhole, scale.key};
        scale.step =
            std::exp2(std::ceil(std::log2(std::max((scale.greatest - scale.least) / m_steps, isWhole ? 1 : 1e-9))));
    }
    const std::uint64_t key = keyOf(scale.step, std::floor(value / scale.step) + 0.0);
    return std::exchange(scale.key, key) != key;
}

bool StateTable::enter(std::size_t group, std::uint64_t key, const InputPath& path)
{
    std::vector<State>& states = m_groups[group].states;
    const auto [place, isNew] = m_places.try_emplace(keyOf<std::uint64_t>(key, group), states.size());
    // A group that appears late must not get all the time until it has caught up.
    if (states.empty())
        m_groups[group].ticks = m_groups[m_chosen].ticks;
    if (isNew)
        states.push_back({path, 0});
    State& state = states[place->second];
    ++state.visits;
    if (!isNew && path.tick >= state.path.tick)
        return false;
    state.path = path;
    return true;
}

bool StateTable::visit(std::span<const WatchedValue> values, const InputPath& path)
{
    bool isKept = measure(m_time, static_cast<double>(path.tick)) && enter(m_groups.size() - 1, m_time.key, path);
    std::array<bool, mostPaired> hasMoved{};
    for (const WatchedValue& value : values) {
        const std::optional<std::uint32_t> index = m_names.add(value.name);
        if (!index || !measure(m_scales[*index], value.value))
            continue;
        isKept = enter(*index, m_scales[*index].key, path) || isKept;
        if (*index < mostPaired)
            hasMoved[*index] = true;
    }
    for (std::size_t a = 0; a < std::min(m_names.names().size(), mostPaired); ++a) {
        for (std::size_t b = 0; b < a; ++b) {
            if (hasMoved[a] || hasMoved[b])
                isKept =
                    enter(mostValues + a * mostPaired + b, keyOf(m_scales[a].key, m_scales[b].key), path) || isKept;
        }
    }
    return isKept;
}

StateTable::InputPath& StateTable::choose(Random& random)
{
    const auto cost = [](const Group& group) { return std::pair(group.states.empty(), group.ticks); };
    const auto group =
        std::min_element(m_groups.begin(), m_groups.end(), [&](auto& a, auto& b) { return cost(a) < cost(b); });
    m_chosen = static_cast<std::size_t>(group - m_groups.begin());

    // The least visited of a few wins. They come from the newest states, or from all.
    constexpr int contenders = 6;
    const int count = static_cast<int>(group->states.size());
    const int among = std::min(count, std::array{8, 64, count}.at(static_cast<std::size_t>(random.below(3))));
    State* best = nullptr;
    for (int i = 0; i < contenders; ++i) {
        State& state = group->states[static_cast<std::size_t>(count - 1 - random.below(among))];
        if (!best || state.visits < best->visits)
            best = &state;
    }
    ++best->visits;
    return best->path;
}

} // namespace tickwork

#pragma once

#include "gamesession.h"
#include "nameindex.h"

#include <unordered_map>

namespace tickwork {

/// The states that a search has reached, told apart by their watched values, each with the shortest known input path to
/// it.
///
/// One table of all values together would be swamped by whichever changes most, such as a timer. So each value, each
/// pair of the first few, and the tick itself has a group of its own, and the groups get equal shares of the time.
class StateTable {
public:
    struct InputPath {
        /// Its index in the InputTree.
        std::uint32_t lastInput = 0;
        std::int64_t tick = 0;
        /// The game at this tick or an earlier one of the path. Null means a new game.
        std::shared_ptr<const GameSession> checkpoint{};
    };

    /// A value's range so far is cut into about this many steps.
    explicit StateTable(double steps) : m_steps(steps) {}

    /// True if the table now refers to this path.
    bool visit(std::span<const WatchedValue> values, const InputPath& path);
    /// A state that has been seen rarely, or was found lately. Something must have been visited. Valid until `visit`.
    InputPath& choose(Random& random);
    /// Counts these ticks against the group of the last choice.
    void charge(std::int64_t ticks) { m_groups[m_chosen].ticks += ticks; }
    bool isFull() const { return m_places.size() > mostStates; }

private:
    static constexpr std::size_t mostValues = 64;
    static constexpr std::size_t mostPaired = 8;
    static constexpr std::size_t mostStates = 300'000;

    struct Scale {
        double least = INFINITY;
        double greatest = -INFINITY;
        /// A power of two. Whole numbers are never cut finer than 1.
        double step = 0;
        bool isWhole = true;
        /// Stands for the step that the value was in when it was last seen.
        std::uint64_t key = 0;
    };
    struct State {
        InputPath path;
        std::int64_t visits;
    };
    struct Group {
        std::vector<State> states;
        std::int64_t ticks = 0;
    };

    /// True if the value is now in another step.
    bool measure(Scale& scale, double value) const;
    bool enter(std::size_t group, std::uint64_t key, const InputPath& path);

    double m_steps;
    NameIndex m_names{mostValues};
    std::array<Scale, mostValues> m_scales{};
    Scale m_time;
    std::array<Group, mostValues + mostPaired * mostPaired + 1> m_groups{};
    /// A state's place in its group.
    std::unordered_map<std::uint64_t, std::size_t> m_places;
    std::size_t m_chosen = 0;
};

} // namespace tickwork

#pragma once

#include "gamesession.h"

#include <algorithm>

namespace tickwork {

/// One input that the search has made up. They form a tree, and the path from its root to any one is a run's whole
/// input.
struct GeneratedInput {
    enum class Kind : std::uint8_t { Press, Release, Click, Pointer, Wheel, Axis, Action };

    std::variant<Event, OwnedMessage> what(const GameInfo& game) const
    {
        switch (kind) {
        case Kind::Press:
        case Kind::Release:
            return Event(KeyEvent{static_cast<Key>(code), kind == Kind::Press});
        case Kind::Click:
            return Event(Click{static_cast<Key>(code), value, ray});
        case Kind::Pointer:
            return Event(PointerEvent{value, delta});
        case Kind::Wheel:
            return Event(WheelEvent{value.x});
        case Kind::Axis:
            return Event(AxisEvent{static_cast<Axis>(code), value.x});
        case Kind::Action:
            break;
        }
        return OwnedMessage{game.parameters.at(code).name, {}};
    }

    Kind kind{};
    std::uint16_t code = 0; ///< A Key, an Axis, or a parameter's place.
    glm::vec2 value{0};
    glm::vec2 delta{0};
    Ray ray{};
    std::int64_t tick = 0;
    /// The index of the input before it, in its InputTree. 0 stands for none.
    std::uint32_t parent = 0;
};

/// All that one search has generated. Plain data, so that it can lie in shared memory.
struct InputTree {
    /// The path that ends at `last`, earliest input first.
    std::vector<const GeneratedInput*> pathTo(std::uint32_t last, std::int64_t afterTick = 0) const
    {
        std::vector<const GeneratedInput*> path;
        // A game that writes to wild addresses could reach this memory too, so each index is checked.
        for (std::size_t limit = inputs.size(); last != 0 && last < limit && inputs[last].tick > afterTick;
             last = inputs[last].parent) {
            path.push_back(&inputs[last]);
            limit = last;
        }
        std::reverse(path.begin(), path.end());
        return path;
    }

    std::array<GeneratedInput, 1 << 18> inputs;
};

} // namespace tickwork

#pragma once

#include "events.h"

#include <bitset>
#include <utility>

namespace tickwork {

/// The part of the input that lasts: which keys are down, where the axes stand, the view's shape and the keyboard's
/// layout. A game that starts, or comes back from a recording, must be told of it.
class HeldInput {
public:
    HeldInput() = default;
    explicit HeldInput(const Input& input) : m_aspect(input.aspect()), m_keyLabels(input.m_keyLabels)
    {
        for (std::size_t key = 0; key < m_keys.size(); ++key)
            m_keys[key] = input.m_keys[key].held;
        for (std::size_t axis = 0; axis < m_axes.size(); ++axis)
            m_axes[axis] = input.axis(static_cast<Axis>(axis));
    }

    /// False if the event is of such a kind, and changes nothing.
    bool note(const Event& event)
    {
        if (const auto* key = std::get_if<KeyEvent>(&event)) {
            const auto place = static_cast<std::size_t>(key->key);
            const bool differs = m_keys[place] != key->down;
            m_keys[place] = key->down;
            return differs;
        }
        if (const auto* move = std::get_if<AxisEvent>(&event))
            return std::exchange(m_axes.at(static_cast<std::size_t>(move->axis)), move->value) != move->value;
        if (const auto* shape = std::get_if<AspectEvent>(&event))
            return std::exchange(m_aspect, shape->aspect) != shape->aspect;
        if (const auto* labels = std::get_if<KeyLabels>(&event))
            return std::exchange(m_keyLabels, labels->text) != labels->text;
        return true;
    }

    const std::bitset<256>& keys() const { return m_keys; }

    /// The events that would bring `other` to this state.
    std::vector<Event> changesFrom(const HeldInput& other) const
    {
        std::vector<Event> changes;
        for (std::size_t key = 0; key < m_keys.size(); ++key) {
            if (other.m_keys[key] != m_keys[key])
                changes.emplace_back(KeyEvent{static_cast<Key>(key), m_keys[key]});
        }
        for (std::size_t axis = 0; axis < m_axes.size(); ++axis) {
            if (other.m_axes[axis] != m_axes[axis])
                changes.emplace_back(AxisEvent{static_cast<Axis>(axis), m_axes[axis]});
        }
        if (m_aspect && other.m_aspect != m_aspect)
            changes.emplace_back(AspectEvent{*m_aspect});
        if (other.m_keyLabels != m_keyLabels)
            changes.emplace_back(KeyLabels{m_keyLabels});
        return changes;
    }

private:
    std::bitset<256> m_keys;
    std::array<float, axisCount> m_axes{};
    std::optional<float> m_aspect;
    std::string m_keyLabels;
};

} // namespace tickwork

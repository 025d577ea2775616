#pragma once

#include "inputqueue.h"

#include <utility>

namespace tickwork {

/// Collects a player's input during a pause. It was meant for the window, as in turning the camera or typing a
/// shortcut, so all that the game gets of it is which keys have changed in the end, and where the pointer is. Text is
/// kept too, since only a game that asks for it gets any.
class PausedInput {
public:
    void add(const StampedEvent& stamped)
    {
        if (const auto* key = std::get_if<KeyEvent>(&stamped.event)) {
            // A press and its release cancel out, as do a release and the next press.
            const auto isOfKey = [key](const StampedEvent& each) {
                const auto* earlier = std::get_if<KeyEvent>(&each.event);
                const auto* click = std::get_if<Click>(&each.event);
                return (earlier && earlier->key == key->key) || (click && click->button == key->key);
            };
            if (std::erase_if(m_events, isOfKey) == 0)
                m_events.push_back(stamped);
        } else if (const auto* pointer = std::get_if<PointerEvent>(&stamped.event)) {
            std::erase_if(m_events, [](const auto& each) { return std::holds_alternative<PointerEvent>(each.event); });
            m_events.emplace_back(stamped.stamp, PointerEvent{pointer->position});
        } else if (std::holds_alternative<TextEvent>(stamped.event) || isClickOfLastPress(stamped)) {
            m_events.push_back(stamped);
        }
    }

    std::vector<StampedEvent> take() { return std::exchange(m_events, {}); }

private:
    bool isClickOfLastPress(const StampedEvent& stamped) const
    {
        return std::holds_alternative<Click>(stamped.event) && !m_events.empty() &&
               m_events.back().stamp == stamped.stamp;
    }

    std::vector<StampedEvent> m_events;
};

} // namespace tickwork

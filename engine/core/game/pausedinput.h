#pragma once

#include "inputqueue.h"

namespace tickwork {

/// Collects the input that comes during a pause. It was meant for the window, as in turning the camera or typing a
/// shortcut. So all that the game gets of it is what has changed in the end: which keys are down, where the pointer and
/// the axes are, the view's shape and the keyboard's layout.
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
            replace({stamped.stamp, PointerEvent{pointer->position}});
        } else if (std::holds_alternative<AxisEvent>(stamped.event) || describesTheView(stamped.event)) {
            replace(stamped);
        } else if (isClickOfLastPress(stamped)) {
            m_events.push_back(stamped);
        }
    }

    /// For when a tick is about to run.
    void moveTo(InputQueue& queue)
    {
        for (StampedEvent& stamped : m_events)
            queue.push(std::move(stamped));
        m_events.clear();
    }

private:
    /// Only the latest position of each thing counts.
    void replace(const StampedEvent& latest)
    {
        const auto* move = std::get_if<AxisEvent>(&latest.event);
        std::erase_if(m_events, [&](const StampedEvent& each) {
            return each.event.index() == latest.event.index() &&
                   (!move || std::get<AxisEvent>(each.event).axis == move->axis);
        });
        m_events.push_back(latest);
    }

    bool isClickOfLastPress(const StampedEvent& stamped) const
    {
        return std::holds_alternative<Click>(stamped.event) && !m_events.empty() &&
               m_events.back().stamp == stamped.stamp;
    }

    std::vector<StampedEvent> m_events;
};

} // namespace tickwork

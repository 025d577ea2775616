#pragma once

#include "events.h"
#include "timetypes.h"

#include <span>
#include <vector>

namespace tickwork {

struct StampedEvent {
    /// Lets an event be built in its place. GCC 12 warns, wrongly, when a variant is moved there.
    template <typename Kind>
    StampedEvent(WallTime at, Kind&& what) : stamp(at), event(std::forward<Kind>(what))
    {
    }

    WallTime stamp;
    Event event;
};

/// Hands each event to the first unrun tick that is due at or after its stamp, and to no other.
class InputQueue {
public:
    InputQueue();

    void push(StampedEvent event);
    /// Moves the events of the tick due at `due` to the end of `taken`. Movements in a row become one.
    void take(WallTime due, std::vector<StampedEvent>& taken);
    std::span<const StampedEvent> waiting() const { return m_events; }
    /// Whether a change of a parameter is waiting for its tick.
    bool hasEdits() const;
    void dropEdits();

private:
    std::vector<StampedEvent> m_events;
};

} // namespace tickwork

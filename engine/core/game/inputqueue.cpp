#include "inputqueue.h"

#include <algorithm>

namespace tickwork {

namespace {

/// Past this many, as in a long pause, movements are merged on arrival so that the queue stays small.
constexpr std::size_t crowdedQueue = 1024;

/// Folds `next` into `last` if one tick would see no difference.
bool mergeInto(Event& last, const Event& next)
{
    if (last.index() != next.index())
        return false;
    if (auto* pointer = std::get_if<PointerEvent>(&last)) {
        const auto& move = std::get<PointerEvent>(next);
        *pointer = {move.position, pointer->delta + move.delta};
        return true;
    }
    if (auto* wheel = std::get_if<WheelEvent>(&last)) {
        wheel->notches += std::get<WheelEvent>(next).notches;
        return true;
    }
    const auto* axis = std::get_if<AxisEvent>(&last);
    if (describesTheView(last) || (axis && axis->axis == std::get<AxisEvent>(next).axis)) {
        last = next;
        return true;
    }
    auto* edit = std::get_if<ParameterEvent>(&last);
    if (!edit || edit->index != std::get<ParameterEvent>(next).index)
        return false;
    last = next;
    return true;
}

bool isEdit(const StampedEvent& stamped)
{
    return std::holds_alternative<ParameterEvent>(stamped.event);
}

} // namespace

InputQueue::InputQueue()
{
    m_events.reserve(2 * crowdedQueue);
}

void InputQueue::push(StampedEvent event)
{
    if (m_events.size() < crowdedQueue || !mergeInto(m_events.back().event, event.event))
        m_events.push_back(std::move(event));
}

void InputQueue::take(WallTime due, std::vector<StampedEvent>& taken)
{
    const auto end =
        std::find_if(m_events.begin(), m_events.end(), [due](const StampedEvent& event) { return event.stamp > due; });
    for (auto event = m_events.begin(); event != end; ++event) {
        if (taken.empty() || !mergeInto(taken.back().event, event->event))
            taken.push_back(std::move(*event));
    }
    m_events.erase(m_events.begin(), end);
}

bool InputQueue::hasEdits() const
{
    return std::any_of(m_events.begin(), m_events.end(), isEdit);
}

void InputQueue::dropEdits()
{
    std::erase_if(m_events, isEdit);
}

} // namespace tickwork

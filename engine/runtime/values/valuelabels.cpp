#include "valuelabels.h"

#include "valuecondition.h"

#include <utility>

namespace tickwork {

std::vector<WatchedValue> ValueLabels::labelled(std::vector<WatchedValue> values)
{
    ValueLabels labels;
    labels.beginTick(true);
    for (WatchedValue& value : values) {
        if (const std::optional<std::uint32_t> number = labels.next(value.name, true))
            value.name = labels.labels()[*number];
    }
    return values;
}

void ValueLabels::beginTick(bool hasScene)
{
    ++m_tick;
    if (hasScene)
        m_lastSceneTick = m_tick;
}

std::optional<std::uint32_t> ValueLabels::add(std::string_view label)
{
    const std::optional<std::uint32_t> number = m_labels.add(label);
    if (number == m_uses.size())
        m_uses.emplace_back();
    return number;
}

std::optional<std::uint32_t> ValueLabels::repeatOf(std::uint32_t label, std::size_t count)
{
    if (count - 2 < m_uses[label].repeats.size())
        return m_uses[label].repeats[count - 2];
    if (m_repeats == mostRepeats || m_labels.isFull())
        return std::nullopt;
    ++m_repeats;
    const std::uint32_t number = add(repeatLabel(labels()[label], count)).value();
    return m_uses[label].repeats.emplace_back(number);
}

std::optional<std::uint32_t> ValueLabels::next(std::string_view name, bool isFromScene)
{
    // More than twice round only if the game has itself named a value "hp (2)".
    std::optional<std::uint32_t> number = add(name);
    while (number) {
        Uses& uses = m_uses[*number];
        if (std::exchange(uses.lastTick, m_tick) != m_tick) {
            if (m_lastSceneTick == m_tick)
                uses.inLastScene = 0;
            uses.inThatTick = uses.inLastScene;
        }
        uses.inLastScene += isFromScene ? 1 : 0;
        if (++uses.inThatTick == 1)
            break;
        number = repeatOf(*number, uses.inThatTick);
    }
    return number;
}

} // namespace tickwork

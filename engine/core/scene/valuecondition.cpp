#include "valuecondition.h"

#include <cmath>

namespace tickwork {

bool ValueCondition::holdsFor(double value) const
{
    if (std::isnan(value))
        return ifLess && ifMore;
    return value < limit ? ifLess : value > limit ? ifMore : ifEqual;
}

bool ValueCondition::mayHoldBetween(double least, double greatest) const
{
    return holdsFor(least) || holdsFor(greatest) || (ifEqual && least < limit && limit < greatest);
}

ValueCondition::Match ValueCondition::match(std::span<const WatchedValue> values) const
{
    const std::string_view base = name.ends_with(')') ? std::string_view(name).substr(0, name.rfind(" (")) : name;
    Match result;
    std::size_t count = 0;
    for (const WatchedValue& each : values) {
        if (each.name != name && (each.name != base || ++count == 1 || repeatLabel(base, count) != name))
            continue;
        result.isWatched = true;
        if (holdsFor(each.value))
            return {true, each.value};
    }
    return result;
}

} // namespace tickwork

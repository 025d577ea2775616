#pragma once

#include "timetypes.h"

#include <tickwork/loopsettings.h>
#include <tickwork/random.h>

namespace tickwork {

inline Nanos randomCost(const Cost& cost, Random& random)
{
    return cost.least + scaled(cost.most - cost.least, random.between(0, 1));
}

} // namespace tickwork

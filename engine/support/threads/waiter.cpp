#include "waiter.h"

#include "timer.h"

#include <algorithm>

namespace tickwork {

namespace {
// A long sleep lets the core go idle deeply, and it wakes late by an uneven time. Short naps keep it alert, and cost
// far less than spinning for as long.
constexpr Nanos napsFrom = 1000us;
constexpr Nanos nap = 100us;
constexpr Nanos spinFrom = 150us;
} // namespace

bool Waiter::waitUntil(WallTime deadline, TickWait manner)
{
    if (manner == TickWait::Sleep)
        return m_alarm.sleepUntil(deadline);

    for (WallTime now = Timer::now(); now < deadline; now = Timer::now()) {
        if (deadline - now <= spinFrom)
            continue;
        const bool napping = deadline - now <= napsFrom;
        if (!m_alarm.sleepUntil(napping ? std::min(now + nap, deadline - spinFrom) : deadline - napsFrom))
            return false;
    }
    return true;
}

} // namespace tickwork

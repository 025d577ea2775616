#include "waiter.h"

#include "timer.h"

#include <algorithm>

namespace tickwork {

bool Waiter::waitUntil(WallTime deadline, TickWait manner)
{
    if (manner == TickWait::Sleep)
        return m_alarm.sleepUntil(deadline);

    const auto [napsFrom, nap, spinFrom] = os::Alarm::approach;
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

#include "waiter.h"

#include "timer.h"

#include <utility>

namespace tickwork {

namespace {
// A long sleep lets the core go idle deeply, and it wakes late by an uneven time. Short naps keep it alert, and cost
// far less than spinning for as long.
constexpr Nanos napsFrom = 400us;
constexpr Nanos nap = 100us;
constexpr Nanos spinFrom = 60us;
} // namespace

bool Waiter::sleepUntil(WallTime deadline)
{
    std::unique_lock lock(m_mutex);
    return !m_signal.wait_until(lock, deadline, [this] { return std::exchange(m_woken, false); });
}

bool Waiter::waitUntil(WallTime deadline, TickWait manner)
{
    if (manner == TickWait::Sleep)
        return sleepUntil(deadline);

    for (WallTime now = Timer::now(); now < deadline; now = Timer::now()) {
        if (deadline - now <= spinFrom)
            continue;
        const bool napping = deadline - now <= napsFrom;
        if (!sleepUntil(napping ? std::min(now + nap, deadline - spinFrom) : deadline - napsFrom))
            return false;
    }
    return true;
}

void Waiter::waitForWake()
{
    std::unique_lock lock(m_mutex);
    m_signal.wait(lock, [this] { return std::exchange(m_woken, false); });
}

void Waiter::wake()
{
    {
        const std::lock_guard lock(m_mutex);
        m_woken = true;
    }
    m_signal.notify_one();
}

} // namespace tickwork

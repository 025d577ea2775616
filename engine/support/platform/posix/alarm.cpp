#include "alarm.h"

#include <condition_variable>
#include <mutex>
#include <utility>

namespace tickwork::os {

const Alarm::Approach Alarm::approach{.napsFrom = 1000us, .nap = 100us, .spinFrom = 150us};

struct Alarm::Native {
    std::mutex mutex;
    std::condition_variable signal;
    bool woken = false;
};

bool Alarm::sleepUntil(WallTime deadline)
{
    std::unique_lock lock(m_native->mutex);
    return !m_native->signal.wait_until(lock, deadline, [this] { return std::exchange(m_native->woken, false); });
}

void Alarm::sleepUntilWoken()
{
    std::unique_lock lock(m_native->mutex);
    m_native->signal.wait(lock, [this] { return std::exchange(m_native->woken, false); });
}

void Alarm::wake()
{
    {
        const std::lock_guard lock(m_native->mutex);
        m_native->woken = true;
    }
    m_native->signal.notify_one();
}

Alarm::Alarm() : m_native(std::make_unique<Native>()) {}
Alarm::~Alarm() = default;

} // namespace tickwork::os

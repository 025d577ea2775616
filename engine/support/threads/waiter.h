#pragma once

#include "alarm.h"

#include <tickwork/loopsettings.h>

namespace tickwork {

/// Waits for absolute deadlines on one thread, and can be woken from any other. A wake that comes early is kept.
class Waiter {
public:
    /// False if it was woken before the deadline.
    bool waitUntil(WallTime deadline, TickWait manner);
    void waitForWake() { m_alarm.sleepUntilWoken(); }
    void wake() { m_alarm.wake(); }

private:
    os::Alarm m_alarm;
};

} // namespace tickwork

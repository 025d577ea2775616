#pragma once

#include "timetypes.h"

#include <tickwork/loopsettings.h>

#include <condition_variable>
#include <mutex>

namespace tickwork {

/// Waits for absolute deadlines on one thread, and can be woken from any other. A wake that comes early is kept.
class Waiter {
public:
    /// False if it was woken before the deadline.
    bool waitUntil(WallTime deadline, TickWait manner);
    void waitForWake();
    void wake();

private:
    bool sleepUntil(WallTime deadline);

    std::mutex m_mutex;
    std::condition_variable m_signal;
    bool m_woken = false;
};

} // namespace tickwork

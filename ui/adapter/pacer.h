#pragma once

#include "doorbell.h"
#include "waiter.h"
#include "workerthread.h"

#include <optional>

namespace tickwork {

/// Calls a function on the GUI thread at an absolute deadline. A QTimer counts whole milliseconds; this has a thread of
/// its own wait, and post one wake-up.
class Pacer {
public:
    explicit Pacer(std::function<void()> wake, TickWait wait = TickWait::Precise);
    ~Pacer();

    /// Replaces any earlier deadline. The call is never made from inside this one.
    void wakeAt(WallTime deadline);

private:
    struct Orders {
        std::optional<WallTime> deadline;
        bool quit = false;
    };
    void run();

    Doorbell m_doorbell;
    const TickWait m_wait;
    Guarded<Orders> m_orders;
    Waiter m_waiter;
    WorkerThread m_thread;
};

} // namespace tickwork

#include "pacer.h"

#include "system.h"
#include "timer.h"

namespace tickwork {

Pacer::Pacer(std::function<void()> wake, TickWait wait)
    : m_doorbell(std::move(wake)), m_wait(wait), m_thread(QStringLiteral("FRAME_PACER"), [this] { run(); })
{
}

Pacer::~Pacer()
{
    m_orders.with([&](auto& orders) { orders.quit = true; });
    m_waiter.wake();
    m_thread.join();
}

void Pacer::wakeAt(WallTime deadline)
{
    const bool isDue = deadline <= Timer::now();
    m_orders.with([&](auto& orders) { orders.deadline = isDue ? std::nullopt : std::optional(deadline); });
    if (isDue)
        m_doorbell.button().ring();
    else
        m_waiter.wake();
}

void Pacer::run()
{
    os::sharpenTimers();
    for (Orders orders = m_orders.copy(); !orders.quit; orders = m_orders.copy()) {
        if (!orders.deadline) {
            m_waiter.waitForWake();
        } else if (m_waiter.waitUntil(*orders.deadline, m_wait)) {
            const auto current = m_orders.lock();
            if (current->deadline == orders.deadline) {
                current->deadline.reset();
                m_doorbell.button().ring();
            }
        }
    }
}

} // namespace tickwork

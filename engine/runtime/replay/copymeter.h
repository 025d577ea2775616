#pragma once

#include "gamesession.h"
#include "system.h"

namespace tickwork {

/// Copies games, and learns what a copy weighs from how much the process grows meanwhile.
class CopyMeter {
public:
    using Gauge = std::function<os::MemoryUse()>;

    explicit CopyMeter(Gauge gauge = os::memoryInUse) : m_gauge(std::move(gauge)) {}

    /// Throws GameError.
    GameSession copy(const GameSession& session)
    {
        const os::MemoryUse before = m_gauge();
        GameSession made = session.copy();
        const os::MemoryUse after = m_gauge();
        const std::int64_t reserved = after.reserved - before.reserved;
        const std::int64_t grown =
            std::max({after.resident - before.resident, reserved / m_reservedPerByte, leastBytes});
        m_usualBytes = std::max(m_usualBytes, std::min(grown, std::exchange(m_lastBytes, grown)));
        return made;
    }

    /// The most that two copies in a row have taken. One alone may have been blamed for another thread's memory; and
    /// a copy that reuses freed memory seems to take none.
    std::int64_t usualBytes() const { return m_usualBytes; }
    /// What the last one seemed to take.
    std::int64_t lastBytes() const { return m_lastBytes; }

private:
    static constexpr std::int64_t leastBytes = sizeof(GameSession);

    Gauge m_gauge;
    /// Memory that is reserved but never touched, as most of MuJoCo's is, costs next to nothing. It counts for a
    /// little, so that it stays within 64 GB for 256 MB of copies, or within a quarter of the process's limit.
    std::int64_t m_reservedPerByte = std::clamp<std::int64_t>(os::reservationLimit().value_or(INT64_MAX) >> 30, 1, 256);
    std::int64_t m_usualBytes = leastBytes;
    std::int64_t m_lastBytes = 0;
};

} // namespace tickwork

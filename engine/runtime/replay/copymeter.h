#pragma once

#include "gamesession.h"
#include "system.h"

namespace tickwork {

/// Copies games, and tells how much real memory each copy takes.
///
/// The growth of the process does not tell that alone, since a copy may reuse freed memory. Nor does the size that it
/// allocates, since most of that may never be touched, as in MuJoCo. So copies that get fresh memory show which share
/// is touched, and that share is applied to the others.
class CopyMeter {
public:
    struct Reading {
        os::MemoryUse process{};
        /// 0 where that is not known.
        std::int64_t heap = 0;
    };
    using Gauge = std::function<Reading()>;

    explicit CopyMeter(Gauge gauge =
                           [] {
                               return Reading{os::memoryInUse(), os::heapInUse()};
                           })
        : m_gauge(std::move(gauge))
    {
    }

    /// Throws GameError.
    GameSession copy(const GameSession& session);
    std::int64_t lastBytes() const { return m_lastBytes; }

private:
    Gauge m_gauge;
    /// Memory that is never touched costs next to nothing. It counts for a little, so that it stays within 64 GB for
    /// 256 MB of copies, or within a quarter of the process's limit.
    std::int64_t m_reservedPerByte = std::clamp<std::int64_t>(os::reservationLimit().value_or(INT64_MAX) >> 30, 1, 256);
    double m_touchedShare = 1;
    std::int64_t m_lastBytes = 0;
    /// Where the heap does not tell: the growth at the last copy, and the most that two in a row have shown. One alone
    /// may be another thread's doing.
    std::int64_t m_lastGrowth = 0;
    std::int64_t m_usualGrowth = 0;
};

} // namespace tickwork

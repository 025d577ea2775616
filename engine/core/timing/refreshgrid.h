#pragma once

#include "timetypes.h"

#include <cstdint>
#include <optional>

namespace tickwork {

/// The moments at which a display refreshes, filtered from the noisy times at which frames were seen to arrive.
class RefreshGrid {
public:
    /// `stated` is the period that the screen states. The true one is learnt.
    explicit RefreshGrid(Nanos stated = 16'666'667ns) : m_stated(stated), m_period(stated) {}

    /// How many refreshes lie between two arrivals that are this far apart.
    static std::int64_t refreshesIn(Nanos interval, Nanos period);

    void observe(WallTime arrival);
    /// Keeps the period, but not the phase.
    void forget() { m_last.reset(); }

    Nanos period() const { return m_period; }
    /// The refresh at which the last frame arrived.
    std::optional<WallTime> last() const { return m_last; }
    /// The first refresh at or after `time`. It needs a `last`.
    WallTime firstFrom(WallTime time) const;

private:
    Nanos m_stated;
    Nanos m_period;
    std::optional<WallTime> m_last;
};

} // namespace tickwork

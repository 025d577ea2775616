#pragma once

#include "timetypes.h"

#include <cstdint>
#include <utility>

namespace tickwork {

/// Tells how long a game has stayed in one call. It adds up the looks at it and reads no clock, so time for which the
/// whole process stood still, as in a debugger, does not count.
class HangWatch {
public:
    /// After this, the game is not answering.
    static constexpr Nanos patience = 2s;
    /// After this, a run that nobody attends ends. Far above any tick, and above loading a level in `init`.
    static constexpr Nanos givenUp = 15s;

    /// `callCount` changes with each call. True once, when the patience runs out.
    bool look(Nanos sinceLastLook, bool isInCall, std::uint64_t callCount)
    {
        const bool wasHung = isHung();
        m_stuckFor = std::exchange(m_callCount, callCount) == callCount && isInCall ? m_stuckFor + sinceLastLook : 0ns;
        return isHung() && !wasHung;
    }

    bool isHung() const { return m_stuckFor >= patience; }
    bool isGivenUp() const { return m_stuckFor >= givenUp; }

private:
    std::uint64_t m_callCount = 0;
    Nanos m_stuckFor{};
};

} // namespace tickwork

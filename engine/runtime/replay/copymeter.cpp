#include "copymeter.h"

namespace tickwork {

GameSession CopyMeter::copy(const GameSession& session)
{
    const Reading before = m_gauge();
    GameSession made = session.copy();
    const Reading after = m_gauge();
    const std::int64_t reserved = after.process.reserved - before.process.reserved;
    const std::int64_t allocated = after.heap - before.heap;
    const std::int64_t growth =
        std::max(after.process.resident - before.process.resident, reserved / m_reservedPerByte);

    if (after.heap == 0)
        m_usualGrowth = std::max(m_usualGrowth, std::min(growth, std::exchange(m_lastGrowth, growth)));
    // Less would be lost in the rounding to pages.
    constexpr std::int64_t leastSample = 1 << 20;
    if (allocated >= leastSample && reserved >= allocated * 3 / 4)
        m_touchedShare =
            std::min(static_cast<double>(growth) / static_cast<double>(std::min(reserved, allocated)), 1.0);
    m_lastBytes = std::max<std::int64_t>(
        {growth, m_usualGrowth, std::llround(static_cast<double>(allocated) * m_touchedShare), sizeof(GameSession)});
    return made;
}

} // namespace tickwork

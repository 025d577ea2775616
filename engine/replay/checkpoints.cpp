#include "checkpoints.h"

#include "timer.h"

#include <utility>

namespace tickwork {

namespace {
/// A game's size cannot be asked, but copying it takes time. Fresh memory fills more slowly than this, so the estimate
/// errs on the large side.
constexpr std::size_t copiedBytesPerNanosecond = 4;
/// About a millisecond's copying.
constexpr std::size_t mostBytesOnTheClock = 4 << 20;
} // namespace

void Checkpoints::offer(const GameSession& session, std::size_t sceneBytes, bool onTheClock)
{
    if (session.tick() % m_spacing != 0 || !session.canCopy() || m_copies.contains(session.tick()))
        return;
    if (std::max(sceneBytes, m_timedBytes) > (onTheClock ? mostBytesOnTheClock : budgetBytes))
        return;

    const WallTime start = Timer::now();
    GameSession copy = session.copy();
    const std::size_t timed = static_cast<std::size_t>((Timer::now() - start).count()) * copiedBytesPerNanosecond;
    m_timedBytes = std::min(timed, std::exchange(m_lastTimedBytes, timed));
    m_copies.emplace(session.tick(), Copy{std::move(copy), std::max(sceneBytes, timed)});

    while (m_copies.size() > mostCopies || totalBytes() > budgetBytes) {
        m_spacing *= 2;
        std::erase_if(m_copies, [this](const auto& each) { return each.first % m_spacing != 0; });
    }
}

std::size_t Checkpoints::totalBytes() const
{
    std::size_t total = 0;
    for (const auto& [tick, copy] : m_copies)
        total += copy.bytes;
    return total;
}

const GameSession* Checkpoints::before(std::int64_t tick) const
{
    const auto after = m_copies.upper_bound(tick);
    return after == m_copies.begin() ? nullptr : &std::prev(after)->second.session;
}

void Checkpoints::dropAfter(std::int64_t tick)
{
    m_copies.erase(m_copies.upper_bound(tick), m_copies.end());
}

} // namespace tickwork

#pragma once

#include "gamesession.h"

#include <map>

namespace tickwork {

/// Copies of a game at evenly spaced ticks. As a run grows, every second one goes, so they stay within their budget.
class Checkpoints {
public:
    static constexpr std::size_t budgetBytes = std::size_t{256} << 20;
    static constexpr std::size_t mostCopies = 256;

    /// Keeps a copy if one is due at the session's tick. While a game is on the clock, a copy that would hold up the
    /// next tick is left for a later seek to make. `sceneBytes` is the size of the game's scene.
    void offer(const GameSession& session, std::size_t sceneBytes, bool onTheClock);
    /// The latest one at or before this tick, or null.
    const GameSession* before(std::int64_t tick) const;
    void dropAfter(std::int64_t tick);

private:
    struct Copy {
        GameSession session;
        std::size_t bytes;
    };
    std::size_t totalBytes() const;

    std::map<std::int64_t, Copy> m_copies;
    std::int64_t m_spacing = 64;
    /// The lesser of the last two estimates from the time that a copy took, since the thread may have been interrupted.
    std::size_t m_timedBytes = 0;
    std::size_t m_lastTimedBytes = 0;
};

} // namespace tickwork

#pragma once

#include "gamesession.h"

#include <map>

namespace tickwork {

/// Copies of a game at evenly spaced ticks. As a run grows, every second one goes, so they stay within their budget.
class Checkpoints {
public:
    static constexpr std::size_t budgetBytes = std::size_t{256} << 20;
    static constexpr std::size_t mostCopies = 256;

    /// A game's size cannot be asked, but copying it takes time. Fresh memory fills more slowly than four bytes a
    /// nanosecond, so the estimate errs on the large side.
    static std::size_t bytesCopiedIn(Nanos time) { return static_cast<std::size_t>(time.count()) * 4; }

    /// Keeps a copy if one is due at the session's tick, and only then calls `scene`. While a game is on the clock, a
    /// copy that would hold up the next tick is left for a later seek to make.
    void offer(const GameSession& session, const std::function<const Scene&()>& scene, bool onTheClock);
    /// The latest one at or before this tick, or null.
    const GameSession* before(std::int64_t tick) const;
    void dropAfter(std::int64_t tick);

private:
    struct Copy {
        GameSession session;
        std::size_t bytes;
        /// The sizes of its scene's meshes and textures, by their addresses and hashes. Copies share these.
        std::map<std::uint64_t, std::size_t> assets;
    };
    /// What the game itself still shows is not the copies' doing.
    std::size_t totalBytes(const std::map<std::uint64_t, std::size_t>& shown) const;
    void dropOthersFiles(const GameSession& session);

    std::map<std::int64_t, Copy> m_copies;
    std::int64_t m_spacing = 64;
    std::vector<const LoadedFile*> m_files;
    /// The lesser of the last two estimates from the time that a copy took, since the thread may have been interrupted.
    std::size_t m_timedBytes = 0;
    std::size_t m_lastTimedBytes = 0;
    std::size_t m_sceneBytes = 0;
};

} // namespace tickwork

#pragma once

#include "copycheck.h"
#include "copymeter.h"
#include "timer.h"

#include <map>

namespace tickwork {

/// Copies of a game at evenly spaced ticks. As a run grows they are spaced more widely, to stay within their budget.
///
/// A faulty copy may free what the game still uses. So before any is used or destroyed, it is rendered. If it no longer
/// shows what the game did, all are leaked, and no more are made.
class Checkpoints {
public:
    static constexpr std::int64_t budgetBytes = std::int64_t{256} << 20;
    static constexpr std::size_t mostCopies = 2048;
    static constexpr std::int64_t leastSpacing = 64;

    using Clock = std::function<WallTime()>;
    explicit Checkpoints(CopyMeter meter = CopyMeter(), Clock clock = Timer::now)
        : m_meter(std::move(meter)), m_clock(std::move(clock))
    {
    }
    Checkpoints(const Checkpoints&) = delete;
    Checkpoints& operator=(const Checkpoints&) = delete;
    ~Checkpoints() { dropAfter(-1); }

    /// Keeps a copy if one is due at the session's tick, and only then calls `scene`. `ticksPerSecond` is given while
    /// the game is on the clock. Slow copies are then made less often, and the gaps are left for a seek to fill.
    void offer(const GameSession& session, const std::function<const Scene&()>& scene,
               std::optional<double> ticksPerSecond);
    /// The tick of the latest one at or before this tick, or 0.
    std::int64_t before(std::int64_t tick) const;
    /// A copy of the one at this tick. Empty if that has turned out to be faulty, or cannot be copied.
    std::optional<GameSession> restore(std::int64_t tick);
    void dropAfter(std::int64_t tick);

    /// Leaks them all, and makes no more.
    void refuse(const CopyFault& fault);
    const std::optional<CopyFault>& fault() const { return m_fault; }

private:
    /// The sizes of a scene's meshes and textures, by their addresses and hashes. Copies share these.
    using Assets = std::map<std::uint64_t, std::int64_t>;
    struct Copy {
        GameSession session;
        std::uint64_t sceneHash;
        std::int64_t bytes;
        std::shared_ptr<const Assets> assets;
    };

    void planNext(std::int64_t tick, Nanos taken, std::optional<double> ticksPerSecond);
    /// What the game itself still shows is not the copies' doing.
    std::int64_t totalBytes(const Assets& shown) const;
    void keepWithinBudget(const Assets& shown);
    /// The tick of the one whose loss would leave the narrowest gap, and that gap. There must be one.
    std::pair<std::int64_t, std::int64_t> leastMissed() const;
    bool isIntact(const Copy& copy);
    /// It renders only the first that is to go.
    void dropIf(const std::function<bool(const Copy&)>& isToGo);
    void dropOthersFiles(const GameSession& session);

    CopyMeter m_meter;
    Clock m_clock;
    std::map<std::int64_t, Copy> m_copies;
    std::int64_t m_spacing = leastSpacing;
    std::vector<const LoadedFile*> m_files;
    /// The last copy could not be made, or was too large to keep.
    bool m_hasFailed = false;
    /// After that, or while on the clock, none is made before this tick.
    std::int64_t m_restUntil = 0;
    Nanos m_lastCopyTime{};
    /// How many in a row have failed, or have held up the next tick. Each doubles the rest.
    int m_setbacks = 0;
    std::optional<CopyFault> m_fault;
    Scene m_scene;
};

} // namespace tickwork

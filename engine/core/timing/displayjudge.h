#pragma once

#include "recent.h"
#include "timetypes.h"

#include <optional>

namespace tickwork {

/// Finds out whether frames really wait for the display, from the real frames alone. It is told the time and never
/// sleeps. Any verdict can be revised later.
class DisplayJudge {
public:
    enum class Verdict {
        NotAsked,
        /// The driver has accepted vsync, and is believed. Frames that are slower than the display may never show more.
        NotKnown,
        Blocks,
        DoesNotBlock
    };

    DisplayJudge() = default;
    /// `refresh` is the display's period. `isAsked` says that the swap is set to wait for it.
    DisplayJudge(Nanos refresh, bool isAsked)
        : m_refresh(refresh), m_verdict(isAsked ? Verdict::NotKnown : Verdict::NotAsked)
    {
    }

    /// Frames stopped on purpose, so the gap says nothing about the display.
    void interrupt();
    /// Something suggests that the verdict is out of date, so the next frames are to run free.
    void doubt();
    /// `waited` is the time that went into the swap and into getting the next buffer. `startsLate` says that
    /// frames are being held back until just before a refresh.
    void swapped(WallTime now, Nanos waited, bool startsLate);
    /// Where the system tells when frames reach the screen.
    void shown(WallTime time);

    Verdict verdict() const { return m_verdict; }
    /// Nothing but the display may hold the next frame back, or there would be no telling whether it does.
    bool wantsFreeFrames() const { return m_verdict == Verdict::NotKnown || m_trialFrames > 0; }
    /// Whether the last frames each waited, and lasted one refresh. That can happen without vsync too.
    bool seemsHeldToRefresh() const;
    /// How many refreshes a frame has lately lasted. Empty if that is no whole number, as with slow frames on a display
    /// with variable refresh or a queue.
    std::optional<std::int64_t> refreshesPerFrame() const;

private:
    static constexpr std::size_t evidence = 12;
    using Intervals = Recent<Nanos, evidence>;

    std::optional<std::int64_t> wholeRefreshes(Nanos interval, double within) const;
    std::size_t countWhole(const Intervals& intervals, double within) const;
    bool hasWaited() const;
    bool followsRefreshes() const;
    /// Whether the verdict may be out of date, and only free frames could tell.
    bool deservesTrial(bool startsLate) const;
    bool isTooFast() const;
    void conclude(Verdict verdict, WallTime now);

    Nanos m_refresh = 16'666'667ns;
    Verdict m_verdict = Verdict::NotAsked;
    std::optional<WallTime> m_lastSwap;
    std::optional<WallTime> m_lastShown;
    Intervals m_intervals;
    Intervals m_waits;
    Intervals m_shownIntervals;
    /// How many more frames are to run free.
    std::size_t m_trialFrames = 0;
    bool m_hasEverBlocked = false;
    bool m_hasConcluded = false;
    WallTime m_nextTrial{};
};

} // namespace tickwork

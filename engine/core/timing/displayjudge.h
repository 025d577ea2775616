#pragma once

#include "recent.h"
#include "timetypes.h"

#include <optional>

namespace tickwork {

/// Finds out whether swaps really wait for the display. It is told the time and never sleeps.
///
/// That is a fact about the driver, and real frames can hide it: slow ones never have to wait, and ones that happen to
/// take a refresh look as if they did. So it runs a *probe*: some twenty swaps, back to back, that show the last
/// picture again if painting is slow. Every second one is started late on purpose. A display that blocks absorbs that
/// delay, and one that does not passes it on. Any verdict can be revised later.
class DisplayJudge {
public:
    enum class Verdict {
        NotAsked,
        Probing, ///< Only before the first verdict. During a later probe the last one stands.
        Blocks,
        DoesNotBlock,
        TooSlowToTell ///< Even a swap with no painting takes about a refresh or more, and does not line up with one.
    };

    DisplayJudge() = default;
    /// For a swap that is set to wait for a display with this period.
    explicit DisplayJudge(Nanos refresh) : m_refresh(refresh), m_verdict(Verdict::Probing), m_probeSwaps(0) {}

    /// Frames stopped on purpose, so the gap says nothing about the display.
    void interrupt();
    /// Starts a probe, since something suggests that the verdict is out of date.
    void doubt();
    void swapped(WallTime now);

    Verdict verdict() const { return m_verdict; }
    bool isProbing() const { return m_probeSwaps.has_value(); }
    /// These two are for the next swap of a probe. `work` is what the last picture took to paint.
    bool wantsRepeat(Nanos work) const;
    WallTime earliestStart() const;
    /// How many refreshes a frame has lately lasted. Empty if that is no whole number, as with slow frames on a display
    /// with variable refresh or a queue.
    std::optional<std::int64_t> refreshesPerFrame() const;

private:
    bool isDelayed() const;
    std::optional<std::int64_t> wholeRefreshes(Nanos interval) const;
    void judgeProbe(Nanos interval, WallTime now);
    void conclude(Verdict verdict, WallTime now);

    Nanos m_refresh{};
    Verdict m_verdict = Verdict::NotAsked;
    bool m_hasEverBlocked = false;
    std::optional<WallTime> m_lastSwap;
    Recent<Nanos, 12> m_intervals;

    /// How many swaps the present probe has had; empty between probes.
    std::optional<int> m_probeSwaps;
    WallTime m_probeStart{};
    Recent<Nanos, 7> m_latest;
    Recent<Nanos, 6> m_plain;
    Recent<Nanos, 6> m_delayed;
    Nanos m_betweenProbes{};
    WallTime m_nextProbe{};
};

} // namespace tickwork

#pragma once

#include "timetypes.h"

#include <cstdint>

namespace tickwork {

/// How much time a late frame leaves, on top of its painting, for all that cannot be timed: the swap, the compositor's
/// own deadline, and bad luck. It is learnt from missed refreshes: it backs off at once. After a lone miss it
/// returns within seconds, and after several only slowly.
class StartMargin {
public:
    StartMargin() = default;
    /// Where Qt composes the window in the swap, that may take milliseconds. The margin then starts wide, and narrows
    /// quickly until the first miss.
    StartMargin(Nanos period, bool swapComposes);

    /// A frame arrived `lateness` after the refresh that it was painted for, having taken `work`. `left` is the margin
    /// that it really had, which is more than was asked for while the lead is still falling.
    void arrived(Nanos lateness, Nanos work, Nanos left, bool hasCompositor);
    /// A frame arrived that was painted for no refresh, such as the first. Those that queued behind it will be late
    /// whatever the margin.
    void arrivedUnplanned() { m_sinceExcuse = 0; }

    Nanos margin() const { return m_margin; }
    /// Some compositors show every frame a whole refresh or more after the one for which they must have it.
    std::int64_t extraRefreshes() const { return m_extraRefreshes; }
    /// True once, when frames have kept arriving before their refresh: the display may have stopped making them wait.
    bool takeDoubt();

private:
    void narrow();
    void backOff();

    Nanos m_period{};
    Nanos m_margin{};
    bool m_isNarrowing = false;
    /// What is left of the back-off for a lone miss, and how much of that each frame takes back.
    Nanos m_loneBackOff{};
    Nanos m_quickReturn{};
    /// Counted in frames that were on time. Empty before the first miss.
    std::optional<Nanos> m_sinceMiss;
    std::int64_t m_extraRefreshes = 0;
    /// Frames since the last back-off or unplanned frame. A miss is not counted for the next two, which were already on
    /// their way.
    int m_sinceExcuse = 0;
    int m_lateInARow = 0;
    int m_earlyInARow = 0;
};

} // namespace tickwork

#include "displayjudge.h"

#include <utility>

namespace tickwork {

namespace {
/// How far an interval may be from a whole number of refreshes and still count as one.
constexpr double tolerance = 0.15;
/// A driver may queue this many frames before a swap blocks. A probe's first swaps only fill that queue.
constexpr int longestQueue = 3;
constexpr int fillingSwaps = 8;
/// A run's very first pictures are slow, since they compile shaders, and say little about the next.
constexpr int alwaysPaintedSwaps = 3;
constexpr Nanos leastBetweenProbes = 2s;
/// On a display that has never blocked, probes become rarer until they take only this share of the time.
constexpr double probingShare = 0.005;
} // namespace

void DisplayJudge::interrupt()
{
    m_lastSwap.reset();
    m_intervals.clear();
    if (isProbing())
        m_probeSwaps = 0;
}

void DisplayJudge::doubt()
{
    if (m_verdict != Verdict::NotAsked && !isProbing())
        m_probeSwaps = 0;
}

bool DisplayJudge::isDelayed() const
{
    return m_probeSwaps >= fillingSwaps && *m_probeSwaps % 2 == 1;
}

bool DisplayJudge::wantsRepeat(Nanos work) const
{
    if (m_probeSwaps.value_or(0) == 0)
        return false;
    // While a cap applies, a probe must not add frames.
    const bool isCapped = m_verdict == Verdict::DoesNotBlock || m_verdict == Verdict::TooSlowToTell;
    return isCapped || (*m_probeSwaps >= alwaysPaintedSwaps && work > m_refresh / 3);
}

WallTime DisplayJudge::earliestStart() const
{
    return isDelayed() && m_lastSwap ? *m_lastSwap + m_refresh / 3 : WallTime{};
}

std::optional<std::int64_t> DisplayJudge::wholeRefreshes(Nanos interval) const
{
    const double refreshes = ratio(interval, m_refresh);
    const std::int64_t whole = std::max<std::int64_t>(std::llround(refreshes), 1);
    return std::abs(refreshes - static_cast<double>(whole)) <= tolerance ? std::optional(whole) : std::nullopt;
}

std::optional<std::int64_t> DisplayJudge::refreshesPerFrame() const
{
    // Frames keep up if even a few of them do: the others may only have been reported late.
    if (m_intervals.size() < 3 ||
        m_intervals.countAbove(scaled(m_refresh, 1 + tolerance)) <= m_intervals.size() * 3 / 4)
        return 1;
    return wholeRefreshes(m_intervals.median());
}

void DisplayJudge::swapped(WallTime now)
{
    const Nanos interval = now - std::exchange(m_lastSwap, now).value_or(now);
    if (isProbing()) {
        judgeProbe(interval, now);
    } else if (m_verdict == Verdict::Blocks && interval > 0ns) {
        m_intervals.add(interval);
        // Frames that come too fast prove that the swap no longer waits. Slow ones prove nothing. Noise can lower the
        // median, and a queue that refills can lower the mean, so it takes both.
        const Nanos mean = m_intervals.sum() / static_cast<std::int64_t>(m_intervals.size());
        if (m_intervals.isFull() && ratio(mean, m_refresh) < 1 - tolerance &&
            ratio(m_intervals.median(), m_refresh) < 1 - tolerance)
            conclude(Verdict::DoesNotBlock, now);
    } else if (m_verdict != Verdict::Blocks && now >= m_nextProbe) {
        doubt();
    }
}

void DisplayJudge::judgeProbe(Nanos interval, WallTime now)
{
    if (m_probeSwaps == 0) {
        m_probeStart = now;
        m_latest.clear();
        m_plain.clear();
        m_delayed.clear();
    } else {
        m_latest.add(interval);
    }
    if (m_probeSwaps >= fillingSwaps)
        (isDelayed() ? m_delayed : m_plain).add(interval);
    ++*m_probeSwaps;

    // If swaps block, each takes a refresh, but for those that an empty queue lets through.
    if (ratio(m_latest.sum(), m_refresh) < (static_cast<double>(m_latest.size()) - longestQueue) * (1 - tolerance))
        return conclude(Verdict::DoesNotBlock, now);
    if (!m_delayed.isFull())
        return;
    if (ratio(m_plain.median() + m_delayed.median(), 2 * m_refresh) < 1 - tolerance)
        conclude(Verdict::DoesNotBlock, now);
    else if (wholeRefreshes(m_plain.median()) && wholeRefreshes(m_delayed.median()))
        conclude(Verdict::Blocks, now);
    else
        conclude(ratio(m_plain.median(), m_refresh) < 1 - tolerance ? Verdict::DoesNotBlock : Verdict::TooSlowToTell,
                 now);
}

void DisplayJudge::conclude(Verdict verdict, WallTime now)
{
    m_verdict = verdict;
    m_hasEverBlocked = m_hasEverBlocked || verdict == Verdict::Blocks;
    // A display that has blocked before will again, as soon as the window is no longer covered.
    const Nanos affordable = m_hasEverBlocked ? 0ns : scaled(now - m_probeStart, 1 / probingShare);
    m_betweenProbes = std::max(std::min(affordable, 2 * m_betweenProbes), leastBetweenProbes);
    m_nextProbe = now + m_betweenProbes;
    m_probeSwaps.reset();
    m_intervals.clear();
}

} // namespace tickwork

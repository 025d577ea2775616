#include "displayjudge.h"

#include <utility>

namespace tickwork {

namespace {
/// How far an interval may be from a whole number of refreshes and still count as one.
constexpr double tolerance = 0.15;
/// Slow swaps often last about a refresh by chance. Only those that are this close to one show that they wait for it.
constexpr double closeTolerance = 0.05;
/// A driver may queue this many frames before one has to wait.
constexpr double longestQueue = 4;
/// A swap that takes less of a refresh than this has only done its work.
constexpr double leastWait = 1.0 / 8;
/// A display that has blocked before will again, as soon as the window is no longer covered. Under a low cap no frame
/// would have to wait for it, so the cap is lifted for a few frames this often.
constexpr Nanos betweenTrials = 2s;
} // namespace

void DisplayJudge::interrupt()
{
    m_lastSwap.reset();
    m_lastShown.reset();
    for (Intervals* each : {&m_intervals, &m_waits, &m_shownIntervals})
        each->clear();
}

void DisplayJudge::doubt()
{
    if (m_verdict == Verdict::NotAsked || wantsFreeFrames())
        return;
    interrupt();
    m_trialFrames = 2 * evidence;
}

std::optional<std::int64_t> DisplayJudge::wholeRefreshes(Nanos interval, double within) const
{
    const double refreshes = ratio(interval, m_refresh);
    const std::int64_t whole = std::max<std::int64_t>(std::llround(refreshes), 1);
    return std::abs(refreshes - static_cast<double>(whole)) <= within ? std::optional(whole) : std::nullopt;
}

std::optional<std::int64_t> DisplayJudge::refreshesPerFrame() const
{
    // Frames keep up if even a few of them do: the others may only have been reported late.
    if (m_intervals.size() < 3 ||
        m_intervals.countAbove(scaled(m_refresh, 1 + tolerance)) <= m_intervals.size() * 3 / 4)
        return 1;
    return wholeRefreshes(m_intervals.median(), tolerance);
}

std::size_t DisplayJudge::countWhole(const Intervals& intervals, double within) const
{
    return intervals.countIf([&](Nanos each) { return wholeRefreshes(each, within).has_value(); });
}

bool DisplayJudge::hasWaited() const
{
    return m_waits.isFull() && ratio(m_waits.median(), m_refresh) >= leastWait;
}

bool DisplayJudge::seemsHeldToRefresh() const
{
    // By the mean, since news of single refreshes can be late.
    return hasWaited() && wholeRefreshes(m_intervals.sum() / std::int64_t{evidence}, tolerance) == 1;
}

bool DisplayJudge::followsRefreshes() const
{
    constexpr std::size_t most = evidence * 3 / 4;
    return (hasWaited() && countWhole(m_intervals, closeTolerance) >= most) ||
           (m_shownIntervals.isFull() && countWhole(m_shownIntervals, tolerance) >= most);
}

bool DisplayJudge::deservesTrial(bool startsLate) const
{
    if (m_verdict == Verdict::DoesNotBlock)
        return m_hasEverBlocked || seemsHeldToRefresh();
    // Frames that start late come at the display's rate whether it blocks or not. But if not, they come unevenly.
    return startsLate && m_shownIntervals.size() == 0 && m_intervals.isFull() &&
           countWhole(m_intervals, closeTolerance) < evidence / 4;
}

bool DisplayJudge::isTooFast() const
{
    const auto count = static_cast<double>(m_intervals.size());
    const double refreshes = ratio(m_intervals.sum(), m_refresh);
    // More frames than even an empty queue could have taken.
    if (refreshes < (count - longestQueue) * (1 - tolerance))
        return true;
    // Noise can lower the median, and a queue that refills can lower the mean, so it takes both.
    return m_intervals.isFull() && refreshes < count * (1 - tolerance) &&
           ratio(m_intervals.median(), m_refresh) < 1 - tolerance;
}

void DisplayJudge::shown(WallTime time)
{
    if (const std::optional<WallTime> last = std::exchange(m_lastShown, time))
        m_shownIntervals.add(time - *last);
}

void DisplayJudge::swapped(WallTime now, Nanos waited, bool startsLate)
{
    const std::optional<WallTime> last = std::exchange(m_lastSwap, now);
    if (!last)
        return;
    m_intervals.add(now - *last);
    m_waits.add(waited);
    if (m_verdict == Verdict::NotAsked)
        return;

    const bool isFree = wantsFreeFrames();
    if (isTooFast()) {
        if (m_verdict != Verdict::DoesNotBlock || isFree)
            conclude(Verdict::DoesNotBlock, now);
    } else if (isFree && followsRefreshes()) {
        conclude(Verdict::Blocks, now);
    } else if (m_trialFrames > 0 && --m_trialFrames == 0) {
        // Slow frames prove nothing, so the verdict stands.
        conclude(m_verdict, now);
    }
    if (now >= m_nextTrial && deservesTrial(startsLate))
        doubt();
}

void DisplayJudge::conclude(Verdict verdict, WallTime now)
{
    m_verdict = verdict;
    m_hasEverBlocked = m_hasEverBlocked || verdict == Verdict::Blocks;
    m_trialFrames = 0;
    // Frames that are held to the refresh under a cap get one trial at once, in case the verdict was hasty. More are
    // rare, since a cap at the display's own rate looks the same.
    const bool isFirst = !std::exchange(m_hasConcluded, true);
    m_nextTrial = now + (m_hasEverBlocked ? betweenTrials : isFirst ? 0s : 15 * betweenTrials);
}

} // namespace tickwork

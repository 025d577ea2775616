#include "searchcoordinator.h"

#include "condition.h"
#include "timer.h"
#include "usererror.h"
#include "verification.h"

#include <QThread>

namespace tickwork {

namespace {
/// However short a search is, its processes get this long to start.
constexpr Nanos timeToStart = 5s;
/// After this much searching, a condition's name that has not been watched is pointed out.
constexpr Nanos timeToSeeNames = 1s;
/// A searcher that takes more than this is checked for a leak, before it may have its whole share.
constexpr std::int64_t firstMemoryLimit = 768 << 20;
constexpr int mostRestarts = 10;

std::int64_t newTicksOf(const GameProcess& searcher)
{
    const std::int64_t ofBase = searcher.state().baseTicks;
    return searcher.state().ticksTried - ofBase;
}
} // namespace

SearchCoordinator::SearchCoordinator(QStringList conditions, std::function<bool(const Progress&)> goOn,
                                     std::function<void(const QString&)> say)
    : m_conditions(std::move(conditions)), m_goOn(std::move(goOn)), m_say(std::move(say)), m_start(Timer::now())
{
    if (m_conditions.size() > mostConditions)
        throw UsageError(tr("There can be at most %1 conditions.").arg(mostConditions));
}

bool SearchCoordinator::goOn()
{
    m_result.elapsed = Timer::now() - m_start;
    m_result.ticksTried = m_earlierTicks + m_reproducer.state().ticksTried;
    for (const GameProcess& searcher : m_searchers)
        m_result.ticksTried += newTicksOf(searcher);
    const auto events = m_result.failure ? std::optional(m_result.script.steps.size()) : std::nullopt;
    m_isStopped = m_isStopped || !m_goOn({m_result.elapsed, m_result.ticksTried, events});
    return !m_isStopped;
}

void SearchCoordinator::note(const QString& text)
{
    if (m_result.notes.contains(text))
        return;
    m_result.notes << text;
    m_say(text);
}

void SearchCoordinator::passOnNews(const SharedState& state)
{
    m_conditionsSeen |= state.conditionsSeen;
    m_hasSearched = m_hasSearched || state.hasSearched;
    m_result.hasHiddenState = m_result.hasHiddenState || state.hasHiddenState;
    if (state.divergedAt != 0 && !std::exchange(m_hasDiverged, true))
        note(describeDivergence(state.divergedAt));
    if (state.refusesCopies && std::exchange(m_usesCopies, false))
        note(state.copyFault.text() + ' ' + tr("The search goes on without copies, which is slower."));
}

/// A misspelt name must not pass for a sound game. But a game may watch a value only once it has come far.
void SearchCoordinator::checkConditionNames(const SharedState& state, bool isFinal)
{
    const QStringList watched = state.watchedNames.text().split('\n', Qt::SkipEmptyParts);
    for (int i = 0; i < m_conditions.size(); ++i) {
        const Condition condition(m_conditions[i]);
        const QString& name = condition.name;
        if ((m_conditionsSeen >> i & 1) != 0 || watched.contains(name))
            continue;
        if (isFinal || watched.contains(name, Qt::CaseInsensitive))
            throw UsageError(condition.neverWatched(watched));
        note(condition.notWatchedYet(watched));
    }
}

std::int64_t SearchCoordinator::memoryLimit() const
{
    const std::int64_t share = GameProcess::memoryBound() / m_jobs;
    return m_wasCheckedForLeak ? share : std::min(share, firstMemoryLimit);
}

std::optional<SearchCoordinator::Suspect> SearchCoordinator::search(const std::shared_ptr<Recording>& base,
                                                                    Random& seeds, Nanos duration)
{
    for (; !m_searchers.empty(); m_searchers.pop_back())
        m_earlierTicks += newTicksOf(m_searchers.back());
    while (std::ssize(m_searchers) < m_jobs)
        m_searchers.emplace_back(m_conditions, GameProcess::Role::Searcher, memoryLimit());
    for (GameProcess& searcher : m_searchers)
        searcher.search(*base, seeds.next(), m_usesCopies);

    const WallTime began = Timer::now();
    std::optional<WallTime> namesDue;
    const GameProcess* finder = nullptr;
    while (!finder && goOn() && (m_result.elapsed < duration || (!namesDue && Timer::now() < began + timeToStart))) {
        for (GameProcess& searcher : m_searchers) {
            if (!finder && !searcher.isBusy(&searcher == &m_searchers.front() ? 10ms : 0ms))
                finder = &searcher;
            passOnNews(searcher.state());
            if (!namesDue && searcher.state().hasSearched)
                namesDue = Timer::now() + timeToSeeNames;
        }
        if (namesDue && Timer::now() >= *namesDue) {
            checkConditionNames(m_searchers.front().state(), false);
            namesDue = WallTime::max();
        }
    }
    for (GameProcess& searcher : m_searchers) {
        searcher.end();
        passOnNews(searcher.state());
    }
    if (!finder)
        return std::nullopt;
    Suspect suspect{finder->failure().value(), InputScript::of(base), Timer::now() - began};
    suspect.script.append(finder->inputs().pathTo(finder->state().lastInput), suspect.failure.tick);
    return suspect;
}

bool SearchCoordinator::confirm(Suspect suspect)
{
    const TaskStatus kind = suspect.failure.kind;
    // A leak that has filled a searcher's share must get the time to lose this much again.
    constexpr double tellingLeak = 256 << 20;
    const Nanos timeToLeak = scaled(suspect.searchedFor, tellingLeak / static_cast<double>(memoryLimit()));
    m_result.failure = m_reproducer.confirm(
        suspect.script, kind == TaskStatus::OutOfMemory ? std::clamp<Nanos>(timeToLeak, 1s, 2min) : 0s);
    if (!m_result.failure && kind != TaskStatus::Killed && kind != TaskStatus::OutOfMemory && goOn()) {
        // A game that is not deterministic may need longer, or many tries.
        suspect.script.length += std::clamp<std::int64_t>(suspect.script.length, 100, 10'000);
        m_result.failure = m_reproducer.confirm(suspect.script, std::clamp<Nanos>(suspect.searchedFor / 8, 1s, 15s));
    }
    m_result.script = m_result.failure ? std::move(suspect.script) : InputScript{};
    return m_result.failure.has_value();
}

void SearchCoordinator::adaptTo(const GameFailure& failure)
{
    if (failure.kind == TaskStatus::Killed)
        return note(failure.text() + ' ' + tr("The search starts afresh."));
    if (failure.kind != TaskStatus::OutOfMemory) {
        m_unexplained = failure;
        return note(
            tr("The search met a failure that did not happen again in a fresh process: %1").arg(failure.text()) +
            (std::exchange(m_usesCopies, false)
                 ? ' ' + tr("That may be the doing of the game's copies, so the search goes on without them.")
                 : QString()));
    }
    const std::int64_t limit = memoryLimit();
    m_wasCheckedForLeak = true;
    if (memoryLimit() > limit)
        return;
    const bool isGameLarge = m_reproducer.state().peakMemory > limit / 4;
    if (m_jobs > 1 && (isGameLarge || !m_usesCopies)) {
        m_jobs /= 2;
        note(tr("The search's processes ran short of memory, so it goes on with fewer."));
    } else if (std::exchange(m_usesCopies, false)) {
        note(tr("The search's own copies of the game took too much memory, so it goes on without them. Does the game's "
                "destructor free all that its copy constructor takes?"));
    } else {
        throw NoVerdictError(tr("The search ran out of its %1 MB of memory, though the game alone does not.")
                                 .arg(GameProcess::memoryBound() >> 20));
    }
}

void SearchCoordinator::checkSomethingWasSearched(std::int64_t baseLength) const
{
    if (m_hasSearched)
        return;
    const auto hasBegun = [](const GameProcess& searcher) { return searcher.state().calls > 0; };
    if (std::none_of(m_searchers.begin(), m_searchers.end(), hasBegun) && !m_isStopped)
        throw NoVerdictError(tr("Nothing was searched.") + ' ' + GameProcess::neverStarted());
    throw NoVerdictError(tr("Nothing was searched.") + ' ' +
                         (baseLength > 0 ? tr("The game had come only to tick %1 of the %2 that it was to start from. "
                                              "Give it more time.")
                                               .arg(m_searchers.front().state().tick.load())
                                               .arg(baseLength)
                                         : tr("The game had not finished its first tick.")));
}

SearchResult SearchCoordinator::explore(const std::shared_ptr<Recording>& base, std::uint64_t seed, Nanos duration,
                                        std::optional<int> jobs)
{
    m_jobs = std::clamp(jobs.value_or(QThread::idealThreadCount()), 1, mostJobs);
    m_usesCopies = static_cast<bool>(base->game()->copy);
    Random seeds(seed);
    bool wasKilled = false;
    for (int restarts = 0; std::optional<Suspect> suspect = search(base, seeds, duration); ++restarts) {
        // A container's limit on memory shows only in this way.
        if (suspect->failure.kind == TaskStatus::Killed && std::exchange(wasKilled, true))
            suspect->failure.kind = TaskStatus::OutOfMemory;
        if (confirm(*suspect))
            return shrinkResult(usualShrinking);
        if (m_isStopped)
            throw NoVerdictError(
                tr("The search was stopped before it could confirm this: %1").arg(suspect->failure.text()));
        adaptTo(suspect->failure);
        if (restarts == mostRestarts)
            throw NoVerdictError(tr("The search had to start afresh too often to have an answer."));
    }
    goOn();
    if (m_unexplained)
        throw NoVerdictError(tr("The search has no answer: its only failure could not be made to happen again.") + ' ' +
                             m_unexplained->text());
    checkSomethingWasSearched(base->length());
    if (!m_isStopped)
        checkConditionNames(m_searchers.front().state(), true);
    return m_result;
}

SearchResult SearchCoordinator::shrink(const InputScript& script, Nanos duration)
{
    m_result.failure = m_reproducer.confirm(script, 500ms);
    if (m_result.failure) {
        m_result.script = script;
        return shrinkResult(duration);
    }
    if (!goOn())
        throw NoVerdictError(tr("It was stopped before the replay's end."));
    passOnNews(m_reproducer.state());
    checkConditionNames(m_reproducer.state(), true);
    return m_result;
}

SearchResult SearchCoordinator::shrinkResult(Nanos duration)
{
    try {
        m_reproducer.shrink(m_result, duration);
    } catch (const NoVerdictError& error) {
        // The failure is confirmed, so the best so far stands, though without hashes.
        note(error.message());
        const GameFailure& failure = m_result.failure.value();
        m_result.recording = m_result.script.record();
        m_result.recording->setCrash(failure.isFatal() ? std::optional(failure.position()) : std::nullopt);
    }
    goOn();
    return m_result;
}

} // namespace tickwork

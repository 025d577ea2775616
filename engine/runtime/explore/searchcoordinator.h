#pragma once

#include "reproducer.h"

namespace tickwork {

/// The whole job of `explore` and `shrink`: it finds a failure, confirms it, and makes its replay short. It runs on the
/// calling thread, and no game runs in this process. Calls throw a UserError; a NoVerdictError if the search can
/// neither pass the game nor blame it.
class SearchCoordinator {
    Q_DECLARE_TR_FUNCTIONS(SearchCoordinator)

public:
    static constexpr int mostConditions = 64;
    static constexpr int mostJobs = 32;
    static constexpr Nanos usualSearch = 60s;
    static constexpr Nanos usualShrinking = 25s;

    struct Progress {
        Nanos elapsed;
        std::int64_t ticksTried;
        /// Once a failure is being shrunk: the inputs that are left.
        std::optional<std::size_t> events;
    };

    /// `goOn` is called many times a second. Once it has returned false, the best so far is the result. `say` gets each
    /// of the result's notes as it comes.
    SearchCoordinator(
        QStringList conditions, std::function<bool(const Progress&)> goOn,
        std::function<void(const QString&)> say = [](const QString&) {});

    /// Searches on from the end of `base`, in `jobs` processes, or one for each core.
    SearchResult explore(const std::shared_ptr<Recording>& base, std::uint64_t seed, Nanos duration,
                         std::optional<int> jobs = std::nullopt);
    SearchResult shrink(const InputScript& script, Nanos duration);

private:
    /// How a searcher's process ended, which may or may not be the game's doing.
    struct Suspect {
        GameFailure failure;
        InputScript script;
        Nanos searchedFor;
    };

    bool goOn();
    void note(const QString& text);
    /// Starts the searchers, and ends them all at the first suspect, or when the time is up.
    std::optional<Suspect> search(const std::shared_ptr<Recording>& base, Random& seeds, Nanos duration);
    /// For each searcher.
    std::int64_t memoryLimit() const;
    void passOnNews(const SharedState& state);
    void checkSomethingWasSearched(std::int64_t baseLength) const;
    /// True if the game's own failure is now in the result.
    bool confirm(Suspect suspect);
    /// Changes how the search goes on after a suspect that was not confirmed.
    void adaptTo(const GameFailure& failure);
    void checkConditionNames(const SharedState& state, bool isFinal);
    SearchResult shrinkResult(Nanos duration);

    QStringList m_conditions;
    std::function<bool(const Progress&)> m_goOn;
    std::function<void(const QString&)> m_say;
    Reproducer m_reproducer{m_conditions, [this] { return goOn(); }};
    std::deque<GameProcess> m_searchers;
    int m_jobs = 1;
    bool m_usesCopies = false;
    bool m_wasCheckedForLeak = false;
    /// Those of the searchers that have ended.
    std::int64_t m_earlierTicks = 0;
    std::uint64_t m_conditionsSeen = 0;
    bool m_hasDiverged = false;
    bool m_hasSearched = false;
    /// One that neither happened again nor was explained.
    std::optional<GameFailure> m_unexplained;
    WallTime m_start;
    bool m_isStopped = false;
    SearchResult m_result;
};

} // namespace tickwork

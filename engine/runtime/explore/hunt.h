#pragma once

#include "gameprocess.h"

namespace tickwork {

/// The whole job of `explore` and `shrink`: it finds a failure, confirms it, and makes its replay short. It runs on the
/// calling thread, and no game runs in this process. Calls throw a UserError.
class Hunt {
    Q_DECLARE_TR_FUNCTIONS(Hunt)

public:
    static constexpr int mostConditions = 64;
    static constexpr Nanos usualSearch = 60s;
    static constexpr Nanos usualShrinking = 25s;

    struct Progress {
        Nanos elapsed;
        std::int64_t ticksTried;
        /// Once a failure is being shrunk: the inputs that are left.
        std::optional<std::size_t> events;
    };
    struct Result {
        std::optional<GameFailure> failure{};
        /// It ends at the failure.
        InputScript script{};
        std::shared_ptr<Recording> recording{};
        /// The same input has been seen to give two different games.
        bool hasHiddenState = false;
        std::int64_t ticksTried = 0;
        Nanos elapsed{};

        /// What was found and how, in a few lines.
        QStringList inWords() const;
    };

    /// `goOn` is called many times a second. Once it has returned false, the best so far is the result.
    Hunt(QStringList conditions, std::function<bool(const Progress&)> goOn);

    /// Searches on from the end of `base`, on every core.
    Result explore(const InputScript& base, std::uint64_t seed, Nanos duration);
    Result shrink(const InputScript& script, Nanos duration);

private:
    bool goOn();
    /// A confirmation has a new process, and notes its scenes' hashes.
    std::optional<GameFailure> play(const InputScript& script, bool isConfirmation);
    void checkConditionsWereSeen() const;
    void keep(InputScript script, const GameFailure& failure);
    void shrinkResult(Nanos duration);
    Result finish();

    QStringList m_conditions;
    std::function<bool(const Progress&)> m_goOn;
    std::deque<GameProcess> m_processes;
    WallTime m_start;
    bool m_isStopped = false;
    std::optional<std::size_t> m_eventsLeft;
    Result m_result;
};

} // namespace tickwork

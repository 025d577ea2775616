#pragma once

#include "runvalues.h"
#include "valuesearch.h"

namespace tickwork {

/// Looks for a tick of the present run, as last collected, at which a condition holds. Where the log cannot tell, it
/// has a scan made, and waits for that.
class ValueFinder : public QObject {
    Q_OBJECT

public:
    struct Result {
        enum class Kind { Found, NotFound, NeverWatched, CannotTell };
        Kind kind;
        /// The one that was found, or the first that could not be looked at.
        std::int64_t tick = 0;
    };

    explicit ValueFinder(RunValues& values);

    /// Finds the first tick after this one at which the condition *begins* to hold. 0 finds the first of all. It ends
    /// any search that is under way.
    void find(ValueCondition condition, std::int64_t after);
    void cancel() { m_search.reset(); }

Q_SIGNALS:
    /// It may come from inside `find`.
    void ended(tickwork::ValueFinder::Result result);

private:
    struct Search {
        ValueCondition condition;
        std::weak_ptr<ValueLog> log;
        TickRange ticks;
        /// First it looks for a tick at which the condition does not hold.
        bool wantsHolding;
        std::int64_t scannedFor = 0;
    };

    void goOn();
    void end(Result result);

    RunValues& m_values;
    std::optional<Search> m_search;
};

} // namespace tickwork

#pragma once

#include "valuecondition.h"
#include "valuelog.h"

namespace tickwork {

/// The labels of the series that a condition is about. Its own name is always among them.
std::vector<std::string> labelsFor(const ValueCondition& condition, const ValueLog& log);

/// Where a search of a log has stopped.
struct SearchStop {
    enum class Reason { Found, End, NotKnown };
    Reason reason;
    std::int64_t tick;
};

/// The first of these ticks at which the condition holds or, if `holds` is false, does not. It stops earlier at a tick
/// that the log cannot tell.
SearchStop findInLog(ValueLog& log, const ValueCondition& condition, bool holds, TickRange ticks);

/// Follows two logs as they grow, to find the first tick at which some of their series differ.
class PartingSearch {
public:
    struct Parting {
        std::int64_t tick;
        /// Otherwise it was found from samples or summaries, and the true one is near.
        bool isExact;

        bool operator==(const Parting&) const = default;
    };

    /// The two are known to be the same up to this tick.
    explicit PartingSearch(std::int64_t sameUntil = 0) : m_sameUntil(sameUntil) {}

    /// Goes on for a moment from where the last call ended. Series that only one of them has are left out.
    std::optional<Parting> advance(ValueLog& one, ValueLog& other, const std::vector<std::string>& labels);
    /// The last call left ticks that both logs have.
    bool isBehind() const { return m_isBehind; }
    std::int64_t sameUntil() const { return m_sameUntil; }

private:
    std::int64_t m_sameUntil;
    /// Each tick so far was compared, and not only a sample or a summary.
    bool m_isSure = true;
    bool m_isBehind = false;
    std::optional<Parting> m_parting;
};

} // namespace tickwork

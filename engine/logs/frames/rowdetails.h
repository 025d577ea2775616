#pragma once

#include "rawlog.h"

namespace tickwork {

/// Puts into a trace what some logs tell of a frame beside its time: the work on it, its animation error, its latencies
/// and its present mode. Each gets one meaning here, whichever layout the log has.
class RowDetails {
public:
    RowDetails(Trace& trace, const std::vector<LogRow>& rows, const RawLog& raw);

    /// For each of those rows in turn. `swap` is that of the last frame so far.
    void add(const LogRow& row, WallTime swap);

private:
    FrameWork workOf(const LogRow& row) const;
    void addLatencies(const LogRow& row, WallTime swap);

    Trace& m_trace;
    const RawLog& m_raw;
    bool m_hasWork;
    bool m_hasErrors;
    const LogRow* m_before;
    /// At the last present: since the earliest input that no frame has shown yet.
    double m_inputWaitingMs = NAN;
};

} // namespace tickwork

#pragma once

#include "axis.h"
#include "loggedrun.h"

namespace tickwork {

/// Runs' figures and findings, as a whole.
class LogReport {
    Q_DECLARE_TR_FUNCTIONS(LogReport)

public:
    /// For a terminal.
    static QString text(const std::vector<LoggedRun>& runs);
    /// One page, with charts, that has no scripts and loads nothing. Its charts and figures are of these seconds, if
    /// any are given.
    static QByteArray html(const std::vector<LoggedRun>& runs, std::optional<Range> selected = {});
    /// The run's process, the tool that logged it, and the rows that were left out.
    static QString origin(const LoggedRun& run);
};

} // namespace tickwork

#pragma once

#include "loggedrun.h"

namespace tickwork {

/// Runs' figures and findings, as a whole.
class LogReport {
    Q_DECLARE_TR_FUNCTIONS(LogReport)

public:
    /// For a terminal.
    static QString text(const std::vector<LoggedRun>& runs);
    /// One page, with charts, that has no scripts and loads nothing.
    static QByteArray html(const std::vector<LoggedRun>& runs);
    /// The run's process, the tool that logged it, and the rows that were left out.
    static QString origin(const LoggedRun& run);
};

} // namespace tickwork

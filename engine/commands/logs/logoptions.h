#pragma once

#include "commandline.h"
#include "log.h"

namespace tickwork {

/// `--process`, `--column` and `--unit`, for the commands that read logs.
class LogOptions {
    Q_DECLARE_TR_FUNCTIONS(LogOptions)

public:
    static void addTo(CommandLine& line);
    /// Throws UsageError.
    explicit LogOptions(const CommandLine& line);

    Log open(const QString& path) const { return Log::open(path, m_reading); }
    /// The stream that `--process` names, or else that of the `preferred` process, or the usual one. Throws a UserError
    /// that lists them if there is no such stream.
    const Log::Stream& streamOf(const Log& log, const QString& preferred = {}) const;

private:
    ReadOptions m_reading;
    QString m_process;
};

} // namespace tickwork

#pragma once

#include "analysis.h"
#include "log.h"

#include <memory>

namespace tickwork {

/// What the main graph shows against time. `Work` is the frame times with the CPU's and the GPU's.
enum class LogGraph { FrameTimes, Work, AnimationError, Latency };

/// One stream of a log, analysed. It is what the window, the terminal and the report all show.
struct LoggedRun {
    LoggedRun(QString givenName, std::shared_ptr<const Log> log, const Log::Stream& chosen);

    const Trace& trace() const { return stream->trace; }

    QString name;
    std::shared_ptr<const Log> log;
    const Log::Stream* stream; ///< One of the log's.
    Analysis analysis;
};

/// What to call the runs in these files: each file's name, with as many of its folders as tell it from the others.
QStringList runNames(const QStringList& paths);

} // namespace tickwork

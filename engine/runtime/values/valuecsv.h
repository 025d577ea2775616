#pragma once

#include "backgroundjob.h"
#include "replaycursor.h"
#include "valuelog.h"

namespace tickwork {

/// Writes watched values as CSV, with a row for each tick. Files are replaced atomically. Calls throw a UserError.
class ValueCsv {
    Q_DECLARE_TR_FUNCTIONS(ValueCsv)

public:
    /// What is wrong with a table that was saved all the same.
    struct Outcome {
        std::int64_t rows = 0;
        QStringList notes{};
        /// The game threw, or the recording holds a crash, and the table ends there.
        bool hasFailed = false;
    };

    /// The ticks that were played into a log that keeps all.
    static Outcome save(ValueLog& log, const QString& path);
    /// Runs a recording again for that. Nothing is saved if it is cancelled.
    static Outcome saveRun(const RecordingSnapshot& recording, const QString& path, const GoOn& goOn,
                           SpanSink* sink = nullptr);
};

} // namespace tickwork

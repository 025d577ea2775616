#pragma once

#include "look.h"
#include "recording.h"

#include <tickwork/video.h>

namespace tickwork {

class VideoJob {
    Q_DECLARE_TR_FUNCTIONS(VideoJob)

public:
    using Warn = std::function<void(const QString&)>;

    /// As `renderVideo`. `source` and `warn` are called on the job's thread.
    static QFuture<std::int64_t> start(const std::function<std::shared_ptr<Recording>()>& source, const QString& output,
                                       const VideoOptions& options, const Look& look, const Warn& warn);
    /// Throws a UsageError for options that cannot be met.
    static void check(std::int64_t length, const QString& output, const VideoOptions& options);
};

} // namespace tickwork

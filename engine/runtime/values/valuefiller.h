#pragma once

#include "backgroundjob.h"
#include "replaycursor.h"
#include "rerun.h"
#include "valuelog.h"

namespace tickwork {

/// Fills a log from a game that is played on this thread.
class ValueFiller {
    Q_DECLARE_TR_FUNCTIONS(ValueFiller)

public:
    /// `wanted` is as for a ValueLog's Feed.
    explicit ValueFiller(std::shared_ptr<ValueLog> log, std::optional<ValueLog::Selection> wanted = {});

    /// The log gets these a batch at a time, and the rest at `flush`.
    void add(const GameSession& session, const Scene* scene);
    void flush();

    struct Outcome {
        std::int64_t ticks = 0;
        bool isCancelled = false;
        /// Why it could go no further: the game threw, or a file is missing.
        QString failure{};
        /// The recording's crash, if it stopped just before that.
        std::optional<GamePosition> crash{};
        /// Says that the game was not what was recorded; otherwise empty.
        QString difference{};
    };
    /// Plays a recording in a game of its own, up to a tick or its end, and adds every tick with its scene.
    Outcome play(const RecordingSnapshot& recording, std::int64_t lastTick, const GoOn& goOn, SpanSink* sink = nullptr);

private:
    std::shared_ptr<ValueLog> m_log;
    ValueLog::Feed m_feed;
    ValueEncoder m_encoder;
    ValueBatch m_batch;
};

/// A Rerun, with the values that its game watched on the way.
struct LoggedRerun : Rerun {
    static LoggedRerun of(const std::shared_ptr<Recording>& original, const std::vector<ParameterEvent>& fixed,
                          const GoOn& goOn);
    static QFuture<LoggedRerun> inBackground(const std::shared_ptr<Recording>& original,
                                             const std::vector<ParameterEvent>& fixed)
    {
        return runInBackground([=](const GoOn& goOn) { return of(original, fixed, goOn); });
    }

    std::shared_ptr<ValueLog> values;
};

} // namespace tickwork

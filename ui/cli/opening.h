#pragma once

#include "handoverfolder.h"
#include "runoptions.h"

namespace tickwork {

/// How a run begins: live, or somewhere in a recording that an option named or an earlier build left.
struct Opening {
    Q_DECLARE_TR_FUNCTIONS(Opening)

public:
    /// Reads the recording, and runs it again where the game or a parameter has changed. Throws a UserError.
    static Opening prepare(const Invocation& invocation, RunOptions& options,
                           const std::optional<HandoverFolder>& handover);
    void begin(GameEngine& engine, RecordingPort& recordings) const;

    /// Null for a new run.
    std::shared_ptr<Recording> recording;
    std::optional<std::int64_t> tick;
    bool isPaused = false;
    bool takesOver = false;
    /// What the last build left.
    std::optional<HandoverFolder::State> inherited;
    /// This build throws before it gets there, so that place is still the next build's.
    bool fallsShort = false;
    QStringList notes;
    /// To be said once the game is at its tick.
    QString arrival;

private:
    void openReplay(const Invocation& invocation, RunOptions& options);
    void inherit(const Invocation& invocation, const std::shared_ptr<Recording>& run,
                 const HandoverFolder::State& state);
};

} // namespace tickwork

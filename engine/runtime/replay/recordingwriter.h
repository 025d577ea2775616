#pragma once

#include "recording.h"

namespace tickwork {

/// The right to add to a recording. Only the newest writer has it, and the calls of earlier ones do nothing. So a game
/// that hung and was left behind cannot write into the run that has taken its recording over.
class RecordingWriter {
public:
    explicit RecordingWriter(std::shared_ptr<Recording> recording);

    const std::shared_ptr<Recording>& recording() const { return m_recording; }

    /// Before the tick runs, so that one that throws or hangs is in the recording.
    void beginTick(std::int64_t tick, std::span<const StampedEvent> events);
    /// Keeps the first of the tick's effects that is a mark.
    void addMarks(std::span<const Effect> effects);
    void endTick(std::optional<std::uint32_t> hash);
    /// After the last tick, and likewise before the game gets it.
    void addMessage(const OwnedMessage& message);
    /// Abandons the ticks after this one, and the recording's crash.
    void cutAfter(std::int64_t tick);
    /// Likewise, but also this message and those after it. It must follow a tick, and not the start.
    void cutBeforeMessage(GamePosition message);
    /// What a provisional tick is being given, in case the game crashes in it. 0 ticks says that it has ended.
    void noteGuess(std::int64_t ticks, std::span<const StampedEvent> events);

private:
    std::shared_ptr<Recording> m_recording;
    int m_number;
};

} // namespace tickwork

#pragma once

#include "recording.h"
#include "tickhasher.h"

namespace tickwork {

/// After how many ticks a scene like this may be hashed again, if that is to take about 1% of a core at most.
std::int64_t ticksBetweenHashes(const Scene& scene, double ticksPerSecond);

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
    /// Whether the last tick's scene should go to `addHash`. Not every one does, if scenes are large or ticks are many.
    bool isHashDue() const;
    /// Of the last tick, before any message that follows it. A second call for one tick does nothing.
    void addHash(const Scene& scene, double ticksPerSecond);
    /// Whether that can still be called to some effect.
    bool lacksHash() const;
    void endTick();
    /// After the last tick, and likewise before the game gets it.
    void addMessage(const OwnedMessage& message);
    /// Abandons the ticks after this one, and the recording's crash.
    void cutAfter(std::int64_t tick);
    /// Likewise, but also this message and those after it. It must follow a tick, and not the start.
    void cutBeforeMessage(GamePosition message);
    /// What a provisional tick is being given, in case the game crashes in it. 0 ticks says that it has ended.
    void noteGuess(std::int64_t ticks, std::span<const StampedEvent> events);

private:
    bool lacksHash(const Recording::Contents& contents) const;
    /// Writes the build, and the names, that the recording has not been told of yet.
    void declareNews(Recording::Contents& contents);

    std::shared_ptr<Recording> m_recording;
    int m_number;
    BuildIdentity m_build = BuildIdentity::ofThisProgram();
    TickHasher m_hasher;
    /// How many of its names the recording has. Empty until the build has been declared.
    std::optional<std::size_t> m_declaredNames;
    std::int64_t m_nextHash = 0;
};

} // namespace tickwork

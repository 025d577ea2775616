#pragma once

#include "scenecomparer.h"

namespace tickwork {

/// A recording as it stood at one moment. That can still be played after a take-over has abandoned its end.
struct RecordingSnapshot {
    explicit RecordingSnapshot(const std::shared_ptr<Recording>& of)
        : recording(of), reader(of), comparer(*of), crash(of->crash())
    {
    }

    std::shared_ptr<Recording> recording;
    RecordingReader reader;
    SceneComparer comparer;
    std::optional<GamePosition> crash;
};

/// A game that is fed from a recording. The loop, `verify`, a video and GameRunner all play a replay through this.
/// Calls throw GameError, or a UserError if a file of the recording is missing.
///
/// A tick has two halves. `step` runs it, and leaves the scene that its recorded hash is of. `deliverMessages` then
/// gives the game what was sent to it before the next tick.
///
/// If the recording holds a crash, the cursor ends just before the fatal call, so nothing that plays it need know.
class ReplayCursor {
public:
    /// Starts the game, at tick 0.
    explicit ReplayCursor(const std::shared_ptr<Recording>& recording, SpanSink* sink = nullptr)
        : ReplayCursor(recording, startGame(*recording, sink))
    {
    }
    explicit ReplayCursor(const RecordingSnapshot& run, SpanSink* sink = nullptr)
        : m_reader(run.reader), m_comparer(run.comparer), m_crash(run.crash), m_session(startGame(*run.recording, sink))
    {
    }
    /// Goes on from a game that is at some tick of this recording.
    ReplayCursor(const std::shared_ptr<Recording>& recording, GameSession session)
        : m_reader(recording), m_comparer(*recording), m_crash(recording->crash()), m_session(std::move(session))
    {
    }

    /// It may be replaced by another game of this recording, such as a checkpoint.
    GameSession& session() { return m_session; }
    std::int64_t tick() const { return m_session.tick(); }
    std::int64_t length() const { return m_crash && !skipsCleanup() ? m_crash->lastWholeTick() : m_reader.length(); }
    bool isAtEnd() const { return tick() >= length(); }
    /// The fatal call, if that is what comes next.
    std::optional<GamePosition> crashAhead() const { return isAtEnd() && !skipsCleanup() ? m_crash : std::nullopt; }
    /// From now on it plays the fatal call like any other.
    void ignoreCrash() { m_crash.reset(); }

    /// It begins with any messages that are still due. Past the end, ticks get no events.
    void step() { step(m_session); }
    /// Likewise for a copy of the game, which runs ahead of it.
    void step(GameSession& session)
    {
        deliverMessages(session);
        m_reader.visitEvents(session.tick() + 1, [&](const Event& event) { session.apply(event); });
        session.step();
    }
    void deliverMessages() { deliverMessages(m_session); }
    /// Ends the game, with its `cleanup` unless that is the fatal call.
    void finish() { skipsCleanup() ? m_session.leak() : m_session.finish(); }

    bool isHashed(std::int64_t tick) { return m_reader.hashAt(tick).has_value(); }
    /// Takes the scene of this tick, from before its messages. Returns its hash; `comparison` has the verdict.
    std::uint32_t compare(const Scene& scene) { return m_comparer.compare(m_reader, tick(), scene); }
    /// Renders the game for that, unless this tick has no hash or a difference has been found.
    void compare()
    {
        if (comparison().difference || !isHashed(tick()))
            return;
        m_session.render(m_scene);
        compare(m_scene);
    }
    const SceneComparer::Result& comparison() const { return m_comparer.result(); }
    SceneComparer& comparer() { return m_comparer; }

    Rate nextRate() { return m_reader.rateFrom(tick() + 1).value_or(m_session.rate()); }
    /// Loads the next tick's files now, so that `step` will not fail for the lack of one.
    void loadNextFiles() { m_reader.loadFilesFor(tick() + 1); }

private:
    bool skipsCleanup() const { return m_crash && m_crash->isCleanup; }
    static GameSession startGame(Recording& recording, SpanSink* sink)
    {
        recording.checkStartIsSafe();
        return {recording.game(), recording.start(), sink};
    }
    void deliverMessages(GameSession& session)
    {
        m_reader.visitMessages(session.tick(), session.messagesSinceTick(), [&](const OwnedMessage& message) {
            if (m_crash != GamePosition{session.tick(), session.messagesSinceTick() + 1})
                session.receive(message);
        });
    }

    RecordingReader m_reader;
    SceneComparer m_comparer;
    Scene m_scene;
    std::optional<GamePosition> m_crash;
    GameSession m_session;
};

} // namespace tickwork

#pragma once

#include "checkpoints.h"
#include "heldinput.h"
#include "predictiongate.h"
#include "predictionwatch.h"
#include "recordingwriter.h"
#include "replaycursor.h"
#include "sceneflawwatch.h"

namespace tickwork {

/// A game at some tick of its recording. At the recording's end, ticks are live and extend it; before that, they come
/// from it. It knows nothing of when ticks run.
///
/// Seeks and predictions use copies of the game, which are not trusted. Copying is first tried on a second game, and is
/// then watched. Once a copy has proved faulty none is used again, and a game that it may have damaged is rebuilt from
/// the recording.
class Playthrough {
    Q_DECLARE_TR_FUNCTIONS(Playthrough)

public:
    using Warn = std::function<void(const QString&)>;

    /// Starts the game. With `isReplay` it plays the recording, and stays at its end until it is taken over.
    Playthrough(RecordingWriter writer, bool isReplay, SpanSink* sink, Warn warn);

    GameSession& session() { return m_replay ? m_replay->session() : *m_live; }
    std::int64_t tick() const { return m_replay ? m_replay->tick() : m_live->tick(); }
    bool isReplaying() const { return m_replay.has_value(); }
    bool isAtEndOfReplay() const { return m_replay && m_replay->isAtEnd(); }
    /// The recording's fatal call, if the replay has stopped just before it.
    std::optional<GamePosition> crashAhead() const { return m_replay ? m_replay->crashAhead() : std::nullopt; }
    /// Lets the replay go on into that call. If it is a message, it is delivered now.
    void ignoreCrash();
    /// The rate that the recording gives the next tick.
    Rate recordedRate();

    /// False, with a warning, if the next tick is recorded and needs a file that cannot be loaded.
    bool canStep();
    /// Runs the next tick. Live, it takes `events`, and may add to them. Replaying, it only notes what is held.
    void step(std::vector<StampedEvent>& events);
    /// Whether `finishTick` will want this tick's scene.
    bool hashesTick();
    /// The game's present scene, which lasts until the next call of any kind.
    const Scene& renderScratch();
    /// Hashes the tick's scene if that is due. `rendered` is that scene, if the caller already has it.
    void finishTick(const Scene* rendered, double ticksPerSecond);
    /// The game comes to rest. Its recording should end with a hash, even if none was due.
    void hashLastTick(double ticksPerSecond);
    /// Records a message and gives it to the game, which must be live.
    void receive(const OwnedMessage& message);

    /// On, if copies may be used for predictions; otherwise why not. It may first try copying on a second game.
    PredictionState tryPredicting();
    /// The scene as it would be `ticks` later if `events` were all the input, from a copy of the game. A replay has its
    /// own events instead. Nothing is recorded or changed. Throws GameError.
    void predict(std::int64_t ticks, std::span<const StampedEvent> events, Rate rate, Scene& scene);
    /// Call it after that, once the scene has been passed on.
    void checkAfterPrediction();
    /// A copy may have damaged the game. A seek, also to the present tick, then runs it again from its start.
    bool needsRebuild() const { return m_rebuild == Rebuild::Needed; }
    /// How many ticks can still follow: any number, but for in a replay.
    std::int64_t ticksLeft() const
    {
        return m_replay ? m_replay->length() - tick() : std::numeric_limits<std::int64_t>::max();
    }

    /// Whether a seek to `target` can happen. If not, it gives a warning.
    bool canSeek(std::int64_t target);
    /// Goes to the nearest state at or before `target`, held to the recording. Returns the target as held.
    std::int64_t beginSeek(std::int64_t target);
    void seekOneTick();
    /// Not while it `needsRebuild`: the seek must then begin again.
    void endSeek();
    /// Abandons the rest of the recording. The next tick is live, unless it gives a warning.
    void takeOver();
    /// Calls the game's `cleanup`.
    void finish();

private:
    enum class Rebuild { None, Needed, UnderWay };

    /// In playthroughcopies.cpp.
    /// Whether no fault is known, after a trial of this many ticks if there has been none as long.
    bool tryCopying(std::int64_t ticks);
    /// Tells the user of a fault that is new.
    void reportCopyFault();
    void refuseAfterPrediction(const CopyFault& fault);
    /// After the replay has compared a scene with its recording.
    void judgeComparison();
    /// That no difference has been found is not enough, since the verdict on a tick may still be open.
    bool replayMatches() const;
    void endRebuild();
    /// Whether there was a sound checkpoint to go to.
    bool restoreCheckpoint(std::int64_t target);
    /// Lets go of a game that another has replaced.
    void discard(GameSession game);

    void noteHeld(std::span<const StampedEvent> events);
    void addHash(const Scene& scene, double ticksPerSecond);
    /// From now on the recording plays, on this game.
    void replayOn(GameSession game);
    void replayFromStart();
    /// Makes this the live game.
    void takeOverWith(GameSession game);
    void goLiveAtEnd();
    void goLive();
    GameSession newGame() const { return {m_recording.game(), m_recording.start(), m_sink}; }

    RecordingWriter m_writer;
    Recording& m_recording = *m_writer.recording();
    bool m_staysAtEnd;
    SpanSink* m_sink;
    Warn m_warn;
    /// The game is in one of these two. During a rewind the live one is kept as well if the game can be copied, so that
    /// no copy need take its place; or if it had run on past the end of a recording that has stopped.
    std::optional<GameSession> m_live;
    std::optional<ReplayCursor> m_replay;
    /// The live game's files, which a rewind must not let go of: they may be gone from the disk.
    std::vector<ParameterValue> m_liveValues;
    /// After those two, since its copies must be checked while their originals live.
    Checkpoints m_checkpoints;
    PredictionWatch m_predictionWatch;
    /// The last prediction's copy, until it is known to be safe to destroy.
    std::optional<GameSession> m_predicted;
    std::int64_t m_trialTicks = 0;
    bool m_hasReportedCopyFault = false;
    Rebuild m_rebuild = Rebuild::None;
    /// The tick of the checkpoint that the replay last started from.
    std::int64_t m_restoredTick = 0;
    /// The last tick whose scene the replay has compared or, in a seek, will compare.
    std::int64_t m_lastCompared = 0;

    /// The user's real input, which the game must be told of when it comes back from the recording's.
    HeldInput m_held;
    bool m_heldDiffers = false;
    const bool m_isRecorded = !m_recording.isStopped() || m_staysAtEnd;

    Scene m_scratch;
    SceneFlawWatch m_flaws;
    bool m_hasDiverged = false;
};

} // namespace tickwork

#include "playthrough.h"

#include "usererror.h"

namespace tickwork {

Playthrough::Playthrough(RecordingWriter writer, bool isReplay, SpanSink* sink, Warn warn)
    : m_writer(std::move(writer)), m_staysAtEnd(isReplay), m_sink(sink), m_warn(std::move(warn))
{
    if (isReplay)
        m_replay.emplace(m_writer.recording(), newGame()).deliverMessages();
    else
        m_live = newGame();
}

Rate Playthrough::recordedRate()
{
    return m_replay ? m_replay->nextRate() : m_live->rate();
}

void Playthrough::ignoreCrash()
{
    m_recording.setCrash(std::nullopt);
    m_replay.value().ignoreCrash();
    m_replay->deliverMessages();
}

void Playthrough::noteHeld(std::span<const StampedEvent> events)
{
    for (const StampedEvent& stamped : events)
        m_held.note(stamped.event);
}

void Playthrough::receive(const OwnedMessage& message)
{
    m_predictionWatch.forget();
    m_writer.addMessage(message);
    session().receive(message);
}

void Playthrough::step(std::vector<StampedEvent>& events)
{
    if (m_replay) {
        noteHeld(events);
        events.clear();
        m_predictionWatch.beginTick(session(), events);
        m_replay->step();
        return;
    }
    if (std::exchange(m_heldDiffers, false)) {
        for (Event& change : m_held.changesFrom(HeldInput(session().input())))
            events.insert(events.begin(), {{}, std::move(change)});
    }
    noteHeld(events);
    m_predictionWatch.beginTick(session(), events);
    m_writer.beginTick(tick() + 1, events);
    for (const StampedEvent& stamped : events)
        session().apply(stamped.event);
    session().step();
    m_writer.addMarks(session().output().effects);
}

bool Playthrough::canStep()
{
    try {
        if (m_replay)
            m_replay->loadNextFiles();
        return true;
    } catch (const UserError& error) {
        m_warn(tr("The recording cannot be played past tick %1: %2").arg(QString::number(tick()), error.message()));
        return false;
    }
}

const Scene& Playthrough::renderScratch()
{
    session().render(m_scratch);
    return m_scratch;
}

bool Playthrough::hashesTick()
{
    return m_isRecorded && !needsRebuild() && (m_replay ? m_replay->isHashed(tick()) : m_writer.isHashDue());
}

void Playthrough::finishTick(const Scene* rendered, double ticksPerSecond)
{
    const auto scene = [&]() -> const Scene& {
        if (!rendered)
            rendered = &renderScratch();
        return *rendered;
    };
    if (const std::optional<CopyFault> fault = m_predictionWatch.checkTick(session(), scene))
        refuseAfterPrediction(*fault);
    if (!m_isRecorded)
        return;
    if (!m_replay) {
        if (hashesTick())
            addHash(scene(), ticksPerSecond);
        m_writer.endTick();
    } else if (hashesTick()) {
        m_lastCompared = tick();
        m_replay->compare(scene());
        judgeComparison();
    }
    if (needsRebuild())
        return;
    m_checkpoints.offer(session(), scene, ticksPerSecond);
    reportCopyFault();
    if (m_replay)
        m_replay->deliverMessages();
    goLiveAtEnd();
}

void Playthrough::addHash(const Scene& scene, double ticksPerSecond)
{
    m_writer.addHash(scene, ticksPerSecond);
    m_flaws.inspect(scene, tick(), m_warn);
}

void Playthrough::hashLastTick(double ticksPerSecond)
{
    if (!m_replay && !needsRebuild() && session().messagesSinceTick() == 0 && m_writer.lacksHash())
        addHash(renderScratch(), ticksPerSecond);
}

void Playthrough::goLiveAtEnd()
{
    if (!isAtEndOfReplay() || m_staysAtEnd)
        return;
    // Of two games at the same tick, the live one may have been damaged by a faulty copy.
    const bool isRebuilt = m_checkpoints.fault() && !session().isCopy() && replayMatches();
    GameSession replayed = std::move(m_replay->session());
    if (!m_live || (isRebuilt && m_live->tick() == replayed.tick()))
        takeOverWith(std::move(replayed));
    else
        discard(std::move(replayed));
    goLive();
}

void Playthrough::takeOverWith(GameSession game)
{
    std::optional<GameSession> earlier = std::exchange(m_live, std::move(game));
    // A copy gets `cleanup` in place of its original.
    if (earlier && !m_live->isCopy())
        earlier->finish();
}

bool Playthrough::canSeek(std::int64_t target)
{
    const std::int64_t length = m_recording.length();
    try {
        // All that lie between where it starts and the end, or there would be no way back.
        if (target < tick() || needsRebuild())
            m_recording.files().checkAfter(needsRebuild() ? 0 : m_checkpoints.before(target));
    } catch (const UserError& error) {
        m_warn(tr("The game cannot go back: %1").arg(error.message()));
        // Or the same difference would ask for a rebuild at every tick.
        m_hasDiverged = m_hasDiverged || needsRebuild();
        m_rebuild = Rebuild::None;
        return false;
    }
    if (m_replay || tick() <= length || target < length)
        return true;
    if (target < tick())
        m_warn(!m_isRecorded ? tr("Recording is off, so the game cannot go back.")
                             : tr("Recording stopped at tick %1, so the game cannot go back to tick %2. Earlier ticks "
                                  "can be reached.")
                                   .arg(length)
                                   .arg(target));
    return false;
}

void Playthrough::replayOn(GameSession game)
{
    if (m_replay)
        m_replay->session() = std::move(game);
    else
        m_replay.emplace(m_writer.recording(), std::move(game));
}

void Playthrough::replayFromStart()
{
    // One game ends before the next begins, in case it has state outside its members.
    if (m_replay && (!session().isCopy() || !m_live))
        m_replay->finish();
    else if (m_replay)
        discard(std::move(m_replay->session()));
    m_replay.emplace(m_writer.recording(), newGame());
}

std::int64_t Playthrough::beginSeek(std::int64_t target)
{
    const std::int64_t length = m_replay ? m_replay->length() : m_recording.length();
    target = std::clamp<std::int64_t>(target, 0, length);
    m_predictionWatch.forget();
    const bool goesBack = target < tick() || needsRebuild();
    if (!m_replay) {
        m_liveValues = m_live->values();
        if (!goesBack || (!m_live->canCopy() && tick() <= length)) {
            replayOn(std::move(*m_live));
            m_live.reset();
        }
    }
    if (needsRebuild()) {
        m_rebuild = Rebuild::UnderWay;
        replayFromStart();
    } else if ((goesBack || m_checkpoints.before(target) > tick()) && !restoreCheckpoint(target) && goesBack) {
        replayFromStart();
    }
    // Even a large scene is hashed more often than this.
    const std::int64_t earliest = std::max(tick(), target - 10'000);
    for (m_lastCompared = target; m_lastCompared > earliest && !m_replay->isHashed(m_lastCompared);)
        --m_lastCompared;
    return target;
}

void Playthrough::seekOneTick()
{
    m_replay.value().step();
    if (tick() == m_lastCompared) {
        m_replay->compare();
        judgeComparison();
    }
    if (m_rebuild == Rebuild::None)
        m_checkpoints.offer(
            session(), [this]() -> const Scene& { return renderScratch(); }, std::nullopt);
}

void Playthrough::endSeek()
{
    endRebuild();
    m_replay.value().deliverMessages();
    goLiveAtEnd();
}

void Playthrough::takeOver()
{
    if (!m_replay)
        return;
    if (const std::optional<GamePosition> crash = crashAhead(); crash && crash->messages > 0) {
        if (tick() == 0)
            return m_warn(
                tr("This run crashed before its first tick, so there is none to take over from. Restart it."));
        m_writer.cutBeforeMessage(*crash);
    }
    m_checkpoints.dropAfter(tick());
    takeOverWith(std::move(m_replay->session()));
    goLive();
}

void Playthrough::goLive()
{
    m_replay.reset();
    m_liveValues.clear();
    m_writer.cutAfter(tick());
    m_predictionWatch.forget();
    m_staysAtEnd = false;
    m_heldDiffers = true;
}

void Playthrough::finish()
{
    m_checkpoints.dropAfter(0);
    if (m_replay && m_live)
        discard(std::move(m_replay->session()));
    else if (m_replay)
        m_replay->finish();
    if (m_live)
        m_live->finish();
}

} // namespace tickwork

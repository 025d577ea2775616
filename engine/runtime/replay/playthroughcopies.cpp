// How a Playthrough uses copies of its game, and keeps watch on them. playthrough.cpp has its ticks and seeks.
#include "playthrough.h"
#include "verification.h"

#include <QScopeGuard>

namespace tickwork {

namespace {
constexpr std::int64_t trialTicksForPrediction = 2;
constexpr std::int64_t trialTicksForSeek = Checkpoints::leastSpacing;
} // namespace

bool Playthrough::tryCopying(std::int64_t ticks)
{
    if (!m_checkpoints.fault() && m_trialTicks < ticks) {
        m_trialTicks = std::clamp(tick(), ticks, trialTicksForSeek);
        if (const std::optional<CopyFault> fault = CopyCheck::trial(m_writer.recording(), m_trialTicks))
            m_checkpoints.refuse(*fault);
    }
    reportCopyFault();
    return !m_checkpoints.fault();
}

void Playthrough::reportCopyFault()
{
    if (m_checkpoints.fault() && !std::exchange(m_hasReportedCopyFault, true))
        m_warn(m_checkpoints.fault()->text() + ' ' +
               tr("So no copies are used: prediction is off, and a rewind runs the game again from its start."));
}

PredictionState Playthrough::tryPredicting()
{
    if (!session().canCopy())
        return PredictionState::CannotCopy;
    // A trial should play only ticks that the game has survived, or a crash of its own would look like the copy's.
    // Until there are any, a recorded game costs nothing to rebuild.
    if (m_isRecorded && !m_checkpoints.fault() && tick() < trialTicksForPrediction)
        return PredictionState::On;
    return tryCopying(trialTicksForPrediction) ? PredictionState::On : PredictionState::FaultyCopy;
}

void Playthrough::predict(std::int64_t ticks, std::span<const StampedEvent> events, Rate rate, Scene& scene)
{
    m_predictionWatch.beginPrediction(session(), rate.hertz());
    m_writer.noteGuess(m_replay ? 0 : ticks, events);
    const QScopeGuard ended([this] { m_writer.noteGuess(0, {}); });
    GameSession& copy = m_predicted.emplace(session().copy());
    if (m_replay)
        events = {};
    for (const StampedEvent& stamped : events)
        copy.apply(stamped.event);
    const bool changesRate = !m_replay && rate != copy.rate();
    if (changesRate)
        copy.apply(RateEvent{rate});
    for (std::int64_t left = ticks; left > 0 && !copy.output().quits; --left)
        m_replay ? m_replay->step(copy) : copy.step();
    copy.render(scene);
    if (!changesRate)
        m_predictionWatch.noteGuess(session(), ticks, events, scene);
}

void Playthrough::checkAfterPrediction()
{
    if (const std::optional<CopyFault> fault = m_predictionWatch.checkOriginal(session()))
        refuseAfterPrediction(*fault);
    if (m_predicted)
        discard(*std::exchange(m_predicted, std::nullopt));
}

void Playthrough::refuseAfterPrediction(const CopyFault& fault)
{
    m_checkpoints.refuse(fault);
    reportCopyFault();
    if (m_replay || (m_isRecorded && tick() <= m_recording.length()))
        m_rebuild = Rebuild::Needed;
    else
        m_warn(tr("That copy may have changed the game, and with no recording it cannot be put right. Restart it."));
}

bool Playthrough::restoreCheckpoint(std::int64_t target)
{
    const std::int64_t tick = m_checkpoints.before(target);
    if (tick == 0 || m_rebuild != Rebuild::None)
        return false;
    // Restoring checks the checkpoint, and comes first since that destroys nothing, as a trial does.
    std::optional<GameSession> copy = m_checkpoints.restore(tick);
    if (!tryCopying(trialTicksForSeek) && copy)
        discard(*std::exchange(copy, std::nullopt));
    if (!copy)
        return false;
    // Beside the live game, one that was played from the start is an original of its own.
    if (m_replay && m_live)
        discard(std::move(m_replay->session()));
    replayOn(std::move(*copy));
    m_restoredTick = tick;
    return true;
}

void Playthrough::judgeComparison()
{
    const std::optional<SceneComparer::Difference>& difference = m_replay.value().comparison().difference;
    if (!difference || m_hasDiverged)
        return;
    // Only a run from the start can tell whether that is the copy's doing.
    if (session().isCopy()) {
        m_rebuild = Rebuild::Needed;
        return;
    }
    m_hasDiverged = true;
    m_warn(describeDivergence(difference->tick));
}

bool Playthrough::replayMatches() const
{
    const SceneComparer::Result& result = m_replay.value().comparison();
    return !result.difference && result.lastMatch >= m_lastCompared;
}

void Playthrough::endRebuild()
{
    if (std::exchange(m_rebuild, Rebuild::None) == Rebuild::UnderWay && replayMatches())
        m_checkpoints.refuse({CopyFault::Kind::Differs, m_restoredTick});
    reportCopyFault();
}

void Playthrough::discard(GameSession game)
{
    if (!game.isCopy())
        game.finish();
    else if (m_checkpoints.fault() || m_rebuild != Rebuild::None)
        game.leak();
}

} // namespace tickwork

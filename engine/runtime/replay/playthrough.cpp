#include "playthrough.h"

#include "scenehash.h"
#include "usererror.h"

#include <QScopeGuard>

namespace tickwork {

namespace {
/// Together these hold hashing to about 1% of a core, however large the scene or high the rate.
constexpr double mostHashedBytesPerSecond = 48e6;
constexpr double mostHashesPerSecond = 1000;
} // namespace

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
    m_writer.addMessage(message);
    session().receive(message);
}

void Playthrough::step(std::vector<StampedEvent>& events)
{
    if (m_replay) {
        noteHeld(events);
        events.clear();
        m_replay->step();
        return;
    }
    if (std::exchange(m_heldDiffers, false)) {
        for (Event& change : m_held.changesFrom(HeldInput(session().input())))
            events.insert(events.begin(), {{}, std::move(change)});
    }
    noteHeld(events);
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

void Playthrough::finishTick(const Scene* rendered, double ticksPerSecond)
{
    if (!m_isRecorded)
        return;
    const auto scene = [&]() -> const Scene& {
        if (!rendered)
            rendered = &renderScratch();
        return *rendered;
    };
    if (m_replay) {
        if (const auto recorded = m_replay->recordedHash())
            compare(scene(), *recorded);
    } else if (tick() >= m_nextHash) {
        const Scene& present = scene();
        m_writer.endTick(shortHash(hashScene(present)));
        inspect(present);
        const double hashesPerSecond =
            std::min(mostHashedBytesPerSecond / static_cast<double>(sceneBytes(present)), mostHashesPerSecond);
        m_nextHash = tick() + static_cast<std::int64_t>(std::ceil(ticksPerSecond / hashesPerSecond));
    } else {
        m_writer.endTick(std::nullopt);
    }
    m_checkpoints.offer(session(), scene, true);
    if (m_replay)
        m_replay->deliverMessages();
    goLiveAtEnd();
}

void Playthrough::predict(std::int64_t ticks, std::span<const StampedEvent> events, Rate rate, Scene& scene)
{
    m_writer.noteGuess(m_replay ? 0 : ticks, events);
    const QScopeGuard ended([this] { m_writer.noteGuess(0, {}); });
    GameSession copy = session().copy();
    if (!m_replay) {
        for (const StampedEvent& stamped : events)
            copy.apply(stamped.event);
        if (rate != copy.rate())
            copy.apply(RateEvent{rate});
    }
    for (; ticks > 0 && !copy.output().quits; --ticks)
        m_replay ? m_replay->step(copy) : copy.step();
    copy.render(scene);
}

void Playthrough::compare(const Scene& scene, std::uint32_t recorded)
{
    if (shortHash(hashScene(scene)) != recorded && !std::exchange(m_hasDiverged, true))
        m_warn(tr("At tick %1 the game is not what was recorded, so from here the replay may show something else.")
                   .arg(tick()));
}

void Playthrough::inspect(const Scene& scene)
{
    const SceneInspector::Flaws flaws = m_inspector.inspect(scene);
    if (flaws.badCamera && !std::exchange(m_flawsSeen.badCamera, true))
        m_warn(tr("At tick %1 the camera has a value that is huge or not a number.").arg(tick()));
    if (flaws.badInstance && !std::exchange(m_flawsSeen.badInstance, flaws.badInstance))
        m_warn(tr("At tick %1 the instance with id %2 has a value that is huge or not a number.")
                   .arg(tick())
                   .arg(*flaws.badInstance));
    if (flaws.duplicateId && !std::exchange(m_flawsSeen.duplicateId, flaws.duplicateId))
        m_warn(tr("At tick %1 two instances of one batch have the id %2, so they may not blend.")
                   .arg(tick())
                   .arg(*flaws.duplicateId));
}

void Playthrough::goLiveAtEnd()
{
    if (!isAtEndOfReplay() || m_staysAtEnd)
        return;
    if (m_live)
        m_replay->finish();
    else
        m_live = std::move(m_replay->session());
    goLive();
}

bool Playthrough::canSeek(std::int64_t target)
{
    const std::int64_t length = m_recording.length();
    try {
        // All that lie between where it starts and the end, or there would be no way back.
        const GameSession* checkpoint = m_checkpoints.before(target);
        if (target < tick())
            m_recording.files().checkAfter(checkpoint ? checkpoint->tick() : 0);
    } catch (const UserError& error) {
        m_warn(tr("The game cannot go back: %1").arg(error.message()));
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

std::int64_t Playthrough::beginSeek(std::int64_t target)
{
    const std::int64_t length = m_replay ? m_replay->length() : m_recording.length();
    target = std::clamp<std::int64_t>(target, 0, length);
    const GameSession* checkpoint = m_checkpoints.before(target);
    if (!m_replay) {
        m_liveValues = m_live->values();
        if (tick() > length) {
            m_replay.emplace(m_writer.recording(), checkpoint ? checkpoint->copy() : newGame());
            return target;
        }
        m_replay.emplace(m_writer.recording(), std::move(*m_live));
        m_live.reset();
    }
    if (checkpoint && (tick() > target || checkpoint->tick() > tick())) {
        session() = checkpoint->copy();
    } else if (tick() > target) {
        m_replay->finish();
        session() = newGame();
    }
    return target;
}

void Playthrough::seekOneTick()
{
    m_replay.value().step();
    m_checkpoints.offer(
        session(), [this]() -> const Scene& { return renderScratch(); }, false);
}

void Playthrough::endSeek(const Scene& rendered)
{
    if (const auto recorded = m_replay.value().recordedHash(); recorded && session().messagesSinceTick() == 0)
        compare(rendered, *recorded);
    m_replay->deliverMessages();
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
    if (m_live)
        m_live->finish();
    m_live = std::move(m_replay->session());
    goLive();
}

void Playthrough::goLive()
{
    m_replay.reset();
    m_liveValues.clear();
    m_writer.cutAfter(tick());
    m_checkpoints.dropAfter(tick());
    m_staysAtEnd = false;
    m_heldDiffers = true;
    m_nextHash = 0;
}

void Playthrough::finish()
{
    if (m_replay)
        m_replay->finish();
    if (m_live)
        m_live->finish();
}

} // namespace tickwork

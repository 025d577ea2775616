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

Playthrough::Playthrough(std::shared_ptr<Recording> recording, bool isReplay, SpanSink* sink, Warn warn)
    : m_recording(std::move(recording)), m_staysAtEnd(isReplay), m_sink(sink), m_warn(std::move(warn))
{
    m_session.emplace(m_recording->game(), m_recording->start(), sink);
    if (isReplay)
        m_player.emplace(m_recording).deliverMessages(*m_session);
}

Rate Playthrough::recordedRate()
{
    return m_player ? m_player->nextRate(*m_session) : m_session->rate();
}

void Playthrough::noteHeld(std::span<const StampedEvent> events)
{
    for (const StampedEvent& stamped : events)
        m_held.note(stamped.event);
}

void Playthrough::receive(const OwnedMessage& message)
{
    m_recording->addMessage(message);
    m_session->receive(message);
}

void Playthrough::step(std::vector<StampedEvent>& events)
{
    if (m_player) {
        noteHeld(events);
        events.clear();
        m_player->step(*m_session);
        return;
    }
    if (std::exchange(m_heldDiffers, false)) {
        for (Event& change : m_held.changesFrom(m_session->input()))
            events.insert(events.begin(), {{}, std::move(change)});
    }
    noteHeld(events);
    m_recording->beginTick(tick() + 1, events);
    for (const StampedEvent& stamped : events)
        m_session->apply(stamped.event);
    m_session->step();
    m_recording->addMarks(m_session->output().effects);
}

bool Playthrough::canStep()
{
    try {
        if (m_player)
            m_player->loadFilesFor(tick() + 1);
        return true;
    } catch (const UserError& error) {
        m_warn(tr("The recording cannot be played past tick %1: %2").arg(QString::number(tick()), error.message()));
        return false;
    }
}

const Scene& Playthrough::renderScratch()
{
    m_session->render(m_scratch);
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
    if (m_player) {
        if (const auto recorded = m_player->hashAt(tick()))
            compare(scene(), *recorded);
    } else if (tick() >= m_nextHash) {
        const Scene& present = scene();
        m_recording->endTick(shortHash(hashScene(present)));
        inspect(present);
        const double hashesPerSecond =
            std::min(mostHashedBytesPerSecond / static_cast<double>(sceneBytes(present)), mostHashesPerSecond);
        m_nextHash = tick() + static_cast<std::int64_t>(std::ceil(ticksPerSecond / hashesPerSecond));
    } else {
        m_recording->endTick(std::nullopt);
    }
    m_checkpoints.offer(*m_session, scene, true);
    if (m_player)
        m_player->deliverMessages(*m_session);
    goLiveAtEnd();
}

void Playthrough::predict(std::int64_t ticks, std::span<const StampedEvent> events, Rate rate, Scene& scene)
{
    m_recording->noteGuess(m_player ? 0 : ticks, events);
    const QScopeGuard ended([this] { m_recording->noteGuess(0, {}); });
    GameSession copy = m_session->copy();
    if (!m_player) {
        for (const StampedEvent& stamped : events)
            copy.apply(stamped.event);
        if (rate != copy.rate())
            copy.apply(RateEvent{rate});
    }
    for (; ticks > 0; --ticks)
        m_player ? m_player->step(copy) : copy.step();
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
    if (m_unrecorded) {
        m_session->finish();
        m_session = std::exchange(m_unrecorded, std::nullopt);
    }
    goLive();
}

bool Playthrough::canSeek(std::int64_t target)
{
    const std::int64_t length = m_recording->length();
    try {
        // All that lie between where it starts and the end, or there would be no way back.
        const GameSession* checkpoint = m_checkpoints.before(target);
        if (target < tick())
            m_recording->files().checkAfter(checkpoint ? checkpoint->tick() : 0);
    } catch (const UserError& error) {
        m_warn(tr("The game cannot go back: %1").arg(error.message()));
        return false;
    }
    if (m_player || tick() <= length || target < length)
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
    if (!m_player) {
        m_liveValues = m_session->values();
        m_player.emplace(m_recording);
    }
    target = std::clamp<std::int64_t>(target, 0, m_player->length());
    const bool goesBack = tick() > target;
    if (tick() > m_player->length())
        m_unrecorded = std::exchange(m_session, std::nullopt);
    const GameSession* checkpoint = m_checkpoints.before(target);
    if (checkpoint && (goesBack || checkpoint->tick() > tick())) {
        m_session = checkpoint->copy();
    } else if (goesBack) {
        if (m_session)
            m_session->finish();
        m_session.emplace(m_recording->game(), m_recording->start(), m_sink);
    }
    return target;
}

void Playthrough::seekOneTick()
{
    m_player.value().step(*m_session);
    m_checkpoints.offer(
        *m_session, [this]() -> const Scene& { return renderScratch(); }, false);
}

void Playthrough::endSeek(const Scene& rendered)
{
    if (const auto recorded = m_player.value().hashAt(tick()); recorded && m_session->messagesSinceTick() == 0)
        compare(rendered, *recorded);
    m_player->deliverMessages(*m_session);
    goLiveAtEnd();
}

void Playthrough::takeOver()
{
    if (!m_player)
        return;
    if (auto abandoned = std::exchange(m_unrecorded, std::nullopt))
        abandoned->finish();
    goLive();
}

void Playthrough::goLive()
{
    m_player.reset();
    m_liveValues.clear();
    m_recording->cutAfter(tick());
    m_checkpoints.dropAfter(tick());
    m_staysAtEnd = false;
    m_heldDiffers = true;
    m_nextHash = 0;
}

void Playthrough::finish()
{
    for (std::optional<GameSession>* session : {&m_session, &m_unrecorded}) {
        if (*session)
            (*session)->finish();
    }
}

} // namespace tickwork

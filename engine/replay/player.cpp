#include "player.h"

#include "scenehash.h"

namespace tickwork {

Player::Player(std::shared_ptr<Recording> recording)
    : m_recording(std::move(recording)), m_index(m_recording->index()),
      m_hasMessages(std::any_of(m_index.begin(), m_index.end(), [](const auto& place) { return place.hasMessages; }))
{
}

void Player::load(Places::const_iterator place)
{
    if (m_chunkOffset == place->offset)
        return;
    m_chunk = ReplayFormat::readChunk(m_recording->bytes().read(place->offset, place->size), *m_recording->game());
    m_chunk.to = place->to;
    m_chunkOffset = place->offset;
}

bool Player::deliverMessages(GameSession& session)
{
    const std::int64_t tick = session.tick();
    const std::size_t had = session.messagesSinceTick();
    if (!m_hasMessages || (m_counted.first == tick && m_counted.second <= had))
        return false;
    std::size_t count = 0;
    auto place =
        std::partition_point(m_index.cbegin(), m_index.cend(), [&](const auto& each) { return each.to < tick; });
    for (; place != m_index.cend() && place->from <= tick; ++place) {
        if (!place->hasMessages)
            continue;
        load(place);
        const auto& messages = m_chunk.messages;
        auto next =
            std::partition_point(messages.begin(), messages.end(), [&](const auto& each) { return each.tick < tick; });
        for (; next != messages.end() && next->tick == tick; ++next) {
            if (++count > had)
                session.receive(next->message);
        }
    }
    m_counted = {tick, count};
    return count > had;
}

std::span<const ReplayFormat::Entry> Player::entriesAt(std::int64_t tick)
{
    if (tick < 1 || tick > length())
        return {};
    if (tick <= m_chunk.from || tick > m_chunk.to)
        load(std::partition_point(m_index.cbegin(), m_index.cend(), [&](const auto& each) { return each.to < tick; }));
    const std::vector<ReplayFormat::Entry>& entries = m_chunk.entries;
    const auto first =
        std::partition_point(entries.begin(), entries.end(), [&](const auto& entry) { return entry.tick < tick; });
    return {first, std::find_if(first, entries.end(), [&](const auto& entry) { return entry.tick > tick; })};
}

void Player::step(GameSession& session)
{
    deliverMessages(session);
    for (const ReplayFormat::Entry& entry : entriesAt(session.tick() + 1)) {
        const auto* event = std::get_if<Event>(&entry.what);
        const auto* edit = std::get_if<ParameterEvent>(event);
        if (edit && edit->value.file)
            session.apply(ParameterEvent{edit->index, {.file = m_recording->resolve(*edit)}});
        else if (event)
            session.apply(*event);
    }
    session.step();
}

Rate Player::nextRate(const GameSession& session)
{
    Rate rate = session.rate();
    for (const ReplayFormat::Entry& entry : entriesAt(session.tick() + 1)) {
        if (const auto* change = std::get_if<RateEvent>(std::get_if<Event>(&entry.what)))
            rate = change->rate;
    }
    return rate;
}

std::optional<std::uint32_t> Player::hashAt(std::int64_t tick)
{
    const std::span<const ReplayFormat::Entry> entries = entriesAt(tick);
    const std::uint32_t* hash = entries.empty() ? nullptr : std::get_if<std::uint32_t>(&entries.back().what);
    return hash ? std::optional(*hash) : std::nullopt;
}

QString describeFailure(const GameError& error, std::int64_t tick)
{
    return Verification::tr("The game stopped in %1 at tick %2: %3")
        .arg(QString::fromUtf8(error.call), QString::number(tick), QString::fromUtf8(error.what()));
}

Verification Verification::run(const std::shared_ptr<Recording>& recording, const std::function<bool(double)>& goOn,
                               SpanSink* sink)
{
    Player player(recording);
    Verification result;
    std::optional<GameSession> session;
    Scene scene;
    try {
        session.emplace(recording->game(), recording->start(), sink);
        while (session->tick() < player.length() && !result.firstDifference &&
               goOn(static_cast<double>(session->tick()) / static_cast<double>(player.length()))) {
            player.step(*session);
            result.ticks = session->tick();
            if (const auto recorded = player.hashAt(result.ticks)) {
                session->render(scene);
                ++result.compared;
                if (shortHash(hashScene(scene)) == *recorded)
                    result.lastMatch = result.ticks;
                else
                    result.firstDifference = result.ticks;
            }
        }
        if (session->tick() == player.length())
            player.deliverMessages(*session);
        // A tick whose render threw has no hash.
        session->render(scene);
        goOn(1);
        session->finish();
    } catch (const GameError& error) {
        result.failure = describeFailure(error, session ? session->tick() : 0);
    }
    return result;
}

QString Verification::text() const
{
    if (firstDifference) {
        const QString since = lastMatch + 1 == *firstDifference
                                  ? QString()
                                  : tr(" Not every tick was hashed, so it began after tick %1.").arg(lastMatch);
        return tr("Tick %1 is the first that differs from the recording.%2 The game reads a clock, an unseeded "
                  "generator or something else outside its ticks, or it has changed since.")
            .arg(QString::number(*firstDifference), since);
    }
    if (!failure.isEmpty())
        return failure;
    if (compared == ticks)
        return tr("The run reproduces: all %1 ticks give the same scenes.").arg(ticks);
    return tr("The run reproduces. Of its %1 ticks, %2 were hashed and compared: a large scene or a high rate is "
              "hashed less often.")
        .arg(ticks)
        .arg(compared);
}

} // namespace tickwork

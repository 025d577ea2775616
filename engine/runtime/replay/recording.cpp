#include "recording.h"

#include "bytes.h"

namespace tickwork {

namespace {
/// Small, since a seek decodes a whole chunk.
constexpr std::size_t chunkBytes = 16 << 10;
constexpr std::size_t mostMarks = 100'000;

bool countsAsInput(const Event& event)
{
    return !std::holds_alternative<AspectEvent>(event);
}
} // namespace

Recording::Recording(std::shared_ptr<const GameInfo> game, StartState start, std::string_view beginning)
    : m_game(std::move(game)), m_start(std::move(start)), m_isFromFile(!beginning.empty())
{
    m_bytes.append(beginning.empty() ? ReplayFormat::beginning(*m_game, m_start) : beginning);
    const auto log = m_log.lock();
    log->entries.reserve(2 * chunkBytes);
    log->inputTicks.reserve(chunkBytes);
}

void Recording::beginTick(std::int64_t tick, std::span<const StampedEvent> events)
{
    const auto log = m_log.lock();
    if (log->stopped)
        return;
    log->length = tick;
    log->inTick = true;
    for (const StampedEvent& stamped : events) {
        ReplayFormat::addEvent(log->entries, tick - std::exchange(log->lastEntry, tick), stamped.event, *m_game);
        if (const auto* edit = std::get_if<ParameterEvent>(&stamped.event); edit && edit->value.file)
            m_files.note(tick, edit->value.file);
    }
    if (std::any_of(events.begin(), events.end(), [](const StampedEvent& each) { return countsAsInput(each.event); }))
        log->inputTicks.push_back(tick);
}

void Recording::addMarks(std::span<const Effect> effects)
{
    const auto mark = std::find_if(effects.begin(), effects.end(), [](const Effect& effect) { return effect.isMark; });
    if (mark == effects.end())
        return;
    const std::string& name = mark->name;
    const auto log = m_log.lock();
    // A tick that took long may have been sealed while it ran. Its mark then shows, but is not saved.
    if (log->stopped || log->marks.size() >= mostMarks)
        return;
    log->marks.push_back({log->length, name});
    if (log->length > log->sealed)
        ReplayFormat::addMark(log->entries, log->length - std::exchange(log->lastEntry, log->length), name);
}

void Recording::addMessage(const OwnedMessage& message)
{
    const auto log = m_log.lock();
    if (log->stopped)
        return;
    ReplayFormat::addMessage(log->entries, log->length - std::exchange(log->lastEntry, log->length), message);
    log->hasMessages = true;
    if (log->inputTicks.empty() || log->inputTicks.back() != log->length)
        log->inputTicks.push_back(log->length);
    if (log->entries.size() >= chunkBytes)
        sealEntries(*log);
}

void Recording::endTick(std::optional<std::uint32_t> hash)
{
    const auto log = m_log.lock();
    if (!std::exchange(log->inTick, false) || log->length == log->sealed)
        return;
    if (hash)
        ReplayFormat::addHash(log->entries, log->length - std::exchange(log->lastEntry, log->length), *hash);
    if (log->sealWanted || log->entries.size() >= chunkBytes ||
        log->length - log->sealed >= ReplayFormat::mostTicksInChunk / 2)
        sealEntries(*log);
}

void Recording::seal(Urgency urgency)
{
    const auto log = m_log.lock();
    if (urgency == Urgency::Patient && log->guessedTicks > 0)
        log->sealWanted = true;
    else if (urgency == Urgency::Now || !log->inTick || std::exchange(log->sealWanted, true))
        sealEntries(*log);
}

void Recording::sealEntries(Log& log)
{
    log.sealWanted = false;
    if (log.length > log.sealed || log.hasMessages)
        addChunk(log, ReplayFormat::chunkBlock(log.sealed, log.length, log.entries), log.sealed, log.length);
}

void Recording::addChunk(Log& log, std::string_view block, std::int64_t from, std::int64_t to)
{
    // A chunk that began at `from` stays, with no ticks, if it may hold messages that followed that tick.
    while (!log.index.empty() &&
           (log.index.back().from > from || (log.index.back().from == from && !log.index.back().hasMessages)))
        log.index.pop_back();
    if (!log.index.empty())
        log.index.back().to = from;

    ChunkPlace place{from,
                     to,
                     m_bytes.append(block),
                     std::ssize(block),
                     0,
                     (to - from) / 64 + 1,
                     std::exchange(log.hasMessages, false)};
    for (const std::int64_t tick : log.inputTicks)
        place.inputBits |= std::uint64_t{1} << (std::max<std::int64_t>(tick - from - 1, 0) / place.ticksPerBit);
    if (to > from || place.hasMessages)
        log.index.push_back(place);
    log.entries.clear();
    log.guess.clear();
    log.guessedTicks = 0;
    log.inputTicks.clear();
    log.sealed = log.lastEntry = log.length = to;
}

void Recording::dropMarksAfter(Log& log, std::int64_t tick)
{
    while (!log.marks.empty() && log.marks.back().tick > tick)
        log.marks.pop_back();
}

void Recording::cutAfter(std::int64_t tick)
{
    const auto log = m_log.lock();
    sealEntries(*log);
    dropMarksAfter(*log, tick);
    m_files.dropAfter(tick);
    if (tick < log->length)
        addChunk(*log, ReplayFormat::chunkBlock(tick, tick, {}), tick, tick);
}

void Recording::adopt(std::string_view block, const ReplayFormat::Chunk& chunk)
{
    const auto log = m_log.lock();
    if (chunk.from > log->length)
        throw MalformedBytes();
    m_files.dropAfter(chunk.from);
    for (const ReplayFormat::Entry& entry : chunk.entries) {
        if (const auto* event = std::get_if<Event>(&entry.what); event && countsAsInput(*event))
            log->inputTicks.push_back(entry.tick);
        if (const auto* edit = std::get_if<ParameterEvent>(std::get_if<Event>(&entry.what)); edit && edit->value.file)
            m_files.note(entry.tick, edit->value.file);
    }
    for (const ReplayFormat::TimedMessage& message : chunk.messages)
        log->inputTicks.push_back(message.tick);
    log->hasMessages = !chunk.messages.empty();
    dropMarksAfter(*log, chunk.from);
    if (log->marks.size() < mostMarks)
        log->marks.insert(log->marks.end(), chunk.marks.begin(), chunk.marks.end());
    addChunk(*log, block, chunk.from, chunk.to);
}

void Recording::stop()
{
    m_log.with([&](auto& log) { log.stopped = true; });
}

std::int64_t Recording::length()
{
    return m_log.with([](const auto& log) { return log.length; });
}

std::vector<Recording::ChunkPlace> Recording::index()
{
    const auto log = m_log.lock();
    sealEntries(*log);
    return {log->index.begin(), log->index.end()};
}

std::vector<bool> Recording::inputMarks(int columns)
{
    std::vector<bool> marks(static_cast<std::size_t>(columns));
    const auto log = m_log.lock();
    // One look-up a column, so that the loop thread is never kept waiting by a long run.
    for (std::int64_t column = 0; column < columns; ++column) {
        const std::int64_t first = log->length * column / columns;
        const std::int64_t last = log->length * (column + 1) / columns;
        auto place = std::partition_point(log->index.begin(), log->index.end(),
                                          [&](const ChunkPlace& each) { return each.to <= first; });
        bool found = false;
        for (int looked = 0; first < last && place != log->index.end() && place->from < last && !found && looked < 16;
             ++place, ++looked) {
            if (place->to == place->from)
                continue;
            const std::int64_t low = std::max<std::int64_t>(first - place->from, 0) / place->ticksPerBit;
            const std::int64_t high = (std::min(last, place->to) - 1 - place->from) / place->ticksPerBit;
            found = (place->inputBits << (63 - high) >> (63 - high + low)) != 0;
        }
        marks[static_cast<std::size_t>(column)] = found;
    }
    return marks;
}

std::map<int, ReplayFormat::Mark> Recording::marks(int columns)
{
    std::map<int, ReplayFormat::Mark> found;
    const auto log = m_log.lock();
    for (auto mark = log->marks.begin(); mark != log->marks.end();) {
        const auto columnOf = [&](const ReplayFormat::Mark& each) { return (each.tick - 1) * columns / log->length; };
        const std::int64_t column = columnOf(*mark);
        found.emplace(static_cast<int>(column), *mark);
        mark = std::partition_point(mark, log->marks.end(), [&](const auto& each) { return columnOf(each) <= column; });
    }
    return found;
}

void Recording::noteGuess(std::int64_t ticks, std::span<const StampedEvent> events)
{
    const auto log = m_log.lock();
    // Sealing would change what the first gap counts from, so it waits for the end of the guess.
    log->guessedTicks = log->stopped ? 0 : ticks;
    log->guess.clear();
    for (const StampedEvent& stamped : events.first(log->guessedTicks > 0 ? events.size() : 0))
        ReplayFormat::addEvent(log->guess, log->guess.empty() ? log->length + 1 - log->lastEntry : 0, stamped.event,
                               *m_game);
}

std::optional<Recording::Remains> Recording::seize()
{
    const Log* log = seizeLock(m_log);
    const std::optional<ByteStore::Remains> bytes = m_bytes.seize();
    if (!log || !bytes)
        return std::nullopt;
    return Remains{*bytes, log->sealed, log->length + log->guessedTicks, {log->entries, log->guess}};
}

} // namespace tickwork

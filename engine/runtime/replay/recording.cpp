#include "recording.h"

#include "bytes.h"
#include "tickhasher.h"
#include "usererror.h"

#include <QThread>

namespace tickwork {

bool Recording::countsAsInput(const Event& event)
{
    return !describesTheView(event);
}

Recording::Recording(std::shared_ptr<const GameInfo> game, StartState start, std::string_view beginning)
    : m_game(std::move(game)), m_start(std::move(start)), m_wasRead(!beginning.empty())
{
    m_bytes.append(beginning.empty() ? ReplayFormat::beginning(*m_game, m_start) : beginning);
    const auto contents = m_contents.lock();
    contents->entries.reserve(2 * chunkBytes);
    contents->inputTicks.reserve(chunkBytes);
}

void Recording::seal(Urgency urgency)
{
    const auto contents = m_contents.lock();
    if (urgency == Urgency::Patient && contents->guessedTicks > 0)
        contents->sealWanted = true;
    else if (urgency == Urgency::Now || contents->length <= std::max(contents->lastHashed, contents->sealed) ||
             std::exchange(contents->sealWanted, true))
        sealEntries(*contents);
}

void Recording::sealAfterHash()
{
    constexpr int mostMilliseconds = 200;
    const std::int64_t wanted = length();
    for (int waited = 0;; ++waited, QThread::msleep(1)) {
        const auto contents = m_contents.lock();
        if (waited > 0 && contents->sealed >= wanted)
            return;
        if (contents->length <= std::max(contents->lastHashed, contents->sealed) || waited == mostMilliseconds)
            return sealEntries(*contents);
        contents->sealWanted = true;
    }
}

void Recording::sealEntries(Contents& contents)
{
    contents.sealWanted = false;
    if (!contents.termSums.empty())
        ReplayFormat::addTermSums(contents.entries, contents.length - contents.lastEntry, contents.termSums);
    if (contents.length > contents.sealed || contents.hasMessages)
        addChunk(contents, ReplayFormat::chunkBlock(contents.sealed, contents.length, contents.entries),
                 contents.sealed, contents.length);
}

void Recording::addChunk(Contents& contents, std::string_view block, std::int64_t from, std::int64_t to)
{
    // A chunk that began at `from` stays, with no ticks, if it may hold messages that followed that tick.
    while (!contents.index.empty() && (contents.index.back().from > from ||
                                       (contents.index.back().from == from && !contents.index.back().hasMessages)))
        contents.index.pop_back();
    if (!contents.index.empty())
        contents.index.back().to = from;

    ChunkPlace place{from,
                     to,
                     m_bytes.append(block),
                     std::ssize(block),
                     0,
                     (to - from) / 64 + 1,
                     std::exchange(contents.hasMessages, false)};
    for (const std::int64_t tick : contents.inputTicks)
        place.inputBits |= std::uint64_t{1} << (std::max<std::int64_t>(tick - from - 1, 0) / place.ticksPerBit);
    if (to > from || place.hasMessages)
        contents.index.push_back(place);
    contents.entries.clear();
    contents.guess.clear();
    contents.guessedTicks = 0;
    contents.inputTicks.clear();
    contents.termSums.clear();
    contents.lastHashed = std::min(contents.lastHashed, to);
    contents.sealed = contents.lastEntry = contents.length = to;
}

void Recording::dropNotesAfter(Contents& contents, std::int64_t tick)
{
    while (!contents.marks.empty() && contents.marks.back().tick > tick)
        contents.marks.pop_back();
    while (!contents.hashSources.empty() && contents.hashSources.back().firstTick > tick)
        contents.hashSources.pop_back();
}

void Recording::declare(Contents& contents, const ReplayFormat::Declaration& declaration)
{
    std::vector<HashSource>& sources = contents.hashSources;
    if (const auto* build = std::get_if<BuildIdentity>(&declaration.what))
        sources.push_back({declaration.tick, *build});
    else if (!sources.empty() && sources.back().names.size() < TickHasher::mostNames)
        sources.back().names.push_back({std::get<std::string>(declaration.what), declaration.tick});
}

std::vector<Recording::HashSource> Recording::hashSources()
{
    return m_contents.with([](const auto& contents) { return contents.hashSources; });
}

void Recording::adopt(std::string_view block, const ReplayFormat::Chunk& chunk)
{
    const auto contents = m_contents.lock();
    if (chunk.from > contents->length)
        throw MalformedBytes();
    m_files.dropAfter(chunk.from);
    for (const ReplayFormat::Entry& entry : chunk.entries) {
        if (const auto* event = std::get_if<Event>(&entry.what); event && countsAsInput(*event))
            contents->inputTicks.push_back(entry.tick);
        if (const auto* edit = std::get_if<ParameterEvent>(std::get_if<Event>(&entry.what)); edit && edit->value.file)
            m_files.note(entry.tick, edit->value.file);
    }
    for (const auto& [tick, message] : chunk.messages) {
        if (!message.isStreamed)
            contents->inputTicks.push_back(tick);
    }
    contents->hasMessages = !chunk.messages.empty();
    dropNotesAfter(*contents, chunk.from);
    for (const ReplayFormat::Declaration& declaration : chunk.declarations)
        declare(*contents, declaration);
    if (contents->marks.size() < mostMarks)
        contents->marks.insert(contents->marks.end(), chunk.marks.begin(), chunk.marks.end());
    addChunk(*contents, block, chunk.from, chunk.to);
}

void Recording::stop()
{
    m_contents.with([&](auto& contents) { contents.stopped = true; });
}

std::int64_t Recording::length()
{
    return m_contents.with([](const auto& contents) { return contents.length; });
}

std::optional<GamePosition> Recording::crash()
{
    return m_contents.with([](const auto& contents) { return contents.crash; });
}

void Recording::setCrash(const std::optional<GamePosition>& crash)
{
    const auto contents = m_contents.lock();
    // One that came after the recording had stopped is not in it.
    contents->crash = crash && crash->tick <= contents->length ? crash : std::nullopt;
}

std::int64_t Recording::safeLength()
{
    const auto contents = m_contents.lock();
    return contents->crash && !contents->crash->isCleanup ? contents->crash->lastWholeTick() : contents->length;
}

void Recording::checkStartIsSafe()
{
    if (crash() == GamePosition{})
        throw UserError(tr("This run crashed as it started, so there is nothing to play before the crash."));
}

std::vector<Recording::Abandoned> Recording::takeAbandoned()
{
    return m_contents.with([](auto& contents) { return std::exchange(contents.abandoned, {}); });
}

std::vector<Recording::ChunkPlace> Recording::index()
{
    const auto contents = m_contents.lock();
    sealEntries(*contents);
    return {contents->index.begin(), contents->index.end()};
}

std::vector<bool> Recording::inputMarks(int columns)
{
    std::vector<bool> marks(static_cast<std::size_t>(columns));
    const auto contents = m_contents.lock();
    // One look-up a column, so that the loop thread is never kept waiting by a long run.
    for (std::int64_t column = 0; column < columns; ++column) {
        const std::int64_t first = contents->length * column / columns;
        const std::int64_t last = contents->length * (column + 1) / columns;
        auto place = std::partition_point(contents->index.begin(), contents->index.end(),
                                          [&](const ChunkPlace& each) { return each.to <= first; });
        bool found = false;
        for (int looked = 0;
             first < last && place != contents->index.end() && place->from < last && !found && looked < 16;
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
    const auto contents = m_contents.lock();
    for (auto mark = contents->marks.begin(); mark != contents->marks.end();) {
        const auto columnOf = [&](const ReplayFormat::Mark& each) {
            return (each.tick - 1) * columns / contents->length;
        };
        const std::int64_t column = columnOf(*mark);
        found.emplace(static_cast<int>(column), *mark);
        mark = std::partition_point(mark, contents->marks.end(),
                                    [&](const auto& each) { return columnOf(each) <= column; });
    }
    return found;
}

std::optional<Recording::Remains> Recording::seize()
{
    const Contents* contents = seizeLock(m_contents);
    const std::optional<ByteStore::Remains> bytes = m_bytes.seize();
    if (!contents || !bytes)
        return std::nullopt;
    return Remains{*bytes,
                   contents->sealed,
                   contents->length + contents->guessedTicks,
                   {contents->entries, contents->guess},
                   contents->crash};
}

} // namespace tickwork

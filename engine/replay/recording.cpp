#include "recording.h"

#include "bytes.h"
#include "parameterfile.h"
#include "usererror.h"

#include <QDir>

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
            noteFile(edit->value.file);
    }
    if (std::any_of(events.begin(), events.end(), [](const StampedEvent& each) { return countsAsInput(each.event); }))
        log->inputTicks.push_back(tick);
}

void Recording::addMark(const std::string& name)
{
    const auto log = m_log.lock();
    // A tick that took long may have been sealed while it ran. Its mark then shows, but is not saved.
    if (log->stopped || log->marks.size() >= mostMarks ||
        (!log->marks.empty() && log->marks.back().tick == log->length))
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
        log->length - log->sealed >= ReplayFormat::mostTicksInChunk)
        sealEntries(*log);
}

void Recording::seal(Urgency urgency)
{
    const auto log = m_log.lock();
    if (urgency == Urgency::Now || !log->inTick || std::exchange(log->sealWanted, true))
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
    if (tick < log->length)
        addChunk(*log, ReplayFormat::chunkBlock(tick, tick, {}), tick, tick);
}

void Recording::adopt(std::string_view block, const ReplayFormat::Chunk& chunk)
{
    const auto log = m_log.lock();
    if (chunk.from > log->length)
        throw MalformedBytes();
    for (const ReplayFormat::Entry& entry : chunk.entries) {
        if (const auto* event = std::get_if<Event>(&entry.what); event && countsAsInput(*event))
            log->inputTicks.push_back(entry.tick);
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
    m_log.lock()->stopped = true;
}

std::int64_t Recording::length()
{
    return m_log.lock()->length;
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

void Recording::noteFile(const std::shared_ptr<const LoadedFile>& file, bool keep)
{
    const auto files = m_files.lock();
    files->known.push_back(file);
    if (keep)
        files->kept.push_back(file);
}

std::shared_ptr<const LoadedFile> Recording::resolve(const ParameterEvent& edit)
{
    for (const std::weak_ptr<const LoadedFile>& known : m_files.copy().known) {
        const std::shared_ptr<const LoadedFile> file = known.lock();
        if (file && file->hash == edit.value.file->hash && file->path == edit.value.file->path)
            return file;
    }
    const std::shared_ptr<const LoadedFile> file = loadRecordedFile(m_game->parameters[edit.index], *edit.value.file);
    noteFile(file);
    return file;
}

std::shared_ptr<const LoadedFile> loadRecordedFile(const Parameter& parameter, const LoadedFile& recorded,
                                                   const QString& otherFolder)
{
    QString path = QString::fromStdString(recorded.path);
    const QString beside = QDir(otherFolder).filePath(QString(path).replace('\\', '/').section('/', -1));
    if (!otherFolder.isEmpty() && !QFileInfo::exists(path) && QFileInfo::exists(beside))
        path = beside;
    if (!QFileInfo::exists(path))
        throw UserError(
            ReplayFormat::tr("the file %1, which the game had loaded, is missing; put it there or beside the replay")
                .arg(path));
    LoadedFile file = *loadParameterFile(parameter, path);
    if (file.hash != recorded.hash)
        throw UserError(ReplayFormat::tr("the file %1 has changed since it was recorded").arg(path));
    file.path = recorded.path;
    return std::make_shared<const LoadedFile>(std::move(file));
}

} // namespace tickwork

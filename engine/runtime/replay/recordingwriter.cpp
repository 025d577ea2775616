#include "recordingwriter.h"

#include "recordingreader.h"
#include "scenehash.h"

namespace tickwork {

std::int64_t ticksBetweenHashes(const Scene& scene, double ticksPerSecond)
{
    constexpr double mostBytesPerSecond = 48e6;
    constexpr double mostPerSecond = 1000;
    const double perSecond = std::min(mostBytesPerSecond / static_cast<double>(sceneBytes(scene)), mostPerSecond);
    return static_cast<std::int64_t>(std::ceil(ticksPerSecond / perSecond));
}

RecordingWriter::RecordingWriter(std::shared_ptr<Recording> recording) : m_recording(std::move(recording))
{
    const auto contents = m_recording->m_contents.lock();
    m_number = ++contents->writers;
    // The writer before may have been left in the middle of a guess.
    contents->guessedTicks = 0;
    contents->guess.clear();
}

void RecordingWriter::beginTick(std::int64_t tick, std::span<const StampedEvent> events)
{
    const auto contents = m_recording->m_contents.lock();
    if (contents->writers != m_number || contents->stopped)
        return;
    contents->length = tick;
    for (const StampedEvent& stamped : events) {
        ReplayFormat::addEvent(contents->entries, tick - std::exchange(contents->lastEntry, tick), stamped.event,
                               *m_recording->game());
        if (const auto* edit = std::get_if<ParameterEvent>(&stamped.event); edit && edit->value.file)
            m_recording->files().note(tick, edit->value.file);
    }
    if (std::any_of(events.begin(), events.end(),
                    [](const StampedEvent& each) { return Recording::countsAsInput(each.event); }))
        contents->inputTicks.push_back(tick);
}

void RecordingWriter::addMarks(std::span<const Effect> effects)
{
    const auto mark = std::find_if(effects.begin(), effects.end(), [](const Effect& effect) { return effect.isMark; });
    if (mark == effects.end())
        return;
    const std::string& name = mark->name;
    const auto contents = m_recording->m_contents.lock();
    if (contents->writers != m_number)
        return;
    // A tick that took long may have been sealed while it ran. Its mark then shows, but is not saved.
    if (contents->stopped || contents->marks.size() >= Recording::mostMarks)
        return;
    contents->marks.push_back({contents->length, name});
    if (contents->length > contents->sealed)
        ReplayFormat::addMark(contents->entries,
                              contents->length - std::exchange(contents->lastEntry, contents->length), name);
}

void RecordingWriter::addMessage(const OwnedMessage& message)
{
    const auto contents = m_recording->m_contents.lock();
    if (contents->writers != m_number || contents->stopped)
        return;
    ReplayFormat::addMessage(contents->entries, contents->length - std::exchange(contents->lastEntry, contents->length),
                             message);
    contents->hasMessages = true;
    if (!message.isStreamed && (contents->inputTicks.empty() || contents->inputTicks.back() != contents->length))
        contents->inputTicks.push_back(contents->length);
    if (contents->entries.size() >= Recording::chunkBytes)
        m_recording->sealEntries(*contents);
}

bool RecordingWriter::isHashDue() const
{
    const auto contents = m_recording->m_contents.lock();
    return lacksHash(*contents) && (contents->length >= m_nextHash || contents->sealWanted);
}

bool RecordingWriter::lacksHash() const
{
    return m_recording->m_contents.with([this](const auto& contents) { return lacksHash(contents); });
}

bool RecordingWriter::lacksHash(const Recording::Contents& contents) const
{
    // A tick that took long may have been sealed while it ran.
    return contents.writers == m_number && !contents.stopped &&
           contents.length > std::max(contents.sealed, contents.lastHashed);
}

void RecordingWriter::addHash(const Scene& scene, double ticksPerSecond)
{
    const std::int64_t tick = m_recording->length();
    const std::uint32_t hash = m_hasher.learnAndHash(tick, scene);
    m_nextHash = tick + ticksBetweenHashes(scene, ticksPerSecond);

    const auto contents = m_recording->m_contents.lock();
    if (!lacksHash(*contents))
        return;
    declareNews(*contents);
    ReplayFormat::addHash(contents->entries, tick - std::exchange(contents->lastEntry, tick), hash);
    contents->lastHashed = tick;
    contents->termSums.resize(m_hasher.names().size());
    for (const TickHasher::Term& term : m_hasher.terms())
        contents->termSums[term.name] += term.hash;
    if (contents->sealWanted)
        m_recording->sealEntries(*contents);
}

void RecordingWriter::declareNews(Recording::Contents& contents)
{
    const std::int64_t tick = contents.length;
    if (!m_declaredNames) {
        ReplayFormat::addBuild(contents.entries, tick - std::exchange(contents.lastEntry, tick), m_build);
        Recording::declare(contents, {tick, m_build});
        m_declaredNames = 0;
    }
    for (std::size_t& next = *m_declaredNames; next < m_hasher.names().size(); ++next) {
        const std::string& name = m_hasher.names()[next];
        ReplayFormat::addValueName(contents.entries, tick - std::exchange(contents.lastEntry, tick), name);
        Recording::declare(contents, {tick, name});
    }
}

void RecordingWriter::endTick()
{
    const auto contents = m_recording->m_contents.lock();
    const bool isFull = contents->entries.size() >= Recording::chunkBytes ||
                        contents->length - contents->sealed >= ReplayFormat::mostTicksInChunk / 2;
    // A chunk may be the last, so it waits one tick for a hash to end with.
    if (contents->writers == m_number && isFull && (!lacksHash(*contents) || std::exchange(contents->sealWanted, true)))
        m_recording->sealEntries(*contents);
}

void RecordingWriter::cutAfter(std::int64_t tick)
{
    const auto contents = m_recording->m_contents.lock();
    if (contents->writers != m_number)
        return;
    m_recording->sealEntries(*contents);
    // Another build may have made the hashes so far.
    m_hasher = {};
    m_declaredNames.reset();
    m_nextHash = 0;
    Recording::dropNotesAfter(*contents, tick);
    m_recording->files().dropAfter(tick);
    Recording::Abandoned abandoned{m_recording->bytes().size(), contents->length, std::exchange(contents->crash, {}),
                                   0};
    if (tick >= contents->length)
        return;
    m_recording->addChunk(*contents, ReplayFormat::chunkBlock(tick, tick, {}), tick, tick);
    abandoned.nextSize = m_recording->bytes().size();
    contents->abandoned.push_back(abandoned);
}

/// The format can only abandon whole ticks, so the tick goes too, and is written again.
void RecordingWriter::cutBeforeMessage(GamePosition message)
{
    RecordingReader reader(m_recording);
    std::vector<StampedEvent> events;
    reader.visitEvents(message.tick, [&](const Event& event) { events.emplace_back(WallTime{}, event); });
    cutAfter(message.tick - 1);
    beginTick(message.tick, events);
    endTick();
    std::size_t number = 0;
    reader.visitMessages(message.tick, 0, [&](const OwnedMessage& earlier) {
        if (++number < message.messages)
            addMessage(earlier);
    });
}

void RecordingWriter::noteGuess(std::int64_t ticks, std::span<const StampedEvent> events)
{
    const auto contents = m_recording->m_contents.lock();
    if (contents->writers != m_number)
        return;
    // Sealing would change what the first gap counts from, so it waits for the end of the guess.
    contents->guessedTicks = contents->stopped ? 0 : ticks;
    contents->guess.clear();
    for (const StampedEvent& stamped : events.first(contents->guessedTicks > 0 ? events.size() : 0))
        ReplayFormat::addEvent(contents->guess,
                               contents->guess.empty() ? contents->length + 1 - contents->lastEntry : 0, stamped.event,
                               *m_recording->game());
}

} // namespace tickwork

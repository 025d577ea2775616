#include "recordingreader.h"

namespace tickwork {

RecordingReader::RecordingReader(std::shared_ptr<Recording> recording)
    : m_recording(std::move(recording)), m_index(m_recording->index()),
      m_hasMessages(std::any_of(m_index.begin(), m_index.end(), [](const auto& place) { return place.hasMessages; }))
{
}

void RecordingReader::load(Places::const_iterator place)
{
    if (m_chunkOffset == place->offset)
        return;
    m_chunk = ReplayFormat::readChunk(m_recording->bytes().read(place->offset, place->size), *m_recording->game());
    if (std::exchange(m_chunk.to, place->to) != place->to)
        m_chunk.termSums.clear();
    m_chunkOffset = place->offset;
}

std::size_t RecordingReader::visitMessages(std::int64_t tick, std::size_t skipped,
                                           const std::function<void(const OwnedMessage&)>& use)
{
    if (!m_hasMessages)
        return 0;
    if (m_counted.first == tick && m_counted.second <= skipped)
        return m_counted.second;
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
            if (++count > skipped)
                use(next->message);
        }
    }
    m_counted = {tick, count};
    return count;
}

const ReplayFormat::Chunk& RecordingReader::chunkAt(std::int64_t tick)
{
    if (tick <= m_chunk.from || tick > m_chunk.to)
        load(std::partition_point(m_index.cbegin(), m_index.cend(), [&](const auto& each) { return each.to < tick; }));
    return m_chunk;
}

std::span<const ReplayFormat::Entry> RecordingReader::entriesAt(std::int64_t tick)
{
    if (tick < 1 || tick > length())
        return {};
    const std::vector<ReplayFormat::Entry>& entries = chunkAt(tick).entries;
    const auto first =
        std::partition_point(entries.begin(), entries.end(), [&](const auto& entry) { return entry.tick < tick; });
    return {first, std::find_if(first, entries.end(), [&](const auto& entry) { return entry.tick > tick; })};
}

std::shared_ptr<const LoadedFile> RecordingReader::fileOf(const ParameterEvent& edit)
{
    return m_recording->files().resolve(m_recording->game()->parameters[edit.index], *edit.value.file);
}

std::optional<Rate> RecordingReader::rateFrom(std::int64_t tick)
{
    std::optional<Rate> rate;
    for (const ReplayFormat::Entry& entry : entriesAt(tick)) {
        if (const auto* change = std::get_if<RateEvent>(std::get_if<Event>(&entry.what)))
            rate = change->rate;
    }
    return rate;
}

std::optional<std::uint32_t> RecordingReader::hashAt(std::int64_t tick)
{
    const std::span<const ReplayFormat::Entry> entries = entriesAt(tick);
    const std::uint32_t* hash = entries.empty() ? nullptr : std::get_if<std::uint32_t>(&entries.back().what);
    return hash ? std::optional(*hash) : std::nullopt;
}

void RecordingReader::loadFilesFor(std::int64_t tick)
{
    m_readyFiles.clear();
    for (const ReplayFormat::Entry& entry : entriesAt(tick)) {
        if (const auto* edit = std::get_if<ParameterEvent>(std::get_if<Event>(&entry.what)); edit && edit->value.file)
            m_readyFiles.push_back(fileOf(*edit));
    }
}

} // namespace tickwork

#pragma once

#include "recording.h"

namespace tickwork {

/// Reads the ticks of a recording, as it stood when this was made.
class RecordingReader {
public:
    explicit RecordingReader(std::shared_ptr<Recording> recording);

    std::int64_t length() const { return m_index.empty() ? 0 : m_index.back().to; }

    /// Calls `use` with each event that this tick received, after loading any file that it names. Throws a UserError.
    template <typename Use>
    void visitEvents(std::int64_t tick, Use use)
    {
        for (const ReplayFormat::Entry& entry : entriesAt(tick)) {
            const auto* event = std::get_if<Event>(&entry.what);
            if (const auto* edit = std::get_if<ParameterEvent>(event); edit && edit->value.file)
                use(Event(ParameterEvent{edit->index, {.file = fileOf(*edit)}}));
            else if (event)
                use(*event);
        }
    }
    /// Loads the files that a tick needs, which `visitEvents` would otherwise do. Throws a UserError.
    void loadFilesFor(std::int64_t tick);
    /// Calls `use` with each message after this tick, but for the first `skipped`. Returns how many there are in all.
    std::size_t visitMessages(std::int64_t tick, std::size_t skipped,
                              const std::function<void(const OwnedMessage&)>& use);
    /// The rate that begins with this tick, if it changes there.
    std::optional<Rate> rateFrom(std::int64_t tick);
    std::optional<std::uint32_t> hashAt(std::int64_t tick);
    /// The chunk that holds a tick within the length. Valid until the next call. If a take-over has abandoned its end,
    /// it has no sums.
    const ReplayFormat::Chunk& chunkAt(std::int64_t tick);

private:
    using Places = std::vector<Recording::ChunkPlace>;
    void load(Places::const_iterator place);
    /// What a tick within the length received and left. Valid until the next call.
    std::span<const ReplayFormat::Entry> entriesAt(std::int64_t tick);
    std::shared_ptr<const LoadedFile> fileOf(const ParameterEvent& edit);

    std::shared_ptr<Recording> m_recording;
    Places m_index;
    bool m_hasMessages;
    ReplayFormat::Chunk m_chunk;
    std::optional<std::int64_t> m_chunkOffset;
    std::vector<std::shared_ptr<const LoadedFile>> m_readyFiles;
    /// A tick, and how many messages follow it. It saves decoding a chunk again only to find that all were delivered.
    std::pair<std::int64_t, std::size_t> m_counted{-1, 0};
};

} // namespace tickwork

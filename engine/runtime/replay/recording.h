#pragma once

#include "bytestore.h"
#include "inputqueue.h"
#include "recordedfiles.h"
#include "replayformat.h"

#include <deque>

namespace tickwork {

/// All that decides a run, as the bytes of a replay file, with an index to them. A RecordingWriter adds to it, and any
/// thread may read it. Bytes are never changed: going back and playing on adds a chunk that says so.
class Recording {
    Q_DECLARE_TR_FUNCTIONS(Recording)

public:
    struct ChunkPlace {
        std::int64_t from;
        std::int64_t to; ///< Less than it was written with, if a later chunk abandoned some of it.
        std::int64_t offset;
        std::int64_t size;
        /// A bit for each `ticksPerBit` ticks, set if they had input.
        std::uint64_t inputBits;
        std::int64_t ticksPerBit;
        bool hasMessages;
    };

    /// Who made the hashes from some tick until the next source, and which watched values they cover. Each take-over
    /// begins a new one. Hashes before the first are of format version 1 or 2, and cover the whole scene.
    struct HashSource {
        struct Name {
            std::string text;
            std::int64_t firstTick;
        };
        std::int64_t firstTick;
        BuildIdentity build;
        std::vector<Name> names{};
    };

    /// `beginning` is the file's own opening bytes, if it comes from one.
    Recording(std::shared_ptr<const GameInfo> game, StartState start, std::string_view beginning = {});

    const std::shared_ptr<const GameInfo>& game() const { return m_game; }
    const StartState& start() const { return m_start; }
    /// Whether its first bytes were read from a file, which still has them.
    bool wasRead() const { return m_wasRead; }
    /// Such a run does not write stored values. Set it before the recording is shared.
    bool isFromFile() const { return m_isFromFile; }
    void setFromFile(bool isFromFile) { m_isFromFile = isFromFile; }
    ByteStore& bytes() { return m_bytes; }
    RecordedFiles& files() { return m_files; }

    /// A chunk from a file. Throws MalformedBytes if it leaves a gap.
    void adopt(std::string_view block, const ReplayFormat::Chunk& chunk);
    /// Later ticks are not kept.
    void stop();
    bool isStopped()
    {
        return m_contents.with([](const auto& contents) { return contents.stopped; });
    }

    /// Turns the waiting ticks into bytes. If the last has no hash yet, `Patient` leaves that to the writer, which
    /// hashes its next tick for the purpose. A second call does not wait.
    enum class Urgency { Now, Patient };
    void seal(Urgency urgency);
    /// For saving a game that may be running: it waits a moment for that hash.
    void sealAfterHash();
    std::int64_t length();
    /// The call that killed the program when this was played, if one did. A ReplayCursor stops short of it.
    std::optional<GamePosition> crash();
    void setCrash(const std::optional<GamePosition>& crash);
    /// The ticks that can be played without that call.
    std::int64_t safeLength();
    /// Throws a UserError if that call is `init`, so that nothing at all can be played.
    void checkStartIsSafe();

    /// A run whose end a take-over has abandoned. The first `size` bytes are still a replay of it.
    struct Abandoned {
        std::int64_t size;
        std::int64_t length;
        std::optional<GamePosition> crash;
        /// Where the bytes of the run that went on begin.
        std::int64_t nextSize;
    };
    /// Those since the last call, oldest first.
    std::vector<Abandoned> takeAbandoned();
    /// Everything so far, oldest first. It stays true of the bytes whatever happens later.
    std::vector<ChunkPlace> index();
    std::vector<HashSource> hashSources();
    /// For each of `columns` equal parts of the length, whether it had input.
    std::vector<bool> inputMarks(int columns);
    /// Likewise, the first of the game's own marks in each part that has one.
    std::map<int, ReplayFormat::Mark> marks(int columns);

    /// The bytes so far, and the chunk that would follow them.
    struct Remains {
        ByteStore::Remains bytes;
        std::int64_t from;
        std::int64_t to;
        std::array<std::string_view, 2> entries;
        std::optional<GamePosition> crash;
    };
    /// For a process that has crashed. It allocates nothing, and keeps the locks that it takes.
    std::optional<Remains> seize();

private:
    friend class RecordingWriter;
    /// Small, since a seek decodes a whole chunk.
    static constexpr std::size_t chunkBytes = 16 << 10;
    static constexpr std::size_t mostMarks = 100'000;

    struct Contents {
        /// How many there have been.
        int writers = 0;
        std::deque<ChunkPlace> index;
        std::string entries;
        std::string guess;
        std::int64_t guessedTicks = 0;
        std::vector<std::int64_t> inputTicks;
        std::vector<ReplayFormat::Mark> marks;
        std::vector<HashSource> hashSources;
        /// Those of the chunk that is being filled.
        std::vector<std::uint32_t> termSums;
        std::optional<GamePosition> crash;
        std::vector<Abandoned> abandoned;
        bool hasMessages = false;
        std::int64_t sealed = 0;
        std::int64_t lastEntry = 0;
        std::int64_t length = 0;
        std::int64_t lastHashed = 0;
        bool sealWanted = false;
        bool stopped = false;
    };

    static bool countsAsInput(const Event& event);
    static void dropNotesAfter(Contents& contents, std::int64_t tick);
    static void declare(Contents& contents, const ReplayFormat::Declaration& declaration);
    void sealEntries(Contents& contents);
    void addChunk(Contents& contents, std::string_view block, std::int64_t from, std::int64_t to);

    std::shared_ptr<const GameInfo> m_game;
    StartState m_start;
    const bool m_wasRead;
    bool m_isFromFile = m_wasRead;
    ByteStore m_bytes;
    Guarded<Contents> m_contents;
    RecordedFiles m_files;
};

} // namespace tickwork

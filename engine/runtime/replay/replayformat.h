#pragma once

#include "buildidentity.h"
#include "gamesession.h"

#include <QCoreApplication>

#include <optional>

class QIODevice;

namespace tickwork {

/// The bytes of a replay. docs/formats.md describes them.
class ReplayFormat {
    Q_DECLARE_TR_FUNCTIONS(ReplayFormat)

public:
    static constexpr std::string_view magic = "TICKWORK-REPLAY\n";
    static constexpr std::uint32_t version = 3;
    static constexpr std::int64_t largestFile = std::int64_t{2} << 30;
    static constexpr std::size_t largestBlock = 4 << 20;
    static constexpr std::int64_t mostTicksInChunk = 1 << 16;

    enum class Kind : std::uint8_t { Start = 1, Chunk = 2, End = 3 };

    /// An event that a tick received, or the hash of the scene that it left.
    struct Entry {
        Entry(std::int64_t at, Event event) : tick(at), what(std::move(event)) {}
        Entry(std::int64_t at, std::uint32_t hash) : tick(at), what(hash) {}

        std::int64_t tick;
        std::variant<Event, std::uint32_t> what;
    };
    /// These follow their tick. A message may also follow the chunk's `from`.
    struct TimedMessage {
        std::int64_t tick;
        OwnedMessage message;
    };
    struct Mark {
        std::int64_t tick;
        std::string name;
    };

    /// What the hashes from this tick on depend on: a build, which begins a new list of names, or one more name of a
    /// watched value.
    struct Declaration {
        std::int64_t tick;
        std::variant<BuildIdentity, std::string> what;
    };

    /// The ticks after `from`, through `to`. A `from` before the end so far abandons what lay after it.
    struct Chunk {
        std::int64_t from = 0;
        std::int64_t to = 0;
        std::vector<Entry> entries{};
        std::vector<TimedMessage> messages{};
        std::vector<Mark> marks{};
        std::vector<Declaration> declarations{};
        /// For each declared name, the sum of its terms in this chunk's hashes. Empty if that is not known.
        std::vector<std::uint32_t> termSums{};
        /// A parameter that it sets and the game lacks, which is left out.
        std::optional<std::string> unknownParameter{};
    };

    struct End {
        bool hasCrashed = false;
        /// Empty for a crash outside the game's calls, and in the files of release 1.2.
        std::optional<GamePosition> crash{};
    };

    /// The file's opening bytes and its first block.
    static std::string beginning(const GameInfo& game, const StartState& start);
    /// `gap` is the ticks since the entry before, or since the chunk's `from`.
    static void addEvent(std::string& entries, std::int64_t gap, const Event& event, const GameInfo& game);
    static void addHash(std::string& entries, std::int64_t gap, std::uint32_t hash);
    static void addMessage(std::string& entries, std::int64_t gap, const OwnedMessage& message);
    static void addMark(std::string& entries, std::int64_t gap, std::string_view name);
    static void addBuild(std::string& entries, std::int64_t gap, const BuildIdentity& build);
    static void addValueName(std::string& entries, std::int64_t gap, std::string_view name);
    static void addTermSums(std::string& entries, std::int64_t gap, std::span<const std::uint32_t> sums);
    static std::string chunkBlock(std::int64_t from, std::int64_t to, std::string_view entries);
    static std::string endBlock(const std::optional<GamePosition>& crash);
    /// A last chunk and an end, for a process that has crashed. It allocates nothing, for a `write` that holds no more
    /// than two references.
    static void writeCrashEnding(std::int64_t from, std::int64_t to, std::array<std::string_view, 2> entries,
                                 const End& end, const std::function<void(std::string_view)>& write);

    /// Throws a UserError unless the device starts as a replay that this version can read. Returns the
    /// present version's opening bytes, since each version only adds to the last and a run may be played on.
    static std::string readSignature(QIODevice& device);
    /// One whole block; empty if the device ends inside it. Throws MalformedBytes if it is damaged.
    static std::string readBlock(QIODevice& device);
    static Kind kindOf(std::string_view block);

    /// These throw MalformedBytes. Files come back without their contents, and numbers within their parameters' ranges.
    static std::string gameOf(std::string_view startBlock);
    static StartState readStart(std::string_view startBlock, const GameInfo& game,
                                std::optional<std::string>& unknownParameter);
    static Chunk readChunk(std::string_view block, const GameInfo& game);
    static End readEnd(std::string_view block);
    /// How many ticks a replay holds, from the heads of its blocks alone. It checks nothing, and does not throw.
    static std::int64_t skimLength(QIODevice& device);
};

} // namespace tickwork

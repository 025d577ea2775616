#pragma once

#include "recordingreader.h"
#include "tickhasher.h"

#include <set>

namespace tickwork {

/// Compares a game's scenes with the hashes in its recording. Watched values that only one of the two has are left out.
///
/// An added value costs nothing. A removed one is still in every recorded hash, and the recording has its terms only as
/// one sum for each chunk. So the verdict on such ticks comes at the chunk's end, and only if all its scenes were
/// given.
class SceneComparer {
public:
    struct Difference {
        /// The game went its own way after the first of these, and by the second.
        std::int64_t lastMatch;
        std::int64_t tick;
    };
    struct Result {
        /// The first one.
        std::optional<Difference> difference{};
        /// The ticks that are known to match.
        std::int64_t matched = 0;
        std::int64_t lastMatch = 0;
        /// Whether any of those scenes had something in it.
        bool hasSubstance = false;
        /// Names that the game watches and the recording lacks, and the other way round.
        std::set<std::string, std::less<>> added{};
        std::set<std::string, std::less<>> removed{};
    };

    explicit SceneComparer(Recording& recording) : m_sources(recording.hashSources()) {}

    /// The hash that the recording would have of this scene.
    std::uint32_t hash(std::int64_t tick, const Scene& scene);
    /// Likewise, and compares it, if the recording has a hash of this tick. Ticks may come in any order.
    std::uint32_t compare(RecordingReader& reader, std::int64_t tick, const Scene& scene);

    const Result& result() const { return m_result; }
    /// The build that hashed this tick, if the recording tells.
    const BuildIdentity* buildAt(std::int64_t tick) const;

private:
    /// The ticks of one chunk whose verdict waits for its end.
    struct Pending {
        std::int64_t chunkFrom = -1;
        /// How many of the chunk's hashes have been compared, in order from its first.
        std::size_t compared = 0;
        std::int64_t lastTick = 0;
        std::int64_t mismatches = 0;
        Difference first{};
        /// The recorded hashes less the game's.
        std::uint32_t remainder = 0;
        bool hasSubstance = false;
    };

    const Recording::HashSource* sourceAt(std::int64_t tick) const;
    void noteNames();
    bool mayLackValueAt(std::int64_t tick) const;
    void settle(const ReplayFormat::Chunk& chunk);
    void match(std::int64_t ticks, std::int64_t last, bool hasSubstance);
    void differ(Difference difference);

    std::vector<Recording::HashSource> m_sources;
    /// That of the last scene, which the next two members belong to. Null for a hash of the whole scene.
    const Recording::HashSource* m_source = nullptr;
    TickHasher m_hasher;
    std::vector<bool> m_isWatched;
    Pending m_pending;
    /// Where a name was first taken to be removed. It is a difference after all if the game then watches it.
    std::map<std::string, Difference, std::less<>> m_excused;
    Result m_result;
};

} // namespace tickwork

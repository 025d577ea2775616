#pragma once

#include "recording.h"

namespace tickwork {

/// What a replay stores of a scene's hash.
inline std::uint32_t shortHash(std::uint64_t hash)
{
    return static_cast<std::uint32_t>(hash);
}

/// Gives a game the ticks of a recording, as it stood when this was made.
class Player {
public:
    explicit Player(std::shared_ptr<Recording> recording);

    std::int64_t length() const { return m_index.empty() ? 0 : m_index.back().to; }

    /// Runs the session's next tick, with no events past the length.
    void step(GameSession& session);
    /// Gives the session those messages after its tick that it has not had yet, and says whether there were any. `step`
    /// begins with this. A tick's hash is of the scene before them.
    bool deliverMessages(GameSession& session);
    /// The rate that the session's next tick will have.
    Rate nextRate(const GameSession& session);
    std::optional<std::uint32_t> hashAt(std::int64_t tick);

    /// What a tick within the length received and left. Valid until the next call.
    std::span<const ReplayFormat::Entry> entriesAt(std::int64_t tick);

private:
    using Places = std::vector<Recording::ChunkPlace>;
    void load(Places::const_iterator place);

    std::shared_ptr<Recording> m_recording;
    Places m_index;
    bool m_hasMessages;
    ReplayFormat::Chunk m_chunk;
    std::optional<std::int64_t> m_chunkOffset;
    /// A tick, and how many messages follow it. It saves decoding a chunk again only to find that all were delivered.
    std::pair<std::int64_t, std::size_t> m_counted{-1, 0};
};

/// The result of running a recording again and comparing its scenes.
struct Verification {
    Q_DECLARE_TR_FUNCTIONS(Verification)

public:
    /// `goOn` gets the share that is done, and returns false to cancel. `sink` hears of the game's calls.
    static Verification run(const std::shared_ptr<Recording>& recording, const std::function<bool(double)>& goOn,
                            SpanSink* sink = nullptr);

    bool reproduces() const { return !firstDifference && failure.isEmpty(); }
    QString text() const;

    std::int64_t ticks = 0;
    std::int64_t compared = 0;
    std::int64_t lastMatch = 0;
    std::optional<std::int64_t> firstDifference;
    QString failure; ///< The game threw.
};

/// "The game stopped in update() at tick 7: ...".
QString describeFailure(const GameError& error, std::int64_t tick);

} // namespace tickwork

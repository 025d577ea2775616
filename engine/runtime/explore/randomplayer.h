#pragma once

#include "board.h"

namespace tickwork {

/// Makes up input, of the kinds that a game has been seen to read.
class RandomPlayer {
public:
    RandomPlayer(const GameInfo& game, std::uint64_t seed) : m_game(game), m_random(seed) {}

    InputReads& reads() { return m_reads; }
    /// Chooses how quickly to act in the next stretch, and how readily to let go of keys.
    void beginStretch();
    /// The moves for the next tick, which are often none. They last until the next call.
    std::span<const Move> next(const Input& input, const Camera& camera);

private:
    void listControls();
    void use(Move move, const Input& input, const Camera& camera);

    const GameInfo& m_game;
    Random m_random;
    InputReads m_reads;
    std::optional<InputReads> m_listed;
    /// A move's kind and code, for each thing that can be done.
    std::vector<Move> m_controls;
    std::vector<Move> m_moves;
    int m_longestWait = 1;
    int m_wait = 0;
    float m_releaseShare = 1;
};

} // namespace tickwork

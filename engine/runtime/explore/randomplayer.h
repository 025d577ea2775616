#pragma once

#include "inputtree.h"

namespace tickwork {

/// Makes up input, of the kinds that a game has been seen to read.
class RandomPlayer {
public:
    RandomPlayer(const GameInfo& game, std::uint64_t seed) : m_game(game), m_random(seed) {}

    InputReads& reads() { return m_reads; }
    /// Chooses how long to hold keys in the next stretch, from a tap to seconds of game time, and how readily to let go
    /// of them. Returns a fitting length for the stretch, in ticks.
    std::int64_t beginStretch(Rate rate);
    /// The inputs for the next tick, which are often none. They last until the next call.
    std::span<const GeneratedInput> next(const Input& input, const Camera& camera);

private:
    void listControls();
    void use(GeneratedInput control, const Input& input, const Camera& camera);

    const GameInfo& m_game;
    Random m_random;
    InputReads m_reads;
    std::optional<InputReads> m_listed;
    /// An input's kind and code, for each thing that can be done.
    std::vector<GeneratedInput> m_controls;
    std::vector<GeneratedInput> m_inputs;
    int m_longestWait = 1;
    int m_wait = 0;
    float m_releaseShare = 1;
};

} // namespace tickwork

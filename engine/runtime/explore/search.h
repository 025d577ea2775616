#pragma once

#include "copymeter.h"
#include "failuredetector.h"
#include "randomplayer.h"
#include "statetable.h"

namespace tickwork {

/// Looks for a failure. It goes back to a state that has been seen rarely, plays a stretch of random input from there,
/// and notes the states that this leads to.
class Search {
public:
    /// It starts from the end of `base`, which may have no ticks.
    Search(std::shared_ptr<Recording> base, FailureDetector& detector, InputTree& tree, std::uint64_t seed,
           bool mayCopy);

    /// It ends only by throwing: what the game or the detector does, or a UserError if the game has quit in `base`.
    [[noreturn]] void run();

private:
    using InputPath = StateTable::InputPath;

    /// Plays one stretch on two new games, which shows hidden state; and then tries copying on it.
    void checkGame();
    void playRound(double steps, std::int64_t ticks);
    GameSession newGame();
    /// Brings a game that is somewhere on the path to its end.
    void follow(GameSession& session, const InputPath& path);
    /// Leaves a checkpoint in the path, if there is room for one.
    void addCheckpoint(const GameSession& session, InputPath& path);
    void give(GameSession& session, const GeneratedInput& input) const;
    void playOn(GameSession& session, InputPath path, std::int64_t leastTicks, StateTable& table);

    std::shared_ptr<Recording> m_base;
    std::int64_t m_baseLength = m_base->length();
    FailureDetector& m_detector;
    SharedState& m_state = m_detector.state();
    InputTree& m_tree;
    Random m_random;
    RandomPlayer m_player;
    bool m_mayCopy;
    CopyMeter m_meter;
    /// How many checkpoints live.
    std::int64_t m_checkpointBytes = 0;
    /// The places in the tree after this one are free.
    std::uint32_t m_lastKept = 0;
    /// Until then, every stretch may start from a checkpoint.
    WallTime m_nextNewGame{};
};

} // namespace tickwork

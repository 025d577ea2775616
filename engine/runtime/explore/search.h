#pragma once

#include "randomplayer.h"
#include "referee.h"
#include "statetable.h"

namespace tickwork {

/// Looks for a failure. It goes back to a state that has been seen rarely, plays a stretch of random input from there,
/// and notes the states that this leads to.
class Search {
public:
    /// It starts from the end of `base`, which may have no ticks.
    Search(std::shared_ptr<Recording> base, Referee& referee, std::uint64_t seed);

    /// It ends only by throwing what the referee does.
    [[noreturn]] void run();

private:
    void checkForHiddenState();
    void playRound(double steps, std::int64_t ticks);
    GameSession newGame();
    /// Leaves a checkpoint in the way, while there is room for one.
    GameSession follow(StateTable::Way& way);
    void give(GameSession& session, const Move& move) const;
    void playOn(GameSession& session, StateTable::Way way, std::int64_t ticks, StateTable& table);

    std::shared_ptr<Recording> m_base;
    std::int64_t m_baseLength = m_base->length();
    Referee& m_referee;
    Board& m_board = m_referee.board();
    Random m_random;
    RandomPlayer m_player;
    /// The moves after this one are free.
    std::uint32_t m_lastKept = 0;
    std::size_t m_checkpointBytes = 0;
};

} // namespace tickwork

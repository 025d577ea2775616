#include "search.h"

#include "checkpoints.h"
#include "overloaded.h"
#include "replaycursor.h"
#include "scenehash.h"
#include "timer.h"

namespace tickwork {

namespace {
/// No way is longer, which is nine hours at 30 UPS.
constexpr std::int64_t mostTicksOnAWay = 1'000'000;
/// More than the moves of any one tick.
constexpr std::size_t spareMoves = 512;
} // namespace

Search::Search(std::shared_ptr<Recording> base, Referee& referee, std::uint64_t seed)
    : m_base(std::move(base)), m_referee(referee), m_random(seed), m_player(*m_base->game(), m_random.next())
{
}

GameSession Search::newGame()
{
    m_board.tick = 0;
    ReplayCursor replay(m_base, &m_referee);
    replay.session().reportReadsTo(m_player.reads());
    for (m_referee.judge(replay.session()); !replay.isAtEnd(); m_referee.judge(replay.session())) {
        m_referee.beginTick(replay.tick() + 1);
        replay.step();
    }
    return std::move(replay.session());
}

void Search::give(GameSession& session, const Move& move) const
{
    std::visit(Overloaded{[&](const Event& event) { session.apply(event); },
                          [&](const OwnedMessage& message) { session.receive(message); }},
               move.what(*m_base->game()));
}

GameSession Search::follow(StateTable::Way& way)
{
    m_board.lastMove = way.lastMove;
    GameSession session = way.checkpoint ? way.checkpoint->copy() : newGame();
    if (way.checkpoint && session.tick() == way.tick)
        return session;
    const std::vector<const Move*> path = m_board.pathTo(way.lastMove, session.tick());
    for (auto move = path.begin(); session.tick() < way.tick; session.step()) {
        m_referee.beginTick(session.tick() + 1);
        for (; move != path.end() && (*move)->tick == session.tick() + 1; ++move)
            give(session, **move);
    }
    if (session.canCopy() && m_checkpointBytes < Checkpoints::budgetBytes) {
        const WallTime start = Timer::now();
        way.checkpoint = std::make_shared<const GameSession>(session.copy());
        m_checkpointBytes += sizeof session + Checkpoints::bytesCopiedIn(Timer::now() - start);
    }
    return session;
}

void Search::playOn(GameSession& session, StateTable::Way way, std::int64_t ticks, StateTable& table)
{
    m_board.tick = session.tick();
    const Scene* scene = &m_referee.judge(session);
    table.visit(scene->watched(), way);
    std::uint32_t lastUsed = m_lastKept;
    for (m_player.beginStretch(); ticks > 0 && lastUsed + spareMoves < m_board.moves.size(); --ticks) {
        m_referee.beginTick(++way.tick);
        for (Move move : m_player.next(session.input(), scene->camera)) {
            move.tick = way.tick;
            move.parent = std::exchange(way.lastMove, ++lastUsed);
            m_board.moves[lastUsed] = move;
            m_board.lastMove.store(lastUsed, std::memory_order_release);
            give(session, move);
        }
        session.step();
        scene = &m_referee.judge(session);
        // No player could go on from here.
        if (session.output().quits)
            return;
        if (way.tick - m_baseLength < mostTicksOnAWay && table.visit(scene->watched(), way))
            m_lastKept = lastUsed;
    }
}

void Search::playRound(double steps, std::int64_t ticks)
{
    StateTable table(steps);
    m_lastKept = 0;
    m_checkpointBytes = 0;
    StateTable::Way start{.tick = m_baseLength};
    const std::int64_t end = m_board.ticksTried + ticks;
    for (StateTable::Way* way = &start;
         m_board.ticksTried < end && !table.isFull() && m_lastKept + 2 * spareMoves < m_board.moves.size();
         way = &table.choose(m_random)) {
        const std::int64_t before = m_board.ticksTried;
        const bool isNewGame = !way->checkpoint;
        GameSession session = follow(*way);
        // Most stretches are short. A long way back is worth a longer one.
        const std::int64_t length = std::max<std::int64_t>(
            {4 << m_random.below(7), (m_board.ticksTried - before) / 4, m_random.below(32) == 0 ? way->tick / 8 : 0});
        playOn(session, *way, length, table);
        if (isNewGame)
            session.finish();
        table.charge(m_board.ticksTried - before);
    }
}

/// Such a game can still be searched, but what is found may not happen again.
void Search::checkForHiddenState()
{
    constexpr int ticks = 300;
    StateTable unused(1);
    GameSession first = newGame();
    playOn(first, {.tick = first.tick()}, ticks, unused);
    const std::uint64_t hash = hashScene(m_referee.judge(first));
    first.finish();
    StateTable::Way way{m_board.lastMove, first.tick()};
    GameSession second = follow(way);
    m_board.hasHiddenState = hashScene(m_referee.judge(second)) != hash;
    second.finish();
}

void Search::run()
{
    checkForHiddenState();
    // Which steps tell a game's states apart is not known, so rounds of growing length take turns at trying each.
    constexpr std::array<double, 3> steps{64, 256, 16};
    for (std::size_t round = 0;; ++round)
        playRound(steps[round % steps.size()], std::int64_t{4'000'000} << std::min<std::size_t>(round, 20));
}

} // namespace tickwork

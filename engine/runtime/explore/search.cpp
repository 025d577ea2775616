#include "search.h"

#include "checkpoints.h"
#include "inputscript.h"
#include "overloaded.h"
#include "scenehash.h"
#include "timer.h"
#include "usererror.h"

namespace tickwork {

namespace {
/// An input path is capped at a million ticks, which is nine hours at 30 UPS.
constexpr std::int64_t mostTicksOnAPath = 1'000'000;
/// More than the inputs of any one tick.
constexpr std::size_t spareInputs = 512;
/// A copy never gets `cleanup`, since that may free what it shares with others. So one part of the time in this many
/// goes to games that are played from their start, and then ended properly.
constexpr int newGamesTakeOnePartIn = 20;
} // namespace

Search::Search(std::shared_ptr<Recording> base, FailureDetector& detector, InputTree& tree, std::uint64_t seed,
               bool mayCopy)
    : m_base(std::move(base)), m_detector(detector), m_tree(tree), m_random(seed),
      m_player(*m_base->game(), m_random.next()), m_mayCopy(mayCopy && m_base->game()->copy)
{
}

GameSession Search::newGame()
{
    m_detector.beginGame();
    ReplayCursor replay(m_base, &m_detector);
    replay.session().reportReadsTo(m_player.reads());
    for (m_detector.inspect(replay.session()); !replay.isAtEnd();) {
        m_detector.beginTick(replay.tick() + 1);
        ++m_state.baseTicks;
        replay.step();
        m_detector.compare(replay, m_detector.inspect(replay.session()));
        if (replay.session().output().quits)
            throw UserError(
                InputScript::tr("It quits at tick %1 of the replay, so there is nothing to search after that.")
                    .arg(replay.tick()));
    }
    m_state.tick = replay.tick() + 1;
    replay.deliverMessages();
    return std::move(replay.session());
}

void Search::give(GameSession& session, const GeneratedInput& input) const
{
    std::visit(Overloaded{[&](const Event& event) { session.apply(event); },
                          [&](const OwnedMessage& message) { session.receive(message); }},
               input.what(*m_base->game()));
}

void Search::follow(GameSession& session, const InputPath& path)
{
    m_state.lastInput = path.lastInput;
    if (session.tick() == path.tick)
        return;
    const std::vector<const GeneratedInput*> inputs = m_tree.pathTo(path.lastInput, session.tick());
    for (auto input = inputs.begin(); session.tick() < path.tick; session.step()) {
        m_detector.beginTick(session.tick() + 1);
        for (; input != inputs.end() && (*input)->tick == session.tick() + 1; ++input)
            give(session, **input);
    }
}

void Search::addCheckpoint(const GameSession& session, InputPath& path)
{
    const std::int64_t budget = std::min(Checkpoints::budgetBytes, m_state.memoryLimit / 3);
    if ((path.checkpoint && path.checkpoint->tick() == path.tick) || m_checkpointBytes + m_meter.lastBytes() > budget)
        return;
    // Weighing takes longer than copying a small game.
    const bool weighs = m_meter.lastBytes() == 0 || m_meter.lastBytes() > 100'000 || m_random.below(64) == 0;
    GameSession copy = weighs ? m_meter.copy(session) : session.copy();
    m_checkpointBytes += m_meter.lastBytes();
    const auto discard = [this, bytes = m_meter.lastBytes()](const GameSession* kept) {
        delete kept;
        m_checkpointBytes -= bytes;
    };
    path.checkpoint = {new GameSession(std::move(copy)), discard};
}

void Search::playOn(GameSession& session, InputPath path, std::int64_t leastTicks, StateTable& table)
{
    m_state.tick = session.tick();
    const Scene* scene = &m_detector.inspect(session);
    table.visit(scene->watched(), path);
    std::uint32_t lastUsed = m_lastKept;
    for (std::int64_t left = std::max(m_player.beginStretch(session.rate()), leastTicks);
         left > 0 && lastUsed + spareInputs < m_tree.inputs.size(); --left) {
        m_detector.beginTick(++path.tick);
        for (GeneratedInput input : m_player.next(session.input(), scene->camera)) {
            input.tick = path.tick;
            input.parent = std::exchange(path.lastInput, ++lastUsed);
            m_tree.inputs[lastUsed] = input;
            m_state.lastInput.store(lastUsed, std::memory_order_release);
            give(session, input);
        }
        session.step();
        scene = &m_detector.inspect(session);
        m_state.hasSearched.store(true, std::memory_order_relaxed);
        // No player could go on from here.
        if (session.output().quits)
            return;
        if (path.tick - m_baseLength < mostTicksOnAPath && table.visit(scene->watched(), path))
            m_lastKept = lastUsed;
    }
}

void Search::playRound(double steps, std::int64_t ticks)
{
    m_state.lastInput = m_lastKept = 0;
    // It outlives its copies, which may use what its `cleanup` frees.
    std::optional<GameSession> original;
    {
        StateTable table(steps);
        InputPath start{.tick = m_baseLength};
        if (m_mayCopy)
            addCheckpoint(original.emplace(newGame()), start);
        const std::int64_t end = m_state.ticksTried + ticks;
        for (InputPath* path = &start;
             m_state.ticksTried < end && !table.isFull() && m_lastKept + 2 * spareInputs < m_tree.inputs.size();
             path = &table.choose(m_random)) {
            const std::int64_t before = m_state.ticksTried;
            const WallTime began = Timer::now();
            const bool isNewGame = !path->checkpoint || began >= m_nextNewGame;
            m_state.lastInput = path->lastInput;
            m_state.tick = path->tick;
            GameSession session = isNewGame ? newGame() : path->checkpoint->copy();
            follow(session, *path);
            if (!isNewGame)
                addCheckpoint(session, *path);
            // Play for longer when restoring the state was costly, and now and then when the path is long.
            const std::int64_t restored = m_state.ticksTried - before;
            playOn(session, *path, std::max(restored / 4, m_random.below(32) == 0 ? path->tick / 8 : 0), table);
            if (isNewGame) {
                session.finish();
                m_nextNewGame = began + (Timer::now() - began) * newGamesTakeOnePartIn;
            }
            table.charge(m_state.ticksTried - before);
        }
    }
    m_state.lastInput = 0;
    m_state.tick = m_baseLength;
    if (original)
        original->finish();
}

void Search::checkGame()
{
    constexpr int ticks = 300;
    StateTable unused(1);
    GameSession first = newGame();
    playOn(first, {.tick = first.tick()}, ticks, unused);
    const std::uint64_t hash = hashScene(m_detector.inspect(first));
    first.finish();
    const InputPath path{m_state.lastInput, first.tick()};
    GameSession second = newGame();
    follow(second, path);
    // Such a game can still be searched, but what is found may not happen again.
    m_state.hasHiddenState = m_state.hasHiddenState || hashScene(m_detector.inspect(second)) != hash;
    second.finish();
    if (!m_mayCopy || m_state.hasHiddenState)
        return;

    InputScript script = InputScript::of(m_base);
    script.append(m_tree.pathTo(path.lastInput), path.tick);
    if (const std::optional<CopyFault> fault =
            CopyCheck::trial(script.record(), std::min<std::int64_t>(path.tick, ticks))) {
        m_state.copyFault.set(fault->text().toStdString());
        m_state.refusesCopies = true;
        m_mayCopy = false;
    }
}

void Search::run()
{
    checkGame();
    // Which steps tell a game's states apart is not known, so rounds of growing length take turns at trying each.
    constexpr std::array<double, 3> steps{64, 256, 16};
    for (std::size_t round = 0;; ++round)
        playRound(steps[round % steps.size()], std::int64_t{4'000'000} << std::min<std::size_t>(round, 20));
}

} // namespace tickwork

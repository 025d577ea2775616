#include "predictionwatch.h"

#include "recordingwriter.h"
#include "scenehash.h"

namespace tickwork {

namespace {

void encode(std::span<const StampedEvent> events, const GameInfo& game, std::string& bytes)
{
    bytes.clear();
    for (const StampedEvent& stamped : events)
        ReplayFormat::addEvent(bytes, 0, stamped.event, game);
}

} // namespace

std::uint64_t PredictionWatch::look(const GameSession& game)
{
    game.render(m_scene);
    return hashScene(m_scene);
}

void PredictionWatch::beginPrediction(const GameSession& game, double ticksPerSecond)
{
    m_guess.reset();
    if (m_original || game.tick() < m_nextLook)
        return;
    m_original = look(game);
    m_nextLook = game.tick() + ticksBetweenHashes(m_scene, ticksPerSecond);
}

void PredictionWatch::noteGuess(const GameSession& game, std::int64_t ticks, std::span<const StampedEvent> events,
                                const Scene& guess)
{
    if (!m_original || ticks != 1)
        return;
    m_guess = hashScene(guess);
    encode(events, game.info(), m_guessEvents);
}

std::optional<CopyFault> PredictionWatch::checkOriginal(const GameSession& game)
{
    if (!m_original)
        return std::nullopt;
    const std::uint64_t now = look(game);
    if (now == *m_original)
        return std::nullopt;
    if (now == look(game))
        return CopyFault{CopyFault::Kind::SharesState, game.tick()};
    // It shows something else each time that it is rendered, so its scenes tell nothing of its copies.
    forget();
    return std::nullopt;
}

void PredictionWatch::beginTick(const GameSession& game, std::span<const StampedEvent> events)
{
    m_original.reset();
    if (!m_guess)
        return;
    encode(events, game.info(), m_realEvents);
    if (m_realEvents != m_guessEvents)
        m_guess.reset();
}

std::optional<CopyFault> PredictionWatch::checkTick(const GameSession& game, const std::function<const Scene&()>& scene)
{
    const std::optional<std::uint64_t> guess = std::exchange(m_guess, std::nullopt);
    if (!guess || *guess == hashScene(scene()))
        return std::nullopt;
    return CopyFault{CopyFault::Kind::Differs, game.tick() - 1};
}

void PredictionWatch::forget()
{
    m_original.reset();
    m_guess.reset();
    m_nextLook = 0;
}

} // namespace tickwork

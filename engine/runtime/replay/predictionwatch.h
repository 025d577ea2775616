#pragma once

#include "copycheck.h"
#include "inputqueue.h"

namespace tickwork {

/// Checks that predictions are harmless and right. Running a copy must leave the game as it was; and a tick that gets
/// just the input that its prediction had must give the same scene. It looks no more often than a recording hashes.
class PredictionWatch {
public:
    /// Before a copy of `game` is made.
    void beginPrediction(const GameSession& game, double ticksPerSecond);
    /// `guess` is the scene that a copy had `ticks` later, after these events.
    void noteGuess(const GameSession& game, std::int64_t ticks, std::span<const StampedEvent> events,
                   const Scene& guess);
    /// After that, once the guess is on its way to the screen.
    std::optional<CopyFault> checkOriginal(const GameSession& game);

    /// Before the game's real tick.
    void beginTick(const GameSession& game, std::span<const StampedEvent> events);
    /// After it. `scene` is only called if there is a guess to compare.
    std::optional<CopyFault> checkTick(const GameSession& game, const std::function<const Scene&()>& scene);
    /// The game has been replaced, or has had a message.
    void forget();

private:
    std::uint64_t look(const GameSession& game);

    Scene m_scene;
    std::int64_t m_nextLook = 0;
    /// The game's scene before this tick's predictions. Empty in a tick that is not watched.
    std::optional<std::uint64_t> m_original;
    std::optional<std::uint64_t> m_guess;
    /// As a replay would store them.
    std::string m_guessEvents;
    std::string m_realEvents;
};

} // namespace tickwork

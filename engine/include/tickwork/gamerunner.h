#pragma once

#include <tickwork/game.h>
#include <tickwork/rate.h>

#include <map>

namespace tickwork {

/// What a GameRunner starts its game with.
struct RunnerOptions {
    Rate ups{30};
    std::uint64_t seed = 1;
    std::map<std::string, double> parameters{};
    std::map<std::string, std::filesystem::path> files{};
};

/// Runs a game for a test: with no clock, thread or window, on the thread that calls it. Ticks go exactly as in a
/// GameEngine. What the game throws, and any misuse, comes out as a std::exception.
class GameRunner {
public:
    explicit GameRunner(GameInfo game, const RunnerOptions& options = {});
    /// Calls the game's `cleanup`.
    ~GameRunner();

    /// These reach the next tick.
    void press(Key key);
    void release(Key key);
    void movePointer(glm::vec2 position, glm::vec2 delta = glm::vec2(0));
    void turnWheel(float notches);
    void setParameter(std::string_view name, double value);

    void run(std::int64_t ticks = 1);
    /// How many ticks have run.
    std::int64_t tick() const;

    /// What the game renders now. Valid until the next call of `scene` or `watched`.
    const Scene& scene();
    /// Throws if the scene has no such value.
    double watched(std::string_view name);

private:
    struct Private;
    std::unique_ptr<Private> d;
};

} // namespace tickwork

#pragma once

#include <tickwork/game.h>
#include <tickwork/rate.h>

#include <map>

namespace tickwork {

/// What a GameRunner starts its game with.
struct RunnerOptions {
    Rate ups{30};           ///< It sets `Tick::dt`.
    std::uint64_t seed = 1; ///< For `Setup::seed`.
    /// Numbers and toggles, by name. The others keep their initial values.
    std::map<std::string, double> parameters{};
    std::map<std::string, std::filesystem::path> files{}; ///< The files of file parameters, by name.
    StoredValues stored{};                                ///< For `Setup::stored`.
};

/// Runs a game for a test: with no clock, thread or window, on the thread that calls it. Ticks go exactly as in a
/// GameEngine. What the game throws, and any misuse, comes out as a std::exception.
class GameRunner {
public:
    /// Loads the files, makes the game and calls its `init`.
    explicit GameRunner(GameInfo game, const RunnerOptions& options = {});
    /// Starts as the replay did, and `run` then gives the game its recorded events, on top of any from the calls below.
    /// Scenes are not compared with the recording, so the test outlives the fix of the bug that it shows.
    static GameRunner fromReplay(GameInfo game, const std::filesystem::path& replay);
    /// The other one may then only be destroyed.
    GameRunner(GameRunner&& other) noexcept;
    /// Calls the game's `cleanup`.
    ~GameRunner();

    /// Like the calls that follow, it reaches the next tick. The press of a pointer button is also a `Click`, through
    /// the game's own camera.
    void press(Key key);
    /// Lets a key go.
    void release(Key key);
    /// Sets `Input::pointer`, and adds to `Input::pointerDelta`.
    void movePointer(glm::vec2 position, glm::vec2 delta = glm::vec2(0));
    /// Adds to `Input::wheel`.
    void turnWheel(float notches);
    /// Sets a number or a toggle.
    void setParameter(std::string_view name, double value);
    /// Sets a stick or a trigger, from -1 to 1.
    void setAxis(Axis axis, float value);
    /// Sets `Input::aspect`.
    void setAspect(float aspect);
    /// Adds to `Input::text`.
    void type(std::string_view text);
    /// This one reaches the game at once.
    void send(std::string_view name, std::string_view bytes = {});

    /// Runs this many ticks.
    void run(std::int64_t ticks = 1);
    /// How many ticks have run.
    std::int64_t tick() const;
    /// How many the replay holds; 0 without one.
    std::int64_t replayLength() const;

    /// What the game renders now. Valid until the next call of `scene` or `watched`.
    const Scene& scene();
    /// Throws if the scene has no such value.
    double watched(std::string_view name);
    /// Those of all ticks since the last call.
    std::vector<Effect> takeEffects();
    /// Whether a tick has called `Tick::quit`. The runner itself goes on if it is asked to.
    bool hasQuit() const;
    /// The starting values, with what the game has stored since.
    const StoredValues& stored() const;

private:
    struct Private;
    explicit GameRunner(std::unique_ptr<Private> data);
    std::unique_ptr<Private> d;
};

} // namespace tickwork

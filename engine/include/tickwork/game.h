#pragma once

#include <tickwork/input.h>
#include <tickwork/parameters.h>
#include <tickwork/random.h>
#include <tickwork/scene.h>

#include <chrono>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace tickwork {

/// Numbers that outlive a run, by name. See `Tick::store`.
using StoredValues = std::map<std::string, double, std::less<>>;

/// What a game starts from. Valid during `init` only.
struct Setup {
    std::uint64_t seed;           ///< For a `Random`. A replay keeps it.
    const Parameters& parameters; ///< Their starting values.
    /// As earlier runs left them. A replay has those that its run began with.
    const StoredValues& stored;
};

/// What a host sends with `GameEngine::send`. Valid during `receive` only.
struct Message {
    /// The longest name. An effect has the same limits.
    static constexpr std::size_t maxNameBytes = 256;
    static constexpr std::size_t maxBytes = 1 << 20; ///< The most bytes that it may carry.

    std::string_view name;  ///< Says what kind of message it is.
    std::string_view bytes; ///< Its content, in any form that you choose.
};

/// Something for the world outside the game to do, such as playing a sound. See `Tick::effect`.
struct Effect {
    std::string name{};  ///< Says what kind of effect it is.
    std::string bytes{}; ///< Its content, in any form that you choose.
    /// Also shows it on the scrubber, under its name.
    bool isMark = false;
};

class SpanSink;
struct TickOutput;

/// Times a part of a tick, until it goes out of scope. See `Tick::span`.
class [[nodiscard]] Span {
public:
    Span(const Span&) = delete;
    Span& operator=(const Span&) = delete;
    ~Span();

private:
    friend class Tick;
    Span(SpanSink* sink, std::string_view name);

    SpanSink* m_sink;
};

/// One step of game time. Valid during `update` only.
class Tick {
public:
    std::int64_t number;           ///< The first tick is 1.
    float dt;                      ///< Seconds: 1 / UPS, whatever the speed or the load.
    std::chrono::nanoseconds time; ///< Game time once this tick has run.
    const Parameters& parameters;  ///< Their values in this tick.

    /// `const auto span = tick.span("physics");` shows that scope in the timeline and in traces.
    Span span(std::string_view name) const { return {m_spans, name}; }
    /// The host gets it once, through `GameEngine::effect`, if this tick is live or is being watched in a replay.
    /// Seeks, checks and predictions deliver none. Throws std::length_error past the limits of a `Message`.
    void effect(Effect effect) const;
    /// Keeps a number for the `Setup` of later runs. Only live ticks do, and none of a run that came from a replay
    /// file.
    void store(std::string_view name, double value) const;
    /// As `Scene::watch`, but no tick is skipped, however high the UPS. The value also joins this tick's scene.
    void watch(std::string_view name, double value, std::string_view unit = {}) const;
    /// Ends the run after this tick, and with it a program that was made with `runWorkbench`. A host hears of it
    /// through `GameEngine::gameQuit`. Only a live tick does this: a replay, a seek, a check and a prediction do not.
    void quit() const;

private:
    friend class GameSession;
    Tick(std::int64_t tickNumber, float seconds, std::chrono::nanoseconds gameTime, const Parameters& values,
         SpanSink* spans, TickOutput& output)
        : number(tickNumber), dt(seconds), time(gameTime), parameters(values), m_spans(spans), m_output(output)
    {
    }

    SpanSink* m_spans;
    TickOutput& m_output;
};

/// A game. It is built, called and destroyed on the loop thread, so it needs no locks. An exception stops it.
class IGameLogic {
public:
    virtual ~IGameLogic() = default;

    /// Once, before all the other calls.
    virtual void init(const Setup& /*setup*/) {}
    /// Once before each `update`.
    virtual void input(const Input& /*input*/) {}
    /// Moves the game on by one tick.
    virtual void update(const Tick& tick) = 0;
    /// Describes the present state. It makes no GL calls. It may be repeated, and above 400 UPS it is skipped for some
    /// ticks.
    virtual void render(Scene& scene) const = 0;
    /// Once at the end, if `init` returned.
    virtual void cleanup() {}
    /// Between two ticks, also while paused: once for each message, in the order in which they were sent.
    virtual void receive(const Message& /*message*/) {}
};

/// A game's name, parameters and factory. A value, for any thread. Make it with `describeGame`.
struct GameInfo {
    std::string id{};                    ///< For `--game` and replays.
    std::string title{};                 ///< For the window; the id if empty.
    std::string description{};           ///< One line, for `games` and the list in the window.
    std::string keys{};                  ///< Shown in a corner of the view.
    std::vector<Parameter> parameters{}; ///< What a user or a host may set.

    std::function<std::unique_ptr<IGameLogic>()> create{}; ///< Makes a new game. `describeGame` fills it in.
    /// Makes an independent copy, which lets a seek start from a checkpoint. May be empty.
    std::function<std::unique_ptr<IGameLogic>(const IGameLogic&)> copy{};

    /// Keys that go to the game alone while the view has the focus. Otherwise Escape leaves full screen, Tab moves
    /// the focus, and the window's shortcuts come first. A modifier that such a shortcut uses, pressed alone, waits up
    /// to 0.3 s for the shortcut's other key: list `Key::Shift` or `Key::Control` here if it must act at once.
    std::vector<Key> claimedKeys{};
    /// Fills `Input::text`, and lets an input method, such as for Japanese, open over the view.
    bool takesText = false;
    /// Names letters and signs by their places on a US keyboard, and not by what they type. W, A, S and D then lie
    /// together on every layout. `Input::keyLabel` tells what to call them.
    bool keysByPlace = false;
};

/// Fills in `create`.
template <typename Game>
GameInfo describeGame(GameInfo info)
{
    static_assert(std::is_convertible_v<Game*, IGameLogic*>, "a game derives publicly from IGameLogic");
    info.create = [] { return std::make_unique<Game>(); };
    return info;
}

/// Fills in `copy` too, which makes rewinding a long run quick. Copies must share nothing that changes, so a
/// game that keeps its world behind a pointer needs a copy constructor that copies the world. `verify` checks that.
template <typename Game>
GameInfo describeCopyableGame(GameInfo info)
{
    info.copy = [](const IGameLogic& game) { return std::make_unique<Game>(static_cast<const Game&>(game)); };
    return describeGame<Game>(std::move(info));
}

} // namespace tickwork

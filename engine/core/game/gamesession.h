#pragma once

#include "events.h"
#include "inputreads.h"
#include "timetypes.h"

#include <tickwork/game.h>

#include <stdexcept>

namespace tickwork {

/// Hears of the game's calls and named spans as they begin and end.
class SpanSink {
public:
    virtual ~SpanSink() = default;
    virtual void beginSpan(std::string_view name) = 0;
    virtual void endSpan() = 0;
    /// `call` is a literal such as "update()", or null once that has returned.
    virtual void enterCall(const char* call) = 0;
    /// If true, nothing catches what the game throws, so that `std::terminate` can still see where it came from.
    bool letsExceptionsPass = false;
};

/// With the events that follow, this is all that decides a run.
struct StartState {
    std::uint64_t seed = 1;
    Rate rate{30};
    std::vector<ParameterValue> values{};
    StoredValues stored{};
};

/// How far a game has come. A call counts from when it begins, so during tick 60 this is {60, 0}, during the first
/// message after it {60, 1}, and during `init` {0, 0}.
struct GamePosition {
    /// The last tick that had ended before this call began.
    std::int64_t lastWholeTick() const
    {
        return messages > 0 || isCleanup ? tick : std::max<std::int64_t>(tick - 1, 0);
    }
    bool operator==(const GamePosition&) const = default;

    std::int64_t tick = 0;
    std::size_t messages = 0;
    bool isCleanup = false;
};

/// What one tick has for the world outside. Whoever ran the tick decides whether it gets there.
struct TickOutput {
    std::vector<Effect> effects;
    StoredValues stored;
    /// The first `watchedCount` are from `Tick::watch`. The rest only keep their storage for later ticks.
    std::vector<WatchedValue> watched{};
    std::size_t watchedCount = 0;
    bool quits = false;
};

/// Whatever a game threw, with the call that it came from.
struct GameError : std::runtime_error {
    GameError(const char* failedCall, const char* cause) : std::runtime_error(cause), call(failedCall) {}
    static std::string causeOf(const std::exception_ptr& thrown);

    const char* call;
};

/// A game and the state that the engine keeps for it, with no clock. The loop, the clockless runner and the replay
/// check all step one of these, so they cannot disagree. Calls into the game throw GameError.
class GameSession {
public:
    /// The call into a game that this thread is in, if any, for the report of a crash.
    struct Call {
        const char* name;
        GamePosition position;
        bool isInCopy;
    };
    static Call presentCall();

    /// Builds the game and calls its `init`.
    GameSession(std::shared_ptr<const GameInfo> info, const StartState& start, SpanSink* sink = nullptr);
    GameSession(GameSession&&) noexcept = default;
    GameSession& operator=(GameSession&&) noexcept = default;

    void apply(const Event& event);
    void receive(const OwnedMessage& message);
    void step();
    void render(Scene& scene) const;
    /// Calls the game's `cleanup`. Nothing else may follow.
    void finish();
    /// In place of that, for a game that would crash in it, or a copy that may free what the original still uses. Not
    /// even its destructor is called.
    void leak();

    /// Copies of this session report there too.
    void reportReadsTo(InputReads& reads) { reads.listenTo(m_state.input); }

    bool canCopy() const { return static_cast<bool>(m_info->copy); }
    GameSession copy() const;
    bool isCopy() const { return m_isCopy; }

    const GameInfo& info() const { return *m_info; }
    std::int64_t tick() const { return m_state.tick; }
    Nanos time() const { return m_state.rateAnchor + m_state.rate.timeOf(m_state.tick - m_state.rateAnchorTick); }
    Rate rate() const { return m_state.rate; }
    /// The ticks after this one have had that rate.
    std::int64_t lastRateChange() const { return m_state.rateAnchorTick; }
    const Input& input() const { return m_state.input; }
    const std::vector<ParameterValue>& values() const { return m_state.values; }
    std::size_t messagesSinceTick() const { return m_state.messagesSinceTick; }
    /// What the last tick gave to `Tick::watch`. A scene's watched values end with these.
    std::span<const WatchedValue> watched() const { return std::span(m_output.watched).first(m_output.watchedCount); }
    /// Of the last tick. Its effects and stored values may be moved from.
    TickOutput& output() { return m_output; }

private:
    struct State {
        Rate rate;
        std::vector<ParameterValue> values;
        Input input{};
        std::int64_t tick = 0;
        std::int64_t rateAnchorTick = 0;
        Nanos rateAnchor{};
        std::size_t messagesSinceTick = 0;
        bool keysHaveChanged = false;
        bool isFinishing = false;
    };

    GameSession(const GameSession& original);
    template <typename Function>
    void call(const char* name, Function function) const;

    std::shared_ptr<const GameInfo> m_info;
    SpanSink* m_sink;
    State m_state;
    TickOutput m_output;
    bool m_isCopy = false;
    std::unique_ptr<IGameLogic> m_game;
};

} // namespace tickwork

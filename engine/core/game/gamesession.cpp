#include "gamesession.h"

#include "overloaded.h"
#include "parametervalues.h"
#include "scenelimit.h"

#include <atomic>
#include <utility>

namespace tickwork {

namespace {

thread_local GameSession::Call callOfThread{};

template <typename Function>
void callAndCatch(const char* name, Function function)
{
    try {
        function();
    } catch (...) {
        callOfThread = {};
        throw GameError(name, GameError::causeOf(std::current_exception()).c_str());
    }
}

} // namespace

std::string GameError::causeOf(const std::exception_ptr& thrown)
{
    try {
        std::rethrow_exception(thrown);
    } catch (const std::exception& error) {
        return error.what();
    } catch (...) {
        return "an exception that is not a std::exception";
    }
}

GameSession::Call GameSession::presentCall()
{
    return callOfThread;
}

Span::Span(SpanSink* sink, std::string_view name) : m_sink(sink)
{
    if (m_sink)
        m_sink->beginSpan(name);
}

Span::~Span()
{
    if (m_sink)
        m_sink->endSpan();
}

void Tick::effect(Effect effect) const
{
    if (effect.name.size() > Message::maxNameBytes || effect.bytes.size() > Message::maxBytes)
        throw std::length_error("an effect may have a name of 256 bytes, and 1 MB of data");
    m_output.effects.push_back(std::move(effect));
}

void Tick::store(std::string_view name, double value) const
{
    if (name.empty() || name.size() > Message::maxNameBytes || !std::isfinite(value))
        throw std::invalid_argument("a stored value needs a name of 1 to 256 bytes, and must be finite");
    m_output.stored[std::string(name)] = value;
}

void Tick::quit() const
{
    m_output.quits = true;
}

void Tick::watch(std::string_view name, double value, std::string_view unit) const
{
    if (m_output.watchedCount == m_output.watched.size())
        m_output.watched.emplace_back();
    WatchedValue& added = m_output.watched[m_output.watchedCount++];
    added.name = name;
    added.value = value;
    added.unit = unit;
}

template <typename Function>
void GameSession::call(const char* name, Function function) const
{
    callOfThread = {name, {m_state.tick, m_state.messagesSinceTick, m_state.isFinishing}, m_isCopy};
    if (m_sink)
        m_sink->enterCall(name);
    m_sink && m_sink->letsExceptionsPass ? function() : callAndCatch(name, function);
    callOfThread = {};
    if (m_sink)
        m_sink->enterCall(nullptr);
}

GameSession::GameSession(std::shared_ptr<const GameInfo> info, const StartState& start, SpanSink* sink)
    : m_info(std::move(info)), m_sink(sink), m_state{start.rate, start.values}
{
    call("init()", [&] {
        checkDeclarations(m_info->parameters);
        m_game = m_info->create ? m_info->create() : nullptr;
        if (!m_game)
            throw std::invalid_argument("the game has no factory; make its GameInfo with describeGame");
        m_game->init({start.seed, Parameters(m_info->parameters, m_state.values), start.stored});
    });
}

GameSession::GameSession(const GameSession& original)
    : m_info(original.m_info), m_sink(original.m_sink), m_state(original.m_state),
      m_output{{}, {}, original.m_output.watched, original.m_output.watchedCount}, m_isCopy(true)
{
    call("its copy constructor", [&] { m_game = m_info->copy(*original.m_game); });
}

GameSession GameSession::copy() const
{
    return *this;
}

void GameSession::apply(const Event& event)
{
    Input& input = m_state.input;
    std::visit(Overloaded{
                   [&](const KeyEvent& key) {
                       Input::KeyState& state = input.m_keys[static_cast<std::size_t>(key.key)];
                       m_state.keysHaveChanged = true;
                       if (state.held != key.down)
                           ++(key.down ? state.presses : state.releases);
                       state.held = key.down;
                   },
                   [&](const PointerEvent& pointer) {
                       input.m_pointer = pointer.position;
                       input.m_pointerDelta += pointer.delta;
                   },
                   [&](const WheelEvent& wheel) { input.m_wheel += wheel.notches; },
                   [&](const ParameterEvent& edit) { m_state.values.at(edit.index) = edit.value; },
                   [&](const RateEvent& change) {
                       m_state.rateAnchor = time();
                       m_state.rateAnchorTick = m_state.tick;
                       m_state.rate = change.rate;
                   },
                   [&](const Click& click) { input.m_clicks.push_back(click); },
                   [&](const TextEvent& typed) { input.m_text += typed.text; },
                   [&](const AxisEvent& move) { input.m_axes.at(static_cast<std::size_t>(move.axis)) = move.value; },
                   [&](const AspectEvent& shape) { input.m_aspect = shape.aspect; },
                   [&](const KeyLabels& labels) { input.m_keyLabels = labels.text; },
               },
               event);
}

void GameSession::receive(const OwnedMessage& message)
{
    ++m_state.messagesSinceTick;
    call("receive()", [&] { m_game->receive({message.name, message.bytes}); });
}

void GameSession::step()
{
    ++m_state.tick;
    m_state.messagesSinceTick = 0;
    m_output.effects.clear();
    m_output.watchedCount = 0;
    m_output.quits = false;
    if (!m_output.stored.empty())
        m_output.stored.clear();
    Input& input = m_state.input;
    const Parameters parameters(m_info->parameters, m_state.values);
    const Tick tick(m_state.tick, static_cast<float>(1 / m_state.rate.hertz()), time(), parameters, m_sink, m_output);
    call("input()", [&] { m_game->input(input); });
    call("update()", [&] { m_game->update(tick); });

    if (std::exchange(m_state.keysHaveChanged, false)) {
        for (Input::KeyState& key : input.m_keys)
            key.presses = key.releases = 0;
    }
    input.m_pointerDelta = glm::vec2(0);
    input.m_wheel = 0;
    input.m_clicks.clear();
    input.m_text.clear();
}

void GameSession::render(Scene& scene) const
{
    scene.clear();
    call("render()", [&] {
        m_game->render(scene);
        checkInstanceCount(scene.instanceCount());
    });
    for (const WatchedValue& value : watched())
        scene.watch(value.name, value.value, value.unit);
}

void GameSession::leak()
{
    // They stay reachable, so that a leak checker does not report what is done on purpose.
    struct Leaked {
        const IGameLogic* game;
        const Leaked* next;
    };
    static std::atomic<const Leaked*> last = nullptr;
    auto* leaked = new Leaked{m_game.release(), nullptr};
    leaked->next = last.exchange(leaked);
}

void GameSession::finish()
{
    m_state.isFinishing = true;
    call("cleanup()", [&] {
        const std::unique_ptr<IGameLogic> game = std::move(m_game);
        if (game)
            game->cleanup();
    });
}

} // namespace tickwork

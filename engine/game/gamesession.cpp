#include "gamesession.h"

#include "overloaded.h"
#include "parametervalues.h"
#include "scenelimit.h"

namespace tickwork {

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

template <typename Function>
void GameSession::call(const char* name, Function function) const
{
    if (m_sink)
        m_sink->enterCall(name);
    try {
        function();
    } catch (const std::exception& error) {
        throw GameError(name, error.what());
    } catch (...) {
        throw GameError(name, "an exception that is not a std::exception");
    }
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
        m_game->init({start.seed, Parameters(m_info->parameters, m_state.values)});
    });
}

GameSession::GameSession(const GameSession& original)
    : m_info(original.m_info), m_sink(original.m_sink), m_state(original.m_state)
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
                       Input::KeyState& state = input.m_keys[static_cast<std::size_t>(key.key) % input.m_keys.size()];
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
               },
               event);
}

void GameSession::step()
{
    ++m_state.tick;
    Input& input = m_state.input;
    const Parameters parameters(m_info->parameters, m_state.values);
    const Tick tick(m_state.tick, static_cast<float>(1 / m_state.rate.hertz()), time(), parameters, m_sink);
    call("input()", [&] { m_game->input(input); });
    call("update()", [&] { m_game->update(tick); });

    for (Input::KeyState& key : input.m_keys)
        key.presses = key.releases = 0;
    input.m_pointerDelta = glm::vec2(0);
    input.m_wheel = 0;
}

void GameSession::render(Scene& scene) const
{
    scene.clear();
    call("render()", [&] {
        m_game->render(scene);
        checkInstanceCount(scene.instanceCount());
    });
}

void GameSession::finish()
{
    call("cleanup()", [&] {
        const std::unique_ptr<IGameLogic> game = std::move(m_game);
        if (game)
            game->cleanup();
    });
}

} // namespace tickwork

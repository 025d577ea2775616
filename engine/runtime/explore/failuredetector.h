#pragma once

#include "condition.h"
#include "nameindex.h"
#include "replaycursor.h"
#include "sceneinspector.h"
#include "sharedstate.h"

namespace tickwork {

/// In a worker: looks at a game's scenes for failures, and keeps the shared state up to date with its calls.
class FailureDetector : public SpanSink {
public:
    /// Thrown for a failure that shows in a scene.
    struct Violation {
        TaskStatus kind;
        std::string detail;
    };

    FailureDetector(SharedState& state, const QStringList& conditions);

    SharedState& state() const { return m_state; }
    /// Call these before the game is made, and before any of a tick's input is given to it.
    void beginGame() { m_state.tick = 0; }
    void beginTick(std::int64_t tick);
    /// Renders the game, and may throw a Violation. The scene lasts until the next call.
    const Scene& inspect(const GameSession& session);
    /// Notes the first tick whose scene is not as it was recorded.
    void compare(ReplayCursor& replay, const Scene& scene);

    void beginSpan(std::string_view /*name*/) override {}
    void endSpan() override {}
    void enterCall(const char* call) override;

private:
    void checkConditions();
    void listName(std::string_view name);

    SharedState& m_state;
    std::vector<Condition> m_conditions;
    NameIndex m_names{64};
    std::string m_nameList;
    Scene m_scene;
    SceneInspector m_inspector;
};

} // namespace tickwork

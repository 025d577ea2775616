#pragma once

#include "board.h"
#include "condition.h"
#include "sceneinspector.h"

namespace tickwork {

/// In a child process: follows a game's calls and scenes, and keeps the board up to date.
class Referee : public SpanSink {
public:
    /// Thrown for a failure that is no exception of the game's.
    struct Foul {
        Fate fate;
        std::string detail;
    };

    Referee(Board& board, const QStringList& conditions);

    Board& board() const { return m_board; }
    /// Call it before any of the tick's input is given to the game.
    void beginTick(std::int64_t tick);
    /// Renders the game. Throws GameError or Foul. The scene lasts until the next call.
    const Scene& judge(const GameSession& session);
    /// Runs `play`, and notes on the board how it ended.
    void oversee(const std::function<void()>& play);

    void beginSpan(std::string_view /*name*/) override {}
    void endSpan() override {}
    void enterCall(const char* call) override;

private:
    Board& m_board;
    std::vector<std::pair<std::string, Condition>> m_conditions;
    Scene m_scene;
    SceneInspector m_inspector;
};

} // namespace tickwork

#pragma once

#include "board.h"
#include "subprocess.h"

namespace tickwork {

struct GameFailure {
    Q_DECLARE_TR_FUNCTIONS(GameFailure)

public:
    /// Numbers in an exception's message do not count, since they are often ticks or places.
    bool isLike(const GameFailure& other) const;
    QString text() const;
    /// Whether it ends the process.
    bool isFatal() const { return fate == Fate::Crash || fate == Fate::Exit; }
    GamePosition position() const { return {message > 0 ? tick - 1 : tick, message, call == "cleanup()"}; }

    Fate fate{};
    std::int64_t tick = 0;
    QString call{};
    QString detail{};
    /// As `Board::message`.
    std::size_t message = 0;
};

/// A second copy of this program that runs a game for us, so that a crash or a hang is only a result. It is started
/// when it is needed. Calls throw a UserError if it cannot run the game at all.
class GameProcess {
    Q_DECLARE_TR_FUNCTIONS(GameProcess)

public:
    /// The first argument of that copy. Its folder and the conditions follow.
    static constexpr const char* argument = "--play-for-parent";
    /// The child's side. It returns when its parent has gone.
    static void serve(const QStringList& arguments, const std::vector<GameInfo>& games);

    explicit GameProcess(QStringList conditions);

    /// Each gives it one task, which lasts until `isBusy` is false. A search goes on from the script's end.
    void play(const InputScript& script, bool keepsHashes = false);
    void search(const InputScript& base, std::uint64_t seed);
    /// It waits for up to this long.
    bool isBusy(std::chrono::milliseconds wait);
    /// Of the last task.
    const std::optional<GameFailure>& failure() const { return m_failure; }
    /// The next task gets a new process, with none of the state that earlier games may have left behind.
    void end() { m_child.killAll(); }

    const Board& board() const { return *m_board; }

private:
    void order(const InputScript& script, const QByteArray& line);

    QStringList m_conditions;
    Subprocess m_child{QDir::temp().filePath("tickwork-explore")};
    QFile m_boardFile{m_child.folder().filePath("board")};
    Board* m_board;
    std::optional<GameFailure> m_failure;
    std::uint64_t m_calls = 0;
    WallTime m_lastCall{};
};

} // namespace tickwork

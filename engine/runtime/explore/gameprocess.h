#pragma once

#include "gamefailure.h"
#include "inputtree.h"
#include "recording.h"
#include "subprocess.h"

namespace tickwork {

/// A second copy of this program that runs a game for us, so that a crash or a hang is only a result. It is started
/// when it is needed. gameworker.h is its other side. Calls throw a NoVerdictError if it cannot run the game at all.
class GameProcess {
    Q_DECLARE_TR_FUNCTIONS(GameProcess)

public:
    /// The memory that all such processes together may take, in bytes.
    static std::int64_t memoryBound();
    /// What to say of one that has not come as far as the game's `init`.
    static QString neverStarted();

    /// Only one that searches needs an InputTree, which takes some room on the disk.
    enum class Role { Player, Searcher };
    explicit GameProcess(QStringList conditions, Role role = Role::Player, std::int64_t memoryLimit = memoryBound());

    /// Each gives it one task, which lasts until `isBusy` is false. A recording's crash is played like any other call.
    /// With `repeatFor`, it is played again and again, which shows a leak, and a failure that is left to chance.
    void play(Recording& recording, Nanos repeatFor = {});
    /// It goes on from the recording's end.
    void search(Recording& base, std::uint64_t seed, bool usesCopies);
    /// Records the same inputs with hashes, stopping short of `fatalCall`. Once it has passed, `hashed` has the result.
    void hash(Recording& recording, const std::optional<GamePosition>& fatalCall);
    std::shared_ptr<Recording> hashed(const GameInfo& game) const;

    /// It waits for up to this long.
    bool isBusy(std::chrono::milliseconds wait);
    /// Of the last task.
    const std::optional<GameFailure>& failure() const { return m_failure; }
    /// The next task gets a new process, with none of the state that earlier games may have left behind.
    void end() { m_child.killAll(); }

    const SharedState& state() const { return *m_state; }
    /// Only for a Searcher.
    const InputTree& inputs() const { return *m_inputs; }

private:
    void order(Recording& recording, const std::optional<GamePosition>& crash, const QByteArray& line);
    void launch();
    GameFailure describeEnd(GameFailure found) const;
    Nanos patience(const QString& call) const;

    QStringList m_conditions;
    /// Where the game's files are looked for, if they are not where they were recorded.
    QString m_otherFolder;
    Subprocess m_child{QDir::temp().filePath("tickwork-explore")};
    QFile m_stateFile;
    QFile m_inputsFile;
    SharedState* m_state = nullptr;
    const InputTree* m_inputs = nullptr;
    std::optional<GameFailure> m_failure;
    /// The end of what it has written to standard error during this task.
    QByteArray m_errors;
    bool m_isSanitizerReporting = false;
    std::uint64_t m_calls = 0;
    WallTime m_lastCall{};
};

} // namespace tickwork

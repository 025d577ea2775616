#include "gameprocess.h"

#include "files.h"
#include "hangwatch.h"
#include "replaycursor.h"
#include "replayfile.h"
#include "scenehash.h"
#include "search.h"
#include "system.h"
#include "timer.h"
#include "usererror.h"

#include <QRegularExpression>
#include <QScopeGuard>

#include <iostream>

namespace tickwork {

namespace {

constexpr const char* taskFile = "task.twreplay";

Board* mapBoard(QFile& file)
{
    // Only the parent gives it its size, since Windows cannot resize a file that is mapped.
    const bool hasRoom = file.exists() || (file.open(QIODevice::WriteOnly) && file.resize(sizeof(Board)));
    file.close();
    uchar* bytes = hasRoom && file.open(QIODevice::ReadWrite) ? file.map(0, sizeof(Board)) : nullptr;
    if (!bytes)
        Files::failToWrite(file.fileName(), file.errorString());
    return reinterpret_cast<Board*>(bytes);
}

template <std::size_t size>
QString textOf(const std::array<char, size>& text)
{
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(qstrnlen(text.data(), size)));
}

void playThrough(const std::shared_ptr<Recording>& recording, Referee& referee, bool keepsHashes)
{
    ReplayCursor replay(recording, &referee);
    referee.judge(replay.session());
    Scene afterMessages;
    for (std::size_t done = 0; !replay.isAtEnd() && !replay.session().output().quits; ++done) {
        referee.beginTick(replay.tick() + 1);
        replay.deliverMessages();
        // A game that is paused is drawn after its messages too.
        if (replay.session().messagesSinceTick() > 0)
            replay.session().render(afterMessages);
        replay.step();
        const Scene& scene = referee.judge(replay.session());
        if (keepsHashes && done < referee.board().hashes.size())
            referee.board().hashes[done] = shortHash(hashScene(scene));
    }
    replay.session().finish();
}

} // namespace

bool GameFailure::isLike(const GameFailure& other) const
{
    const auto gist = [this](QString text) {
        static const QRegularExpression number("-?[0-9][0-9a-fx.]*");
        return fate == Fate::Exception ? text.remove(number) : text;
    };
    return fate == other.fate && call == other.call && gist(detail) == gist(other.detail);
}

QString GameFailure::text() const
{
    const QString at = QString::number(tick);
    switch (fate) {
    case Fate::Exception:
        return tr("The game throws in %1 at tick %2: %3").arg(call, at, detail);
    case Fate::Crash:
        return call.isEmpty() ? tr("The game crashes after tick %1.").arg(at)
                              : tr("The game crashes in %1 at tick %2.").arg(call, at);
    case Fate::Exit:
        return tr("The game calls exit(%1) in %2 at tick %3, which is not safe on the loop thread. Use Tick::quit.")
            .arg(detail, call, at);
    case Fate::Hang:
        return tr("The game hangs in %1 at tick %2.").arg(call, at);
    case Fate::NotANumber:
        return detail.isEmpty() ? tr("At tick %1 the scene has a value that is huge or not a number.").arg(at)
                                : tr("At tick %1 the watched value \"%2\" is not a number.").arg(at, detail);
    default:
        return tr("At tick %1 the game meets the condition %2.").arg(at, detail);
    }
}

void GameProcess::serve(const QStringList& arguments, const std::vector<GameInfo>& games)
{
    // A game that takes memory without end then throws, and one that crashes leaves no core file.
    os::limitThisProcess(std::uint64_t{4} << 30, std::chrono::days(365));
    const QDir folder(arguments.value(0));
    QFile boardFile(folder.filePath("board"));
    Referee referee(*mapBoard(boardFile), arguments.mid(1));
    static Board* inUse = &referee.board();
    std::atexit([] {
        if (inUse)
            inUse->calledExit = true;
    });
    const QScopeGuard unmapped([] { inUse = nullptr; });
    std::string task;
    for (std::uint64_t number = 0; std::cin >> task >> number;) {
        referee.oversee([&] {
            const std::shared_ptr<Recording> recording = ReplayFile::open(folder.filePath(taskFile), games).recording;
            if (task == "search")
                Search(recording, referee, number).run();
            playThrough(recording, referee, number != 0);
        });
        // This only wakes the parent. The game may print too, so the answer is on the board.
        std::cout << std::endl;
    }
}

GameProcess::GameProcess(QStringList conditions) : m_conditions(std::move(conditions)), m_board(mapBoard(m_boardFile))
{
}

void GameProcess::order(const InputScript& script, const QByteArray& line)
{
    // Not with Files::save, which would wait for the disk thousands of times.
    const std::shared_ptr<Recording> recording = script.record();
    const std::string bytes =
        recording->bytes().read(0, recording->bytes().size()) + ReplayFormat::endBlock(std::nullopt);
    QFile file(m_child.folder().filePath(taskFile));
    if (!file.open(QIODevice::ReadWrite) || file.write(bytes.data(), std::ssize(bytes)) < 0 ||
        !file.resize(std::ssize(bytes)))
        Files::failToWrite(file.fileName(), file.errorString());
    file.close();

    m_failure.reset();
    m_board->fate = Fate::Running;
    m_board->calledExit = false;
    m_board->call[0] = 0;
    m_board->calls = m_calls = 0;
    if (m_child.state() == QProcess::NotRunning)
        m_child.launchWorker(QCoreApplication::applicationFilePath(),
                             QStringList{argument, m_child.folder().path()} + m_conditions);
    m_child.write(line + '\n');
    m_child.waitForBytesWritten();
}

void GameProcess::play(const InputScript& script, bool keepsHashes)
{
    order(script, keepsHashes ? "play 1" : "play 0");
}

void GameProcess::search(const InputScript& base, std::uint64_t seed)
{
    order(base, "search " + QByteArray::number(qulonglong{seed}));
}

bool GameProcess::isBusy(std::chrono::milliseconds wait)
{
    if (m_board->fate == Fate::Running)
        m_child.waitForReadyRead(static_cast<int>(wait.count()));
    m_child.skip(m_child.bytesAvailable());
    const bool hasEnded = m_child.state() == QProcess::NotRunning;
    const WallTime now = Timer::now();
    if (const std::uint64_t calls = m_board->calls; std::exchange(m_calls, calls) != calls || calls == 0)
        m_lastCall = now;
    const Fate fate = m_board->fate;
    GameFailure found{fate, m_board->tick, textOf(m_board->call), textOf(m_board->detail), m_board->message};

    if (fate == Fate::Unplayable || (fate == Fate::Running && hasEnded && m_calls == 0))
        throw UserError(tr("A second copy of this program could not run the game. %1").arg(found.detail));
    if (fate == Fate::Running && hasEnded) {
        found.fate = m_board->calledExit && m_child.exitStatus() == QProcess::NormalExit ? Fate::Exit : Fate::Crash;
        found.detail = QString::number(m_child.exitCode());
    } else if (fate == Fate::Running) {
        if (now - m_lastCall <
            (found.call == "init()" || found.call.isEmpty() ? HangWatch::givenUp : HangWatch::patience))
            return true;
        end();
        found = {Fate::Hang, found.tick, found.call};
    }
    if (fate != Fate::Passed)
        m_failure = found;
    return false;
}

} // namespace tickwork

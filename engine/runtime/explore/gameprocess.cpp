#include "gameprocess.h"

#include "files.h"
#include "gameworker.h"
#include "hangwatch.h"
#include "replayfile.h"
#include "system.h"
#include "timer.h"
#include "usererror.h"

#include <QRegularExpression>

namespace tickwork {

namespace {

void writeAll(QFile& file, std::string_view bytes)
{
    // A write that ends early names no cause, but the next one does.
    for (qint64 taken = 0; !bytes.empty(); bytes.remove_prefix(static_cast<std::size_t>(taken))) {
        if (taken = file.write(bytes.data(), std::ssize(bytes)); taken <= 0)
            Files::failToWrite(file.fileName(), file.errorString());
    }
}

void openToWrite(QFile& file, const QString& path)
{
    file.setFileName(path);
    if (!file.open(QIODevice::ReadWrite | QIODevice::Unbuffered))
        Files::failToWrite(path, file.errorString());
}

/// The zeros are really written. In a file with holes, a full disk would later look like a crash of the game.
template <typename T>
T* createMapped(QFile& file, const QString& path)
{
    const std::string zeros(1 << 16, '\0');
    openToWrite(file, path);
    while (std::cmp_less(file.pos(), sizeof(T)))
        writeAll(file, zeros);
    return GameWorker::map<T>(file);
}

NoVerdictError cannotRun(const QString& cause)
{
    return NoVerdictError(GameFailure{.kind = TaskStatus::CannotRun, .detail = cause}.text());
}

} // namespace

std::int64_t GameProcess::memoryBound()
{
    return std::min({std::int64_t{4} << 30, os::physicalMemory() / 2, os::reservationLimit().value_or(INT64_MAX) / 2});
}

GameProcess::GameProcess(QStringList conditions, Role role, std::int64_t memoryLimit)
try : m_conditions(std::move(conditions)) {
    m_state = createMapped<SharedState>(m_stateFile, m_child.folder().filePath(GameWorker::stateFile));
    m_state->memoryLimit = memoryLimit;
    if (role == Role::Searcher)
        m_inputs = createMapped<InputTree>(m_inputsFile, m_child.folder().filePath(GameWorker::inputsFile));
} catch (const UserError& error) {
    throw cannotRun(error.message());
}

void GameProcess::launch()
{
    // An abort lets the worker see where AddressSanitizer found the fault. The memory that it holds back after a `free`
    // would look like a leak. The user's own options come later, and so win.
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("ASAN_OPTIONS", "abort_on_error=1:quarantine_size_mb=16:" + environment.value("ASAN_OPTIONS"));
    m_child.setProcessEnvironment(environment);
    m_child.launchWorker(QCoreApplication::applicationFilePath(),
                         QStringList{GameWorker::argument, m_child.folder().path(), m_otherFolder} + m_conditions);
}

void GameProcess::order(Recording& recording, const std::optional<GamePosition>& crash, const QByteArray& line)
try {
    // Not with Files::save, which would wait for the disk thousands of times.
    QFile file;
    openToWrite(file, m_child.folder().filePath(GameWorker::taskFile));
    writeAll(file, recording.bytes().read(0, recording.bytes().size()) + ReplayFormat::endBlock(crash));
    if (!file.resize(file.pos()))
        Files::failToWrite(file.fileName(), file.errorString());
    file.close();

    m_otherFolder = recording.files().otherFolder();
    m_failure.reset();
    m_errors.clear();
    m_isSanitizerReporting = false;
    m_state->status = TaskStatus::Running;
    m_state->tick = m_state->divergedAt = m_state->peakMemory = 0;
    m_state->lastInput = 0;
    m_state->stackHash = 0;
    m_state->hasCrashed = m_state->hasCalledExit = m_state->hasSearched = false;
    m_state->call.set({});
    m_state->detail.set({});
    m_state->calls = m_calls = 0;
    m_lastCall = Timer::now();
    if (m_child.state() == QProcess::NotRunning)
        launch();
    m_child.write(line + '\n');
    m_child.waitForBytesWritten();
} catch (const UserError& error) {
    throw cannotRun(error.message());
}

void GameProcess::play(Recording& recording, Nanos repeatFor)
{
    order(recording, std::nullopt, "play " + QByteArray::number(qlonglong{repeatFor / 1ms}));
}

void GameProcess::search(Recording& base, std::uint64_t seed, bool usesCopies)
{
    order(base, std::nullopt,
          (usesCopies ? "search " : "search-without-copies ") + QByteArray::number(qulonglong{seed}));
}

void GameProcess::hash(Recording& recording, const std::optional<GamePosition>& fatalCall)
{
    order(recording, fatalCall, "hash 0");
}

std::shared_ptr<Recording> GameProcess::hashed(const GameInfo& game) const
{
    return GameWorker::readReplay(m_child.folder().filePath(GameWorker::resultFile), m_otherFolder, {game});
}

Nanos GameProcess::patience(const QString& call) const
{
    // A sanitizer takes seconds to put names to a call stack.
    return call == "init()" || call.isEmpty() || m_isSanitizerReporting ? HangWatch::givenUp : HangWatch::patience;
}

/// The process has ended in the middle of its task.
GameFailure GameProcess::describeEnd(GameFailure found) const
{
    static const QRegularExpression explanation(
        R"((?<=SUMMARY: )\w+Sanitizer: .*|\S+:\d+: .*Assertion .*|Assertion failed.*)");
    const QString errors = QString::fromUtf8(m_errors).trimmed();
    const bool hasExited = m_child.exitStatus() == QProcess::NormalExit;
    if (m_calls == 0) {
        found.kind = hasExited || !errors.isEmpty() ? TaskStatus::CannotRun : TaskStatus::Killed;
        found.detail = (tr("It ended before the game began.") + ' ' + errors.section('\n', -1).left(300));
    } else if (m_state->hasCrashed || m_isSanitizerReporting) {
        found.kind = TaskStatus::Crash;
        found.detail = explanation.match(errors).captured().left(300).trimmed();
    } else if (m_state->hasCalledExit) {
        found.kind = TaskStatus::Exit;
        found.detail = QString::number(m_child.exitCode());
    } else {
        // On Windows, a process that is killed has an ordinary exit code.
        found.kind = TaskStatus::Killed;
    }
    return found;
}

bool GameProcess::isBusy(std::chrono::milliseconds wait)
{
    constexpr qsizetype mostErrorBytes = 8192;
    if (m_state->status == TaskStatus::Running)
        m_child.waitForReadyRead(static_cast<int>(wait.count()));
    m_child.skip(m_child.bytesAvailable());
    m_errors += m_child.readAllStandardError();
    m_isSanitizerReporting = m_isSanitizerReporting || m_errors.contains("ERROR: AddressSanitizer");
    m_errors = m_errors.right(mostErrorBytes);

    const bool hasEnded = m_child.state() == QProcess::NotRunning;
    const WallTime now = Timer::now();
    if (const std::uint64_t calls = m_state->calls; std::exchange(m_calls, calls) != calls)
        m_lastCall = now;
    GameFailure found{m_state->status,        m_state->tick,    m_state->call.text(),
                      m_state->detail.text(), m_state->message, m_state->stackHash};
    if (found.kind == TaskStatus::Running && hasEnded) {
        found = describeEnd(found);
    } else if (found.kind == TaskStatus::Running) {
        if (now - m_lastCall < patience(found.call))
            return true;
        found.kind = m_calls > 0 ? TaskStatus::Hang : TaskStatus::CannotRun;
        found.detail = m_calls > 0 ? QString() : neverStarted();
    }
    if (found.kind != TaskStatus::Passed && found.kind != TaskStatus::Condition && found.kind != TaskStatus::NotANumber)
        end();
    if (found.kind == TaskStatus::CannotRun)
        throw cannotRun(found.detail);
    if (found.kind != TaskStatus::Passed)
        m_failure = found;
    return false;
}

QString GameProcess::neverStarted()
{
    return tr(
        "The game never started. Does the program allow only one instance at a time, or wait for something before "
        "it calls runWorkbench?");
}

} // namespace tickwork

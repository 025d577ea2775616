#include "gameworker.h"

#include "crashsignals.h"
#include "replaycursor.h"
#include "replayfile.h"
#include "rerun.h"
#include "search.h"
#include "system.h"
#include "timer.h"
#include "usererror.h"

#include <QDir>

#include <iostream>
#include <thread>

namespace tickwork::GameWorker {

namespace {

/// For the handlers, which take no arguments.
SharedState* shared = nullptr;
/// Any other thread that throws is one of the game's.
thread_local bool isTasksThread = false;

[[noreturn]] void endProcess(TaskStatus status, std::string_view detail = {})
{
    shared->detail.set(detail);
    shared->status = status;
    std::_Exit(0);
}

/// Each of these notes the call stack, which tells one bug from another.
void catchFatalFailures()
{
    // The first call loads a library, which would not be safe after a crash.
    os::callStackHash();
    os::onCrash([] {
        shared->hasCrashed = true;
        shared->stackHash = os::callStackHash();
    });
    std::atexit([] {
        shared->hasCalledExit = true;
        shared->stackHash = os::callStackHash();
    });
    std::set_terminate([] {
        const std::exception_ptr thrown = std::current_exception();
        if (!thrown)
            std::abort();
        shared->stackHash = os::callStackHash();
        endProcess(isTasksThread && !GameSession::presentCall().name ? TaskStatus::CannotRun : TaskStatus::Exception,
                   GameError::causeOf(thrown));
    });
}

/// It counts memory that is really used. A limit on address space would stop AddressSanitizer, and any game that
/// reserves much more than it touches.
[[noreturn]] void watchMemory()
{
    for (;; std::this_thread::sleep_for(5ms)) {
        const std::int64_t bytes = os::memoryInUse().resident;
        shared->peakMemory = std::max<std::int64_t>(shared->peakMemory, bytes);
        if (bytes > shared->memoryLimit && shared->status == TaskStatus::Running)
            endProcess(TaskStatus::OutOfMemory);
    }
}

void playOnce(const std::shared_ptr<Recording>& recording, FailureDetector& detector)
{
    detector.beginGame();
    ReplayCursor replay(recording, &detector);
    detector.inspect(replay.session());
    Scene afterMessages;
    while (!replay.session().output().quits) {
        if (!replay.isAtEnd())
            detector.beginTick(replay.tick() + 1);
        replay.deliverMessages();
        // A game that is paused is drawn after its messages too.
        if (replay.session().messagesSinceTick() > 0)
            replay.session().render(afterMessages);
        if (replay.isAtEnd())
            break;
        replay.step();
        detector.compare(replay, detector.inspect(replay.session()));
    }
    replay.session().finish();
}

void play(const std::shared_ptr<Recording>& recording, FailureDetector& detector, Nanos repeatFor)
{
    constexpr std::int64_t leastLeak = 64 << 20;
    const WallTime end = Timer::now() + repeatFor;
    std::int64_t afterFirst = 0;
    for (std::int64_t repeats = 0;; ++repeats) {
        playOnce(recording, detector);
        if (repeatFor == 0ns)
            return;
        const std::int64_t bytes = os::memoryInUse().resident;
        afterFirst = repeats == 0 ? bytes : afterFirst;
        // The first run may fill caches. A leak of as much again in each run has shown by the third.
        if (bytes - afterFirst > std::max(leastLeak, afterFirst)) {
            shared->call.set({});
            endProcess(TaskStatus::Leak, std::to_string((bytes - afterFirst) / repeats));
        }
        if (repeats >= 2 && Timer::now() >= end)
            return;
    }
}

void runTasks(const QDir& folder, const QString& otherFolder, const QStringList& conditions,
              const std::vector<GameInfo>& games)
{
    isTasksThread = true;
    const os::CrashStack stack;
    FailureDetector detector(*shared, conditions);
    QFile inputs(folder.filePath(inputsFile));
    std::string task;
    for (std::uint64_t number = 0; std::cin >> task >> number;) {
        detector.letsExceptionsPass = task != "hash";
        try {
            const std::shared_ptr<Recording> recording = readReplay(folder.filePath(taskFile), otherFolder, games);
            if (task == "play") {
                play(recording, detector, std::chrono::milliseconds(number));
            } else if (task == "hash") {
                const Rerun rerun = Rerun::of(
                    recording, {}, [](double) { return true; }, &detector);
                ReplayFile::save(folder.filePath(resultFile), *rerun.recording);
            } else {
                Search(recording, detector, *map<InputTree>(inputs), number, task == "search").run();
            }
            shared->status = TaskStatus::Passed;
        } catch (const FailureDetector::Violation& violation) {
            shared->detail.set(violation.detail);
            shared->status = violation.kind;
        } catch (const UserError& error) {
            endProcess(TaskStatus::CannotRun, error.what());
        }
        // This only wakes the parent. The game may print too, so the answer is in the shared state.
        std::cout << '\n' << std::flush;
    }
    std::_Exit(0);
}

} // namespace

std::shared_ptr<Recording> readReplay(const QString& path, const QString& otherFolder,
                                      const std::vector<GameInfo>& games)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        Files::failToRead(path, file.errorString());
    return ReplayFile::read(file, games, otherFolder).recording;
}

void serve(const QStringList& arguments, const std::vector<GameInfo>& games)
{
    os::leaveNoCoreFile();
    const QDir folder(arguments.value(0));
    QFile file(folder.filePath(stateFile));
    shared = map<SharedState>(file);
    catchFatalFailures();
    // No `catch` lies below a new thread, so an exception reaches `std::terminate` with the game still on the stack.
    const std::thread tasks(runTasks, folder, arguments.value(1), arguments.mid(2), games);
    watchMemory();
}

} // namespace tickwork::GameWorker

#pragma once

#include <QString>

#include <array>
#include <atomic>

namespace tickwork {

enum class TaskStatus {
    Running,
    Passed,
    /// The ways in which a game can fail.
    Exception,
    Crash,
    Hang,
    NotANumber,
    Condition,
    Exit,
    Leak,
    /// These may be no fault of the game's.
    OutOfMemory,
    Killed,
    CannotRun
};

/// Text of a fixed size, for shared memory. What does not fit is cut off.
template <std::size_t size>
struct SharedText {
    void set(std::string_view text) { bytes[text.copy(bytes.data(), size - 1)] = 0; }
    QString text() const
    {
        return QString::fromUtf8(bytes.data(), static_cast<qsizetype>(qstrnlen(bytes.data(), size)));
    }

    std::array<char, size> bytes;
};

/// What a worker process is doing, in a file that both it and its parent have mapped into memory. The worker writes
/// here before each call into the game, so a crash or a hang loses nothing. All zeros is a valid start.
struct SharedState {
    /// The parent sets this. A worker that takes more ends itself.
    std::atomic<std::int64_t> memoryLimit;
    std::atomic<std::int64_t> peakMemory;

    std::atomic<TaskStatus> status;
    /// The tick that is being run and, in a search, the last input on the path to it.
    std::atomic<std::int64_t> tick;
    std::atomic<std::uint32_t> lastInput;
    /// During `receive`, the message's number among those before that tick; otherwise 0.
    std::atomic<std::size_t> message;
    /// Goes up whenever a call into the game begins or ends.
    std::atomic<std::uint64_t> calls;
    /// All ticks that were run; and those of them that only led a search to the end of its base.
    std::atomic<std::int64_t> ticksTried;
    std::atomic<std::int64_t> baseTicks;
    /// The game's present call, if any.
    SharedText<32> call;

    /// More about a failure: a message, a condition or a name; and a hash of the call stack, if it ends the process.
    SharedText<512> detail;
    std::atomic<std::uint64_t> stackHash;
    std::atomic<bool> hasCrashed;
    std::atomic<bool> hasCalledExit;

    /// A search has come to the end of its base, and has played on.
    std::atomic<bool> hasSearched;
    std::atomic<bool> hasHiddenState;
    /// The first tick that is not as the task's recording has it, or 0.
    std::atomic<std::int64_t> divergedAt;
    /// Why the search does without copies of the game. It is complete once `refusesCopies` is true.
    SharedText<1024> copyFault;
    std::atomic<bool> refusesCopies;
    /// A bit for each condition whose value the game has watched. While any is unset, the names that it has watched.
    std::atomic<std::uint64_t> conditionsSeen;
    SharedText<4096> watchedNames;
};

} // namespace tickwork

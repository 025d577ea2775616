#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

/// Last words, after a signal or, on Windows, a structured exception or an abort.
namespace tickwork::os {

/// Calls `report` on the thread that crashed, and then lets the signal do what it would have done: call the program's
/// own handler, or end the process.
void onCrash(void (*report)());

/// Stands for the place in the code that this thread has come to, and is the same in every process of one program. How
/// deep a recursion has gone does not count.
std::uint64_t callStackHash();

/// Lets this thread report an overflow of its stack too, if `onCrash` has been called.
class CrashStack {
public:
    CrashStack();
    CrashStack(const CrashStack&) = delete;
    CrashStack& operator=(const CrashStack&) = delete;
    ~CrashStack();

private:
    std::vector<char> m_bytes;
};

/// These take no lock and allocate nothing, so `report` may call them.
namespace safely {
inline constexpr int standardError = 2;
/// The path is in UTF-8, with / between its parts. It makes the file's folders too, and keeps what it holds. Negative
/// if it cannot.
int openToWrite(const char* path);
bool write(int file, std::string_view bytes);
/// The first `length` bytes. `from` is a QFile's `handle`.
bool copy(int from, std::int64_t length, int to);
/// Drops whatever the file holds beyond what was written.
bool finish(int file);
void nap();
} // namespace safely

} // namespace tickwork::os

#pragma once

#include "timetypes.h"

#include <QString>

#include <optional>

class QFile;

/// The calls that differ from one operating system to the next. posix/ and windows/ each have all of them.
namespace tickwork::os {

/// Asks that this thread's sleeps end on time: not batched with others to save power, nor queued behind busy threads.
/// It changes what later threads inherit from this one, so it is only for threads of our own, never for a host's.
void sharpenTimers();
/// CPU time that all threads of this process have used.
Nanos cpuTime();

/// This process's memory, in bytes. Both are 0 where the system does not tell.
struct MemoryUse {
    /// What takes real memory, or on Windows has been promised some.
    std::int64_t resident = 0;
    /// Also what has been allocated but never touched.
    std::int64_t reserved = 0;
};
MemoryUse memoryInUse();
/// What `malloc` and `new` have handed out and not got back, in bytes; 0 where the system does not tell.
std::int64_t heapInUse();
/// The most that this process may reserve, if it has been given a limit.
std::optional<std::int64_t> reservationLimit();
/// The machine's, in bytes.
std::int64_t physicalMemory();

/// Claims an open file until it is closed or the process ends. False if it is claimed already, also by this process.
/// Where the system or the disk has no such locks, it is always true.
bool claimFile(const QFile& file);
/// Returns once what was written to this file descriptor is on the disk.
void flushToDisk(int file);
/// Makes a write to a closed pipe, or past a file-size limit, an error that can be reported, not a fatal signal.
void reportWriteErrors();
/// Makes standard output and standard error pass bytes unchanged, and reach the terminal that started the program.
void prepareOutput();
/// Shows why the program cannot go on, if nobody would see standard error, as after a double click on Windows.
void showIfUnseen(const QString& message);

/// From now on SIGINT, SIGTERM and SIGHUP only ask the program to end, unless its own `main` has given them a handler.
/// On Windows, so do Ctrl+C, Ctrl+Break, closing the console, and `askSessionToEnd`.
void catchInterruptions();
bool isInterrupted();
/// For a process whose crashes are expected. On Windows, it shows no dialog for one.
void leaveNoCoreFile();
/// From now on this process's allocations fail past `bytes`, and it is ended, with no core file, after this much CPU
/// time in all. A later call may raise both.
void limitThisProcess(std::uint64_t bytes, std::chrono::seconds cpuTime);

/// This program's own file. Unlike Qt's call, it needs no application object.
QString ownProgram();
/// Call it after each start of a process that a Janitor watches, on the same thread. `leader` is 0 if the start failed.
void noteSession(qint64 leader);
/// Asks that process to end, along with the programs that it has started.
void askSessionToEnd(qint64 leader);
void killSession(qint64 leader);

/// Windows lets nobody replace the file of a running program. So there, this moves our own aside and leaves a copy in
/// its place; and `runnableCopyOf` gives a copy to start, beside the original. Elsewhere the file itself will do.
void freeOwnFile(const QString& program);
QString runnableCopyOf(const QString& program);
/// Removes those that are not running.
void removeCopiesOf(const QString& program);

/// Connects to one of Linux's abstract sockets, which have a name but no file. Negative if nobody listens.
int connectToSocket(QByteArrayView name);
void sendToSocket(int socket, QByteArrayView bytes);
void closeSocket(int socket);

} // namespace tickwork::os

#pragma once

#include "timetypes.h"

#include <QString>

class QFile;
class QProcess;

/// The calls that differ from one operating system to the next. posix/ and windows/ each have all of them.
namespace tickwork::os {

/// Asks that this thread's sleeps end on time: not batched with others to save power, nor queued behind busy threads.
/// It changes what later threads inherit from this one, so it is only for threads of our own, never for a host's.
void sharpenTimers();
/// CPU time that all threads of this process have used.
Nanos cpuTime();

/// Claims an open file until it is closed or the process ends. False if it is claimed already, also by this process.
/// Where the system or the disk has no such locks, it is always true.
bool claimFile(const QFile& file);
/// Returns once what was written to this file descriptor is on the disk.
void flushToDisk(int file);
/// Makes a write to a closed pipe, or past a file-size limit, an error that can be reported, not a fatal signal.
void reportWriteErrors();
/// Makes standard output pass bytes unchanged.
void makeOutputBinary();

/// From now on SIGINT, SIGTERM and SIGHUP only ask the program to end, unless its own `main` has given them a handler.
void catchInterruptions();
bool isInterrupted();
/// From now on this process's allocations fail past `bytes`, and it is ended, with no core file, after this much CPU
/// time in all. A later call may raise both. On Windows it does nothing.
void limitThisProcess(std::uint64_t bytes, std::chrono::seconds cpuTime);

/// Call it before the process starts. Ctrl+C in the terminal then does not reach it.
void giveOwnSession(QProcess& process);
/// Asks the process that was given its own session to end, along with the programs that it has started.
void askSessionToEnd(qint64 leader);
void killSession(qint64 leader);
/// Starts a small process that tidies up if this one is killed. It then ends the session whose leader was last written
/// to it, as a line; appends the folder's logs to `rescuePath`, unless that is empty; and removes the folder.
void startJanitor(QProcess& janitor, const QString& folder, const QString& rescuePath);

/// Connects to one of Linux's abstract sockets, which have a name but no file. Negative if nobody listens.
int connectToSocket(QByteArrayView name);
void sendToSocket(int socket, QByteArrayView bytes);
void closeSocket(int socket);

} // namespace tickwork::os

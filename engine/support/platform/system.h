#pragma once

#include "timetypes.h"

/// The engine's calls that differ from one operating system to the next.
namespace tickwork::os {

/// Asks that this thread's sleeps end on time: not batched with others to save power, nor queued behind busy threads.
/// It changes what later threads inherit from this one, so it is only for threads of our own, never for a host's.
void sharpenTimers();
/// CPU time that all threads of this process have used.
Nanos cpuTime();
/// Returns once what was written to this file descriptor is on the disk.
void flushToDisk(int file);
/// Makes a write to a closed pipe, or past a file-size limit, an error that can be reported, not a fatal signal.
void reportWriteErrors();

} // namespace tickwork::os

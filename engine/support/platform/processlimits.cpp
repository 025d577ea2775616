#include "processlimits.h"

#include <QtGlobal>

#include <algorithm>

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#else
#include <sys/resource.h>
#endif

namespace tickwork::os {

void limitThisProcess([[maybe_unused]] std::uint64_t bytes, [[maybe_unused]] std::chrono::seconds cpuTime)
{
#ifndef Q_OS_WIN
    const auto limit = [](auto resource, rlim_t value) {
        rlimit limits{};
        getrlimit(resource, &limits);
        limits.rlim_cur = std::min(value, limits.rlim_max);
        setrlimit(resource, &limits);
    };
    limit(RLIMIT_CORE, 0);
    limit(RLIMIT_CPU, static_cast<rlim_t>(cpuTime.count()));
    // A sanitizer maps terabytes for its own records.
#if !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)
    limit(RLIMIT_DATA, bytes);
#endif
#endif
}

void makeOutputBinary()
{
#ifdef Q_OS_WIN
    _setmode(1, _O_BINARY);
#endif
}

} // namespace tickwork::os

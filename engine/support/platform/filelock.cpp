#include "filelock.h"

#include <QFile>

#ifdef Q_OS_UNIX
#include <cerrno>
#include <sys/file.h>
#endif

namespace tickwork::os {

bool claimFile([[maybe_unused]] const QFile& file)
{
#ifdef Q_OS_UNIX
    return flock(file.handle(), LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
#else
    return true;
#endif
}

} // namespace tickwork::os

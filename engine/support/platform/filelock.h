#pragma once

class QFile;

namespace tickwork::os {

/// Claims an open file until it is closed or the process ends. False if it is claimed already, also by this process.
/// Where the system or the disk has no such locks, it is always true.
bool claimFile(const QFile& file);

} // namespace tickwork::os

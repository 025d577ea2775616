#pragma once

#include "events.h"

#include <QFuture>
#include <QString>

namespace tickwork {

/// Reads the file of a file parameter with the game's own reader, on the calling thread. Throws a UserError that names
/// the file and the cause.
std::shared_ptr<const LoadedFile> loadParameterFile(const Parameter& parameter, const QString& path);
/// The same, on a thread of its own.
QFuture<std::shared_ptr<const LoadedFile>> loadParameterFileInBackground(const Parameter& parameter,
                                                                         const QString& path);

} // namespace tickwork

#pragma once

#include "events.h"

#include <QFile>
#include <QFuture>
#include <QString>

namespace tickwork {

/// Of the rest of an open file, as replays store it.
std::uint64_t hashFile(QFile& file);

/// Reads the file of a file parameter with the game's own reader, on the calling thread. Throws a UserError that names
/// the file and the cause.
std::shared_ptr<const LoadedFile> loadParameterFile(const Parameter& parameter, const QString& path);
/// The same, on a thread of its own.
QFuture<std::shared_ptr<const LoadedFile>> loadParameterFileInBackground(const Parameter& parameter,
                                                                         const QString& path);

/// Gives each file parameter that has no file its default one. Throws a UserError.
void loadDefaultFiles(const std::vector<Parameter>& declared, std::vector<ParameterValue>& values);

} // namespace tickwork

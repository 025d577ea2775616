#pragma once

#include "loggedrun.h"

class QWidget;

namespace tickwork {

/// Reads and analyses a log in the background. Where the log does not explain itself, it asks for the column or the
/// unit. It prefers the stream of `process`, if there is one.
void openLog(QWidget& parent, const QString& path, const QString& process, const std::function<void(LoggedRun)>& done,
             const std::function<void(const QString&)>& failed, const ReadOptions& options = {});

} // namespace tickwork

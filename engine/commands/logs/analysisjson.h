#pragma once

#include "loggedrun.h"

#include <QJsonObject>

namespace tickwork {

/// A run as `analyze --json` gives it. What the log cannot tell is null.
QJsonObject analysisJson(const LoggedRun& run);

} // namespace tickwork

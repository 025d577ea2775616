#pragma once

#include <QByteArray>

namespace tickwork {

/// Whether these bytes are safe to give to QMainWindow::restoreState, which uses numbers from them as indexes and sizes
/// without checking them.
bool isSoundLayout(const QByteArray& state);

} // namespace tickwork

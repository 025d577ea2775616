#pragma once

#include "desk.h"

namespace tickwork {

/// The loop's settings and the game's parameters.
class SettingsPanel : public QWidget {
    Q_OBJECT

public:
    explicit SettingsPanel(Desk& desk);

    /// What really paces the frames and, if that is not the display, why not.
    static QString describeVsync(const LoopSettings& settings, const VsyncStatus& status);
};

} // namespace tickwork

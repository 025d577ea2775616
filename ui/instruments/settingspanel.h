#pragma once

#include "livefeed.h"
#include "settingeditor.h"

namespace tickwork {

/// The loop's settings and the game's parameters.
class SettingsPanel : public QWidget {
    Q_OBJECT

public:
    /// `viewSwitch` gets a row among the settings.
    SettingsPanel(LiveFeed& feed, SettingEditor& editor, SavedSettings& saved, QWidget* viewSwitch);

    /// What really paces the frames and, if that is not the display, why not.
    static QString describeVsync(const LoopSettings& settings, const VsyncStatus& status);

Q_SIGNALS:
    void refused(const QString& message);
};

} // namespace tickwork

#pragma once

#include "livefeed.h"
#include "presetmenu.h"

namespace tickwork {

/// The loop's settings and the game's parameters.
class SettingsPanel : public QWidget {
    Q_OBJECT

public:
    /// What its owner adds.
    struct Extras {
        QWidget* viewSwitch = nullptr;
        /// Without it there are no presets, which also need somewhere to be saved.
        PresetMenu::Stage presetStage{};
        /// Called when the user changes a parameter while a recording plays. It must be given.
        std::function<void(const ParameterEvent&)> rerun{};
    };

    SettingsPanel(EngineControl& control, LiveFeed& feed, SettingEditor& editor, SavedSettings& saved,
                  const Extras& extras);

    /// What really paces the frames and, if that is not the display, why not.
    static QString describeVsync(const LoopSettings& settings, const VsyncStatus& status);
};

} // namespace tickwork

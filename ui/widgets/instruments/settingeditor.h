#pragma once

#include "enginecontrol.h"
#include "savedsettings.h"

#include <QWidget>

class QFormLayout;

namespace tickwork {

/// Builds controls from the table of settings, and keeps them, the engine and the saved values in step.
class SettingEditor : public QObject {
    Q_OBJECT

public:
    SettingEditor(EngineControl& control, SavedSettings& saved);

    /// Returns the control, whose object name is the setting's name.
    QWidget* addControl(QFormLayout& form, const Setting& setting);
    /// Applies and saves a value, or says why not.
    void change(const Setting& setting, const QString& text);
    void changeAll(const LoopSettings& settings);
    void resetToDefaults();

Q_SIGNALS:
    void refused(const QString& message);
    void accepted();
    void wasReset();
    /// The controls must show the engine's values again.
    void outdated();

private:
    QWidget* makeToggle(const Setting& setting);
    QWidget* makeBox(const Setting& setting);

    EngineControl& m_control;
    const GameEngine& m_engine = m_control.engine();
    SavedSettings& m_saved;
};

} // namespace tickwork

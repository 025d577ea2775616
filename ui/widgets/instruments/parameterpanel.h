#pragma once

#include "enginecontrol.h"
#include "savedsettings.h"

#include <QGroupBox>

class QFormLayout;

namespace tickwork {

/// A control for each of the present game's parameters.
class ParameterPanel : public QGroupBox {
    Q_OBJECT

public:
    ParameterPanel(EngineControl& control, SavedSettings& saved);

    /// A recording has its own files and messages. A change to its numbers and toggles asks for a rerun.
    void showReplaying(bool isReplaying);

Q_SIGNALS:
    void refused(const QString& message);
    void outdated();
    void rerunWanted(const tickwork::ParameterEvent& fixed);
    /// There are new controls, which need a place in the tab order.
    void rebuilt();

private:
    void rebuild();
    QWidget* makeToggle(const Parameter& parameter);
    QWidget* makeActionButton(const Parameter& parameter);
    QWidget* makeField(const Parameter& parameter);
    QWidget* makeFileButton(const Parameter& parameter, std::size_t index);
    void change(const Parameter& parameter, double value);

    EngineControl& m_control;
    const GameEngine& m_engine = m_control.engine();
    SavedSettings& m_saved;
    QFormLayout* m_form;
};

} // namespace tickwork

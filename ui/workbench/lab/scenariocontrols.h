#pragma once

#include "simulator.h"

#include <QWidget>

class QFormLayout;

namespace tickwork {

/// Sliders and switches that edit a scenario.
class ScenarioControls : public QWidget {
    Q_OBJECT

public:
    explicit ScenarioControls(Scenario& scenario);

Q_SIGNALS:
    void edited();
    /// Emit it when the scenario was replaced.
    void outdated();

private:
    using Read = std::function<QString()>;
    using Write = std::function<void(const QString&)>;
    QWidget* addSlider(const char* name, const QString& label, const QStringList& stops, const Read& shown,
                       const Write& apply);
    QWidget* addSwitch(const char* name, const QString& label, bool& value);

    QFormLayout* m_form;
};

} // namespace tickwork

#pragma once

#include "condition.h"
#include "valuefinder.h"
#include "valueplot.h"

class QCheckBox;
class QLabel;
class QLineEdit;

namespace tickwork {

/// A ValuePlot with its tools: a field to find a condition, and a menu to compare and export.
class PlotPanel : public QWidget {
    Q_OBJECT

public:
    PlotPanel(EngineControl& control, LiveFeed& feed);
    ~PlotPanel() override;

    ValuePlot& plot() const { return *m_plot; }

private:
    QWidget* makeMenuButton();
    void askToCompare();
    /// Empty, and says why, if the field holds no condition.
    std::optional<Condition> typedCondition();
    void forgetSearch();
    void find(bool fromStart);
    void showResult(const ValueFinder::Result& result);
    void setPausing(bool on);
    void followPause();
    void say(const QString& text);
    void showStatus();
    QString placeOf(std::int64_t tick) const;

    EngineControl& m_control;
    RunValues& m_values = m_control.values();
    ValueFinder m_finder{m_values};
    ValuePlot* m_plot;
    QLineEdit* m_field;
    QCheckBox* m_pause;
    QLabel* m_status;
    QString m_said;
    /// The last one that was looked for, whether from the run's start, and whether it was found.
    std::optional<Condition> m_sought;
    bool m_isFromStart = false;
    bool m_hasFound = false;
    /// The one that this panel has the game pause at.
    std::optional<Condition> m_pausesAt;
};

/// Asks where to, and shows the progress.
void askToExportValues(QWidget& window, EngineControl& control);

} // namespace tickwork

#pragma once

#include "lessons.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace tickwork {

class Lanes;
class ScenarioControls;

/// Compares the four loops side by side.
class LabWindow : public QWidget {
    Q_OBJECT

public:
    explicit LabWindow(QWidget* parent);

    void chooseLesson(const QString& id);
    const std::vector<SimulatedRun>& runs() const { return m_runs; }

Q_SIGNALS:
    void compared();
    void tryLive(const tickwork::Scenario& scenario);

private:
    QWidget* makeSidebar();
    QWidget* makeChart();
    void showLesson(int index);
    void compare();

    std::vector<Lesson> m_lessons = Lessons::all();
    Scenario m_scenario;
    std::vector<SimulatedRun> m_runs;
    QComboBox* m_lessonChooser;
    QLabel* m_lessonText;
    ScenarioControls* m_controls;
    Lanes* m_lanes;
    QComboBox* m_quantity;
    QComboBox* m_chartSpan;
};

} // namespace tickwork

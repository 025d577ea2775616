#pragma once

#include "logcharts.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QLabel;
class QPushButton;
class QSplitter;

namespace tickwork {

class FigureView;
class Histogram;
class RateBars;
class RemarkList;

/// Shows any number of logs, or a copy of the live run: their graphs, figures and findings, for any range of time.
class LogWindow : public QWidget {
    Q_OBJECT

public:
    explicit LogWindow(QWidget* parent);

    enum class Role { Replace, Compare };
    /// Reads them in the background, in order, and shows this window. Trouble becomes `failed`.
    void open(const QStringList& paths, Role role);
    /// `path` is empty for a run that is not from a file.
    void showRun(LoggedRun run, const QString& path, Role role);
    bool hasRuns() const { return !m_runs.empty(); }

Q_SIGNALS:
    void failed(const QString& message);
    void outdated();
    void closed();
    void lessonWanted(const QString& id);

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QLayout* makeRunControls();
    QLayout* makeRangeControls();
    QWidget* makeGraph();
    QWidget* makeDetails();
    void showRuns(std::size_t current);
    /// Or the frame times, if no run has that.
    void showGraph(LogGraph graph);
    void showCurrentRun();
    void select(Range range);
    std::size_t current() const;
    std::span<const Frame> selectedFrames() const;

    std::vector<LoggedRun> m_runs;
    QStringList m_paths; ///< One for each run.
    std::optional<LogCharts> m_charts;
    ChartContent m_percentiles;
    Range m_range;

    QComboBox* m_runBox;
    QComboBox* m_streams;
    QComboBox* m_graphs;
    QPushButton* m_remove = nullptr;
    QDoubleSpinBox* m_from;
    QDoubleSpinBox* m_to;
    QLabel* m_summary;
    FigureView* m_figures;
    RemarkList* m_remarks;
    Histogram* m_histogram;
    RateBars* m_bars;
    QCheckBox* m_allLows;
    QSplitter* m_details;
};

} // namespace tickwork

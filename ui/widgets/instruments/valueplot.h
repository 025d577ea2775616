#pragma once

#include "chart.h"
#include "livefeed.h"
#include "plotcontent.h"
#include "tickwindow.h"
#include "valuesearch.h"

namespace tickwork {

/// Watched values against the game's ticks and not the wall, so that pausing, stepping and rewinding leave the curves
/// as they are. The wheel zooms, a drag pans, and a click seeks. It asks for a scan of what the logs lack.
class ValuePlot : public Chart {
    Q_OBJECT

public:
    static constexpr int mostLines = 16;

    ValuePlot(EngineControl& control, const LiveFeed& feed);

    /// With none, it shows the first few that the game watches.
    void setNames(const QStringList& names);
    void showWholeRun();
    void showPresent();
    /// Seeks, and brings that tick into sight.
    void goTo(std::int64_t tick);

    /// As last drawn.
    const PlotContent& content() const { return m_content; }
    QSize minimumSizeHint() const override;

protected:
    void draw(QPainter& painter) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void enterEvent(QEnterEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    std::vector<std::string> shownLabels() const;
    TickWindow::Run describeRun();
    PlotContent gather();
    PlotContent::Line gatherLine(const std::string& label, std::int64_t readAt) const;
    void compare(const std::vector<std::string>& labels, PlotContent& content);
    void askForScans(const std::vector<std::string>& labels, const std::vector<PlotContent::Line>& lines);
    /// Those of the shown ticks that a run has, with one more at each end for the lines that leave the plot.
    TickRange ticksOf(const ValueSource& run, std::int64_t first) const;
    double tickAt(double x) const;

    EngineControl& m_control;
    RunValues& m_values = m_control.values();
    const LiveFeed& m_feed;
    QStringList m_names;
    TickWindow m_window;
    TickWindow::Run m_run;
    PlotContent m_content;
    QRectF m_area;

    /// The revision and the labels that `m_parting` is about.
    std::pair<std::uint64_t, std::vector<std::string>> m_basis;
    PartingSearch m_parting;
    QTimer m_catchUp;

    std::optional<double> m_pointerX;
    std::optional<double> m_pressX;
    bool m_isDragging = false;
};

} // namespace tickwork

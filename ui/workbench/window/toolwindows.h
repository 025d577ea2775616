#pragma once

#include <QWidget>

namespace tickwork {

class LogWindow;
class LabWindow;
class WorkbenchWindow;
struct Scenario;

/// Opens the lab and the log window when they are first needed, and joins them to the running game. A program that
/// was started to show logs keeps its main window hidden until something needs the game; closing the logs then ends it.
class ToolWindows : public QObject {
    Q_OBJECT

public:
    explicit ToolWindows(WorkbenchWindow& window) : m_window(window) {}

    LabWindow& showLab();
    void openCaptures(const QStringList& paths);
    /// Null unless it is showing.
    QWidget* captureWindow() const;
    /// Asks for another program, and measures it.
    void measure();
    /// Treats the live history as a log.
    void analyseLiveRun();
    void closeAll();

Q_SIGNALS:
    /// While the main window is hidden, where its messages cannot be seen.
    void failedAlone(const QString& message);

private:
    void shareShortcuts(QWidget& window) const;
    void tryLive(const Scenario& scenario);
    LogWindow& captures();

    WorkbenchWindow& m_window;
    LabWindow* m_lab = nullptr;
    LogWindow* m_captures = nullptr;
};

} // namespace tickwork

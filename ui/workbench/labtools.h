#pragma once

#include <QWidget>

namespace tickwork {

class CaptureWindow;
class LabWindow;
class WorkbenchWindow;
struct Scenario;

/// Opens the lab and the capture window when they are first needed, and joins them to the running game.
class LabTools : public QObject {
    Q_OBJECT

public:
    explicit LabTools(WorkbenchWindow& window) : m_window(window) {}

    LabWindow& showLab();
    void openCapture(const QString& path);
    /// Treats the live history as a capture.
    void analyseLiveRun();
    void closeAll();

private:
    void shareShortcuts(QWidget& window) const;
    void tryLive(const Scenario& scenario);
    CaptureWindow& captures();

    WorkbenchWindow& m_window;
    LabWindow* m_lab = nullptr;
    CaptureWindow* m_captures = nullptr;
};

} // namespace tickwork

#pragma once

#include "runoptions.h"
#include "workbenchwindow.h"

#include <QEventLoop>

namespace tickwork {

/// Shows the logs that the command line names, with no engine or workbench behind them.
class LogsAlone : public QObject {
public:
    LogsAlone(const Invocation& invocation, const RunOptions& options, SavedSettings& saved);

    /// Returns when the user has finished, with false; or has asked for something that takes a game, with true.
    bool show();
    /// Does what the user asked for. The logs stay open beside the window.
    void handOver(WorkbenchWindow& window, RunController& run);

private:
    void open();
    void needGame(std::function<void()> use);

    const Invocation& m_invocation;
    const RunOptions& m_options;
    SavedSettings& m_saved;
    ToolWindows m_tools{nullptr};
    QEventLoop m_loop;
    std::function<void()> m_request;
    QPointer<WorkbenchWindow> m_window;
    RunController* m_run = nullptr;
};

} // namespace tickwork

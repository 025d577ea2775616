#include "logsalone.h"

#include "askforfile.h"
#include "filekinds.h"
#include "glyphs.h"
#include "pictures.h"
#include "simulator.h"
#include "system.h"

#include <QAction>
#include <QApplication>
#include <QDeadlineTimer>
#include <QTimer>

namespace tickwork {

LogsAlone::LogsAlone(const Invocation& invocation, const RunOptions& options, SavedSettings& saved)
    : m_invocation(invocation), m_options(options), m_saved(saved)
{
    Theme::applySaved(saved, options.theme);
    lastFolder() = saved.text("folder");
    QApplication::setWindowIcon(applicationIcon());
    const auto share = [this](const char* name, const QKeySequence& keys, const std::function<void()>& act) {
        QAction* action = m_tools.sharedActions.emplace_back(new QAction(this));
        action->setObjectName(name);
        action->setShortcut(keys);
        connect(action, &QAction::triggered, this, act);
    };
    share("open", Qt::CTRL | Qt::Key_O, [this] { open(); });
    share("quit", Qt::CTRL | Qt::Key_Q, [this] { m_window ? static_cast<void>(m_window->close()) : m_loop.quit(); });

    connect(&m_tools, &ToolWindows::logsClosed, &m_loop, &QEventLoop::quit);
    connect(&m_tools, &ToolWindows::scenarioWanted, this, [this](const Scenario& scenario) {
        if (!m_window)
            needGame([this, scenario] { Q_EMIT m_tools.scenarioWanted(scenario); });
    });
    connect(&m_tools, &ToolWindows::failed, this, [this](const QString& message) {
        m_invocation.complain(message);
        // With no window at all, a user who came by a double click would see nothing.
        if (!m_window && !m_tools.logWindow())
            needGame([this, message] { m_window->messages().add(message); });
    });
}

bool LogsAlone::show()
{
    for (const QString& path : m_options.logs)
        RecentFiles(m_saved).add(path);
    m_tools.openLogs(m_options.logs);
    const QDeadlineTimer end(m_options.plan.limit.duration.value_or(Nanos::max()));
    QTimer watchdog;
    watchdog.callOnTimeout([&] {
        if (os::isInterrupted() || end.hasExpired())
            m_loop.quit();
    });
    watchdog.start(100ms);
    m_loop.exec();
    if (lastFolder() != m_saved.text("folder"))
        m_saved.saveText("folder", lastFolder());
    if (QWidget* logs = m_tools.logWindow(); logs && !m_request && !m_options.windowScreenshot.isEmpty())
        savePicture(m_options.windowScreenshot, logs->grab().toImage());
    return static_cast<bool>(m_request);
}

void LogsAlone::open()
{
    const QString path = FileDialogs::askWhatToOpen(*QApplication::activeWindow(), m_invocation.games);
    if (path.isEmpty())
        return;
    if (!isLog(path, m_invocation.games))
        return needGame([this, path] { m_run->openFile(path); });
    RecentFiles(m_saved).add(path);
    m_tools.openLogs({path});
}

void LogsAlone::needGame(std::function<void()> use)
{
    if (m_window)
        return use();
    m_request = std::move(use);
    m_loop.quit();
}

void LogsAlone::handOver(WorkbenchWindow& window, RunController& run)
{
    m_window = &window;
    window.serve(m_tools);
    m_run = &run;
    m_request();
}

} // namespace tickwork

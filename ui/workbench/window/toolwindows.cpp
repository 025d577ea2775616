#include "toolwindows.h"

#include "labwindow.h"
#include "logwindow.h"

namespace tickwork {

ToolWindows::~ToolWindows()
{
    delete m_lab;
    delete m_logs;
}

LabWindow& ToolWindows::showLab()
{
    if (!m_lab) {
        m_lab = new LabWindow(m_owner);
        m_lab->addActions(sharedActions);
        connect(m_lab, &LabWindow::tryLive, this, [this](const Scenario& scenario) {
            // Its animation shares the GUI thread, and would disturb the frames that the user is about to judge.
            m_lab->hide();
            Q_EMIT scenarioWanted(scenario);
        });
    }
    if (!m_lesson.isEmpty())
        m_lab->chooseLesson(m_lesson);
    m_lab->show();
    m_lab->raise();
    m_lab->activateWindow();
    return *m_lab;
}

LogWindow& ToolWindows::logs()
{
    if (!m_logs) {
        m_logs = new LogWindow(m_owner);
        m_logs->addActions(sharedActions);
        connect(m_logs, &LogWindow::failed, this, &ToolWindows::failed);
        connect(m_logs, &LogWindow::lessonWanted, this, [this](const QString& id) { showLab().chooseLesson(id); });
        connect(m_logs, &LogWindow::closed, this, &ToolWindows::logsClosed);
    }
    return *m_logs;
}

void ToolWindows::openLogs(const QStringList& paths)
{
    logs().open(paths, LogWindow::Role::Replace);
}

QWidget* ToolWindows::logWindow() const
{
    return m_logs && m_logs->isVisible() ? m_logs : nullptr;
}

void ToolWindows::analyse(const Trace& live, const QString& game)
{
    if (live.frames.empty()) {
        Q_EMIT failed(tr("There are no frames to analyse yet."));
        return;
    }
    const auto log = std::make_shared<Log>();
    log->source = tr("the running game");
    log->streams.emplace_back(Log::Stream{game, {}}).trace = asLogged(live);
    logs().showRun({tr("This run"), log, log->streams.front()}, {}, LogWindow::Role::Replace);
}

void ToolWindows::closeAll()
{
    for (QWidget* window : std::initializer_list<QWidget*>{m_lab, m_logs}) {
        if (window)
            window->close();
    }
}

} // namespace tickwork

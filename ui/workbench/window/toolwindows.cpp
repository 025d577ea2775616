#include "toolwindows.h"

#include "logwindow.h"
#include "labwindow.h"
#include "measuredialog.h"
#include "menus.h"
#include "workbenchwindow.h"

#include <QAction>

namespace tickwork {

void ToolWindows::shareShortcuts(QWidget& window) const
{
    window.addActions({m_window.menus().open, m_window.menus().quit});
}

LabWindow& ToolWindows::showLab()
{
    if (!m_lab) {
        m_lab = new LabWindow(&m_window);
        shareShortcuts(*m_lab);
        connect(m_lab, &LabWindow::tryLive, this, &ToolWindows::tryLive);
    }
    m_lab->show();
    m_lab->raise();
    m_lab->activateWindow();
    return *m_lab;
}

void ToolWindows::tryLive(const Scenario& scenario)
{
    const LoopSettings& lab = scenario.settings;
    LoopSettings live = m_window.engine().settings();
    live.ups = lab.ups;
    live.interpolation = lab.interpolation;
    live.prediction = lab.prediction;
    live.frameStart = lab.frameStart;
    live.tickCost = lab.tickCost;
    live.frameCost = lab.frameCost;
    live.fpsCap = lab.vsync ? scenario.refresh : lab.fpsCap;
    live.vsync = false;
    m_window.engine().setSettings(live);
    if (m_window.engine().settings().ups != lab.ups)
        m_window.confirm(tr("The game has the lab's settings, but a replay keeps its own UPS."));
    else if (lab.vsync)
        m_window.confirm(tr("The game has the lab's settings. A cap, with vsync off, stands in for its refresh rate."));
    else
        m_window.confirm(tr("The game has the lab's settings."));
    m_window.engine().resume();
    // Its animation shares the GUI thread, and would disturb the frames that the user is about to judge.
    m_lab->hide();
    m_window.show();
    m_window.activateWindow();
}

LogWindow& ToolWindows::captures()
{
    if (!m_captures) {
        m_captures = new LogWindow(&m_window);
        shareShortcuts(*m_captures);
        connect(m_captures, &LogWindow::failed, this, [this](const QString& message) {
            m_window.messages().add(message);
            if (!m_window.isVisible())
                Q_EMIT failedAlone(message);
        });
        connect(m_captures, &LogWindow::closed, this, [this] {
            if (!m_window.isVisible())
                Q_EMIT m_window.closed();
        });
        connect(m_captures, &LogWindow::whatIf, this, [this](const Lesson& lesson) { showLab().showOwn(lesson); });
    }
    return *m_captures;
}

void ToolWindows::openCaptures(const QStringList& paths)
{
    captures().open(paths, LogWindow::Role::Replace);
}

QWidget* ToolWindows::captureWindow() const
{
    return m_captures && m_captures->isVisible() ? m_captures : nullptr;
}

void ToolWindows::measure()
{
    // The dialog also pauses our own game, which would disturb the one that is measured.
    auto* dialog = new MeasureDialog(&m_window);
    connect(dialog, &MeasureDialog::measured, &m_window, &WorkbenchWindow::openFile);
    dialog->open();
}

void ToolWindows::analyseLiveRun()
{
    const Trace& live = m_window.feed().trace();
    if (live.frames.empty()) {
        m_window.messages().add(tr("There are no frames to analyse yet."));
        return;
    }
    const auto log = std::make_shared<Log>();
    log->source = tr("the running game");
    Trace& trace =
        log->streams.emplace_back(Log::Stream{QString::fromStdString(m_window.engine().game().id), {}}).trace;
    trace.refresh = live.refresh;
    WallTime swap{};
    for (const Frame& frame : live.frames)
        trace.frames.push_back({swap += frame.interval, frame.interval});
    captures().showRun({tr("This run"), log, log->streams.front()}, {}, LogWindow::Role::Replace);
}

void ToolWindows::closeAll()
{
    for (QWidget* window : std::initializer_list<QWidget*>{m_lab, m_captures}) {
        if (window)
            window->close();
    }
}

} // namespace tickwork

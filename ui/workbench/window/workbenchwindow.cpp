#include "workbenchwindow.h"

#include "askforfile.h"
#include "exhibits.h"
#include "glyphs.h"
#include "guide.h"
#include "instrumentpanels.h"
#include "loopdrawing.h"
#include "menus.h"
#include "presetstage.h"
#include "progressjob.h"
#include "scrubber.h"
#include "settingspanel.h"
#include "simulator.h"
#include "statisticspanel.h"
#include "timeline.h"
#include "watchedpanel.h"
#include "wording.h"

#include <QComboBox>
#include <QJsonArray>
#include <QKeyEvent>
#include <QMimeData>
#include <QStatusBar>
#include <QTabBar>
#include <QTimer>
#include <QVBoxLayout>

namespace tickwork {

WorkbenchWindow::WorkbenchWindow(RunController& run, SavedSettings& saved, const Options& options)
    : m_run(run), m_saved(saved),
      m_view(new ViewHost(run.engine(), options.viewKind ? *options.viewKind : saved.view())),
      m_messages(new MessageBar(*m_view)), m_escapeCloses(options.viewAlone)
{
    const ThemeKind theme = Theme::applySaved(saved, options.theme);
    lastFolder() = saved.text("folder");
    setWindowIcon(applicationIcon());
    setAcceptDrops(true);
    setCentralWidget(new QWidget);
    auto* column = new QVBoxLayout(centralWidget());
    column->setContentsMargins({});
    column->setSpacing(0);
    auto* exhibits = new Exhibits;
    column->addWidget(m_view, 5);
    column->addWidget(exhibits, 6);
    m_layout.addChrome(exhibits);
    m_messages->setParent(centralWidget());
    m_view->installEventFilter(this);

    connect(&m_run, &RunController::titleChanged, this, &WorkbenchWindow::showTitle);
    connect(&m_run, &RunController::logWanted, &m_tools, [this](const QString& path) { m_tools.openLogs({path}); });
    connect(&m_run, &RunController::jobStarted, this,
            [this](const QString& text, QFutureWatcherBase& job) { showProgress(*this, text, job); });
    connect(&m_control, &EngineControl::runStarted, this, [this] { m_isPausedForDialog = false; });
    connectMessages();
    serve(m_tools);
    addDocks(*exhibits);
    addMenusAndScrubber(theme);
    showTitle();
    m_layout.restore(saved, options.viewSize, options.viewAlone);
    m_guide->followInTabOrder(*m_view);
    m_view->setFocus();
}

WorkbenchWindow::~WorkbenchWindow()
{
    // The panels use this window's members, which go before its children would.
    for (QDockWidget* dock : m_layout.docks())
        delete dock;
    delete statusBar();
    delete centralWidget();
}

void WorkbenchWindow::serve(const ToolWindows& tools)
{
    connect(&tools, &ToolWindows::failed, m_messages, &MessageBar::add);
    connect(&tools, &ToolWindows::scenarioWanted, this, &WorkbenchWindow::tryScenario);
}

QJsonObject WorkbenchWindow::arrangement() const
{
    QJsonObject all = m_layout.arrangement();
    all["view"] = nameOf(m_view->kind());
    all["plotted"] = QJsonArray::fromStringList(m_watched->chosen());
    return all;
}

void WorkbenchWindow::arrange(const QJsonObject& arrangement)
{
    m_view->setKind(SavedSettings::viewKind(arrangement["view"].toString()));
    m_watched->choose(arrangement["plotted"].toVariant().toStringList());
    m_layout.arrange(arrangement);
}

void WorkbenchWindow::tryScenario(const Scenario& scenario)
{
    const LoopSettings& lab = scenario.settings;
    LoopSettings live = m_engine.settings();
    live.ups = lab.ups;
    live.interpolation = lab.interpolation;
    live.prediction = lab.prediction;
    live.frameStart = lab.frameStart;
    live.alignTicks = lab.alignTicks;
    live.tickCost = lab.tickCost;
    live.frameCost = lab.frameCost;
    live.fpsCap = lab.vsync ? scenario.refresh : lab.fpsCap;
    live.vsync = false;
    m_control.setSettings(live);
    Q_EMIT m_run.confirmation(
        m_engine.settings().ups != lab.ups ? tr("The game has the lab's settings, but a replay keeps its own UPS.")
        : lab.vsync ? tr("The game has the lab's settings. A cap, with vsync off, stands in for its refresh rate.")
                    : tr("The game has the lab's settings."));
    m_control.resume();
    activateWindow();
}

void WorkbenchWindow::connectMessages()
{
    connect(&m_run, &RunController::message, m_messages, &MessageBar::add);
    connect(&m_run, &RunController::confirmation, this,
            [this](const QString& text) { statusBar()->showMessage(Wording::printable(text), 5000); });
    connect(&m_run, &RunController::startedAfresh, this, [this] {
        m_messages->dismiss();
        m_view->setFocus();
    });
    connect(&m_saved, &SavedSettings::warning, m_messages, &MessageBar::add);
    connect(&m_editor, &SettingEditor::refused, m_messages, &MessageBar::addRefusal);
    connect(&m_editor, &SettingEditor::accepted, m_messages, &MessageBar::withdrawRefusal);
    connect(&m_control.parameters(), &ParameterStore::edited, this, [this] {
        m_messages->withdrawRefusal();
        if (m_engine.state() == GameEngine::State::Paused)
            Q_EMIT m_run.confirmation(
                tr("The game is paused, and gets this change with its next tick: F6 steps, and F5 goes on."));
    });
    for (const auto signal : {&GameEngine::failed, &GameEngine::warning}) {
        connect(&m_engine, signal, m_messages, [this](const QString& text) {
            m_messages->add(text);
            m_messages->offerRestart(!m_control.problem().isEmpty());
        });
    }
    // A rewind, too, brings a failed game back.
    connect(&m_control, &EngineControl::runStarted, m_messages, [this] {
        if (m_messages->offersRestart())
            m_messages->dismiss();
    });
    connect(m_messages, &MessageBar::restartRequested, &m_run, &RunController::restart);
}

void WorkbenchWindow::addMenusAndScrubber(ThemeKind theme)
{
    auto* menus = new Menus(*this, m_layout);
    connect(menus, &Menus::message, m_messages, &MessageBar::add);
    menus->addFileMenu(m_run, m_fileDialogs);
    menus->addGameMenu(m_run, m_saved);
    menus->addLoopMenu(m_run, m_editor);
    menus->addViewMenu(*m_view, m_presenter, m_feed, m_saved, theme);
    menus->addToolsMenu(m_run, m_tools, m_feed, [this] {
        m_layout.bringForward("timeline");
        m_timeline->selectEarlierHitch();
    });
    menus->addHelpMenu(*m_view, m_feed);
    m_tools.sharedActions = {menus->open, menus->quit};

    QWidget* scrubber = Scrubber::makeBar(m_control, m_feed, {menus->stepBack, menus->takeOver});
    centralWidget()->layout()->addWidget(scrubber);
    m_layout.addChrome(scrubber);
    connect(&m_engine, &GameEngine::stateChanged, scrubber, [this, scrubber](GameEngine::State state) {
        if (state == GameEngine::State::Running && scrubber->isAncestorOf(focusWidget()))
            m_view->setFocus();
    });
}

void WorkbenchWindow::addDocks(Exhibits& exhibits)
{
    using Start = DockLayout::Start;
    auto* settings = new SettingsPanel(m_control, m_feed, m_editor, m_saved,
                                       {.viewSwitch = makeViewSwitch(),
                                        .presetStage = presetStageOf(m_run, m_presenter),
                                        .rerun = std::bind_front(&RunController::rerunWith, &m_run)});
    m_layout.add("settings", tr("Settings"), DockLayout::scrolling(settings), Qt::LeftDockWidgetArea, Start::Shown);
    m_guide = new Guide(m_run, m_saved, m_presenter, m_feed, m_layout, exhibits);
    connect(m_guide, &Guide::lessonChanged, &m_tools, &ToolWindows::suggestLesson);
    connect(m_guide, &Guide::labWanted, &m_tools, [this] { m_tools.showLab(); });
    m_layout.add("guide", tr("Guide"), m_guide, Qt::RightDockWidgetArea, Start::ShownAtFirst)->installEventFilter(this);
    QDockWidget* statistics =
        m_layout.add("statistics", tr("Statistics"), DockLayout::scrolling(new StatisticsPanel(m_feed, m_saved)),
                     Qt::RightDockWidgetArea, Start::ShownApart);
    m_layout.add("frame-times", tr("Frame times"), InstrumentPanels::frameTimes(m_feed), Qt::BottomDockWidgetArea,
                 Start::Shown);
    m_timeline = InstrumentPanels::timeline(m_feed);
    connect(m_guide, &Guide::blocking, m_timeline, [this] { m_timeline->showLast(6s); });
    m_layout.add("timeline", tr("Timeline"), m_timeline, Qt::BottomDockWidgetArea, Start::Hidden);
    const auto addSideDock = [this](const char* name, const QString& title, QWidget* panel) {
        m_layout.add(name, title, DockLayout::scrolling(panel), Qt::RightDockWidgetArea, Start::Hidden);
    };
    addSideDock("smoothness", tr("Smoothness"), InstrumentPanels::smoothness(m_feed));
    m_watched = new WatchedPanel(m_control, m_feed);
    addSideDock("watched", tr("Watched"), m_watched);
    addSideDock("load", tr("Stress test"),
                InstrumentPanels::load(m_control, m_editor, [this](Nanos length) { m_view->addFrameHitch(length); }));
    m_layout.add("latency", tr("Latency"), InstrumentPanels::latency(m_feed), Qt::BottomDockWidgetArea, Start::Hidden);
    m_layout.add("loop", tr("The loop, drawn"), new LoopDrawing(m_control, m_feed), Qt::BottomDockWidgetArea,
                 Start::Hidden);

    statusBar()->setSizeGripEnabled(false);
    // A step of the guide shows a fault on purpose, so the cure is not offered.
    statusBar()->addWidget(InstrumentPanels::verdict(
                               m_control, m_feed, [this] { return m_view->presentation().prompt; },
                               [this] { return !m_guide->isInStep(); }),
                           1);
    // The rates stay in sight if their dock is closed, or lies behind another.
    QWidget* rates = InstrumentPanels::rates(m_feed);
    statusBar()->addPermanentWidget(rates);
    connect(statistics, &QDockWidget::visibilityChanged, rates, &QWidget::setHidden);
    m_layout.addChrome(statusBar());
}

QWidget* WorkbenchWindow::makeViewSwitch()
{
    static constexpr std::array kinds{ViewKind::Widget, ViewKind::Direct};
    auto* box = new QComboBox;
    box->setObjectName("view");
    box->setAccessibleName(tr("View"));
    box->setFocusPolicy(Qt::StrongFocus);
    box->setToolTip(plainToolTip(tr(
        "How frames reach the screen. Qt composes a widget into its window, on the GUI thread. A direct view has a "
        "surface and a thread of its own: its frames are steadier and cost less. The game goes on when you switch.")));
    box->addItems({tr("widget"), tr("direct")});
    const auto follow = [this, box] { box->setCurrentIndex(m_view->kind() == ViewKind::Direct ? 1 : 0); };
    follow();
    connect(m_view, &ViewHost::kindChanged, box, follow);
    connect(box, &QComboBox::activated, this, [this](int index) {
        m_view->setKind(kinds.at(static_cast<std::size_t>(index)));
        m_saved.saveView(m_view->kind());
    });
    connect(&m_editor, &SettingEditor::wasReset, m_view, [this] { m_view->setKind(ViewKind::Widget); });
    return box;
}

void WorkbenchWindow::showTitle()
{
    // Qt would take [*] in a title for a mark of its own, unless it is doubled.
    const QString title = m_run.title().replace("[*]", "[*][*]");
    const bool paused = m_engine.state() == GameEngine::State::Paused;
    setWindowTitle((paused ? tr("%1 (paused) - Tickwork") : tr("%1 - Tickwork")).arg(title));
}

/// Qt parks spare tab bars, and docks that lie behind another, to the left of the window, where Tab would still go.
bool WorkbenchWindow::focusNextPrevChild(bool next)
{
    const auto isParked = [this](const QWidget* widget) {
        return widget && widget->window() == this && widget->mapTo(this, widget->rect().topRight()).x() < 0;
    };
    bool moved = QMainWindow::focusNextPrevChild(next);
    for (const QWidget* first = focusWidget(); moved && isParked(focusWidget());)
        moved = QMainWindow::focusNextPrevChild(next) && focusWidget() != first;
    return moved;
}

void WorkbenchWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (event->mimeData()->urls().value(0).isLocalFile())
        event->acceptProposedAction();
}

void WorkbenchWindow::dropEvent(QDropEvent* event)
{
    m_run.openFile(event->mimeData()->urls().value(0).toLocalFile());
    event->acceptProposedAction();
}

/// A game must not run on behind a dialog, where it cannot be played.
bool WorkbenchWindow::event(QEvent* event)
{
    if (event->type() == QEvent::WindowBlocked && m_engine.state() == GameEngine::State::Running) {
        m_control.pause();
        m_isPausedForDialog = true;
    } else if (event->type() == QEvent::WindowUnblocked && std::exchange(m_isPausedForDialog, false)) {
        m_control.resume();
    } else if (event->type() == QEvent::ChildPolished) {
        // The docks' tabs scroll if they must, instead of shrinking to their first letters.
        if (auto* tabs = qobject_cast<QTabBar*>(static_cast<QChildEvent*>(event)->child()))
            tabs->setElideMode(Qt::ElideNone);
    }
    return QMainWindow::event(event);
}

/// Escape acts on its release, as in the book, and only if the view also saw it pressed: the release of an Escape that
/// closed a dialog must not close the window.
bool WorkbenchWindow::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::Close && watched == m_guide->parent())
        m_guide->leave();
    if (watched != m_view)
        return QMainWindow::eventFilter(watched, event);
    if (event->type() == QEvent::FocusOut)
        m_escapeDown = false;
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::KeyRelease)
        return false;
    const auto* key = static_cast<QKeyEvent*>(event);
    // The view has the focus from the start, so that the game can be played. Enter is the guide's if the game has no
    // use for it.
    if ((key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter) && !m_guide->visibleRegion().isEmpty() &&
        !m_feed.meter().progress().readsEnter && !m_view->gameClaims(Key::Enter)) {
        if (event->type() == QEvent::KeyPress && !key->isAutoRepeat())
            m_guide->advance();
        return true;
    }
    if (key->key() != Qt::Key_Escape || key->isAutoRepeat() || m_view->gameClaims(Key::Escape))
        return false;
    if (std::exchange(m_escapeDown, event->type() == QEvent::KeyPress) && event->type() == QEvent::KeyRelease) {
        if (isFullScreen())
            m_layout.setFullScreen(false);
        else if (m_escapeCloses && m_layout.isViewAlone())
            close();
    }
    return true;
}

void WorkbenchWindow::showEvent(QShowEvent* event)
{
    QMainWindow::showEvent(event);
    QTimer::singleShot(0, this, [this] { m_layout.showFloatingDocks(); });
}

void WorkbenchWindow::closeEvent(QCloseEvent* event)
{
    m_guide->restoreDocks();
    m_layout.save(m_saved);
    if (lastFolder() != m_saved.text("folder"))
        m_saved.saveText("folder", lastFolder());
    m_tools.closeAll();
    QMainWindow::closeEvent(event);
    Q_EMIT closed();
}

} // namespace tickwork

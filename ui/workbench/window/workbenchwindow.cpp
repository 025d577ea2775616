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
#include "statisticspanel.h"
#include "timeline.h"
#include "wording.h"

#include <QComboBox>
#include <QKeyEvent>
#include <QMimeData>
#include <QStatusBar>
#include <QTabBar>
#include <QTimer>
#include <QVBoxLayout>

namespace tickwork {

WorkbenchWindow::WorkbenchWindow(GameEngine& engine, const Ports& ports, std::vector<GameInfo> games,
                                 SavedSettings& saved, const Options& options)
    : m_engine(engine), m_saved(saved), m_session(engine, ports.game, ports.recordings, std::move(games), saved),
      m_view(new ViewHost(engine, ports.game, options.viewKind ? *options.viewKind : saved.view())),
      m_messages(new MessageBar(*m_view)), m_feed(ports.game, ports.meter, ports.frames), m_editor(ports.game, saved),
      m_fileDialogs(m_session, ports.recordings, m_feed, *m_view, m_presenter), m_escapeCloses(options.viewAlone)
{
    const Theme::Kind theme = Theme::applySaved(saved, options.theme);
    lastFolder() = saved.text("folder");
    setWindowIcon(applicationIcon());
    setAcceptDrops(true);
    setCentralWidget(new QWidget);
    auto* column = new QVBoxLayout(centralWidget());
    column->setContentsMargins({});
    column->setSpacing(0);
    auto* exhibits = new Exhibits;
    column->addWidget(m_view, 1);
    column->addWidget(exhibits, 5);
    m_messages->setParent(centralWidget());
    m_view->installEventFilter(this);

    connect(&m_session, &Session::titleChanged, this, &WorkbenchWindow::showTitle);
    connect(&m_session, &Session::logWanted, &m_tools, [this](const QString& path) { m_tools.openLogs({path}); });
    connect(&m_session, &Session::jobStarted, this,
            [this](const QString& text, QFutureWatcherBase& job) { showProgress(*this, text, job); });
    connect(&ports.game, &GamePort::runStarted, this, [this] { m_isPausedForDialog = false; });
    connectMessages(ports.game);
    serve(m_tools);
    addDocks(ports.game, *exhibits);
    addMenusAndScrubber(ports, theme);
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
    connect(&tools, &ToolWindows::scenarioWanted, this, [this](const Scenario& scenario) {
        m_session.tryScenario(scenario);
        activateWindow();
    });
}

void WorkbenchWindow::connectMessages(const GamePort& game)
{
    connect(&m_session, &Session::message, m_messages, &MessageBar::add);
    connect(&m_session, &Session::confirmation, this,
            [this](const QString& text) { statusBar()->showMessage(Wording::printable(text), 5000); });
    connect(&m_session, &Session::startedAfresh, this, [this] {
        m_messages->dismiss();
        m_view->setFocus();
    });
    connect(&m_saved, &SavedSettings::warning, m_messages, &MessageBar::add);
    connect(&m_editor, &SettingEditor::refused, m_messages, &MessageBar::addRefusal);
    connect(&m_editor, &SettingEditor::accepted, m_messages, &MessageBar::withdrawRefusal);
    connect(&game, &GamePort::parameterEdited, m_messages, &MessageBar::withdrawRefusal);
    for (const auto signal : {&GameEngine::failed, &GameEngine::warning}) {
        connect(&m_engine, signal, m_messages, [this, &game](const QString& text) {
            m_messages->add(text);
            m_messages->offerRestart(!game.problem().isEmpty());
        });
    }
    // A rewind, too, brings a failed game back.
    connect(&game, &GamePort::runStarted, m_messages, [this] {
        if (m_messages->offersRestart())
            m_messages->dismiss();
    });
    connect(m_messages, &MessageBar::restartRequested, &m_session, &Session::restart);
}

void WorkbenchWindow::addMenusAndScrubber(const Ports& ports, Theme::Kind theme)
{
    auto* menus = new Menus(*this, m_layout);
    menus->addFileMenu(m_session, m_fileDialogs, ports.recordings);
    menus->addGameMenu(m_session, ports.game, m_saved);
    menus->addLoopMenu(m_session, ports.game, ports.recordings, m_editor, m_presenter);
    menus->addViewMenu(*m_view, m_presenter, m_feed, m_saved, theme);
    menus->addToolsMenu(m_session, m_tools, m_feed, [this] {
        m_layout.bringForward("timeline");
        m_timeline->selectEarlierHitch();
    });
    menus->addHelpMenu(*m_view, m_feed);
    m_tools.sharedActions = {menus->open, menus->quit};

    QWidget* scrubber = Scrubber::makeBar(ports.game, ports.recordings, m_feed, {menus->stepBack, menus->takeOver});
    centralWidget()->layout()->addWidget(scrubber);
    m_layout.addChrome(scrubber);
    connect(&m_engine, &GameEngine::stateChanged, scrubber, [this, scrubber](GameEngine::State state) {
        if (state == GameEngine::State::Running && scrubber->isAncestorOf(focusWidget()))
            m_view->setFocus();
    });
}

void WorkbenchWindow::addDocks(GamePort& game, Exhibits& exhibits)
{
    using Start = DockLayout::Start;
    auto* settings = new SettingsPanel(game, m_feed, m_editor, m_saved,
                                       {.viewSwitch = makeViewSwitch(),
                                        .presetStage = presetStageOf(m_session, m_presenter),
                                        .rerun = [this](const ParameterEvent& fixed) { m_session.rerunWith(fixed); }});
    m_layout.add("settings", tr("Settings"), DockLayout::scrolling(settings), Qt::LeftDockWidgetArea, Start::Shown);
    m_guide = new Guide(m_session, m_saved, m_presenter, m_feed, m_layout, exhibits);
    connect(m_guide, &Guide::lessonChanged, &m_tools, &ToolWindows::suggestLesson);
    connect(m_guide, &Guide::labWanted, &m_tools, [this] { m_tools.showLab(); });
    m_layout.add("guide", tr("Guide"), m_guide, Qt::RightDockWidgetArea, Start::ShownAtFirst)->installEventFilter(this);
    m_layout.add("statistics", tr("Statistics"), DockLayout::scrolling(new StatisticsPanel(m_feed, m_saved)),
                 Qt::RightDockWidgetArea, Start::Shown);
    m_layout.add("frame-times", tr("Frame times"), InstrumentPanels::frameTimes(m_feed), Qt::BottomDockWidgetArea,
                 Start::Shown);
    m_timeline = InstrumentPanels::timeline(m_feed);
    m_layout.add("timeline", tr("Timeline"), m_timeline, Qt::BottomDockWidgetArea, Start::Hidden);
    const auto addSideDock = [this](const char* name, const QString& title, QWidget* panel) {
        m_layout.add(name, title, DockLayout::scrolling(panel), Qt::RightDockWidgetArea, Start::Hidden);
    };
    addSideDock("smoothness", tr("Smoothness"), InstrumentPanels::smoothness(m_feed));
    addSideDock("watched", tr("Watched"), InstrumentPanels::watched(game, m_feed));
    addSideDock("load", tr("Stress test"),
                InstrumentPanels::load(game, m_editor, [this](Nanos length) { m_view->addFrameHitch(length); }));
    m_layout.add("latency", tr("Latency"), InstrumentPanels::latency(m_feed), Qt::BottomDockWidgetArea, Start::Hidden);
    m_layout.add("loop", tr("The loop, drawn"), new LoopDrawing(game, m_feed), Qt::BottomDockWidgetArea, Start::Hidden);

    statusBar()->setSizeGripEnabled(false);
    // A step of the guide shows a fault on purpose, so the cure is not offered.
    statusBar()->addWidget(
        InstrumentPanels::verdict(
            game, m_feed, [this] { return m_view->presentation().prompt; }, [this] { return !m_guide->isInStep(); }),
        1);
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
    const QString title = m_session.title().replace("[*]", "[*][*]");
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
    m_session.openFile(event->mimeData()->urls().value(0).toLocalFile());
    event->acceptProposedAction();
}

/// A game must not run on behind a dialog, where it cannot be played.
bool WorkbenchWindow::event(QEvent* event)
{
    if (event->type() == QEvent::WindowBlocked && m_engine.state() == GameEngine::State::Running) {
        m_engine.pause();
        m_isPausedForDialog = true;
    } else if (event->type() == QEvent::WindowUnblocked && std::exchange(m_isPausedForDialog, false)) {
        m_engine.resume();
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
    m_guide->closeItsDocks();
    m_layout.save(m_saved);
    if (lastFolder() != m_saved.text("folder"))
        m_saved.saveText("folder", lastFolder());
    m_tools.closeAll();
    QMainWindow::closeEvent(event);
    Q_EMIT closed();
}

} // namespace tickwork

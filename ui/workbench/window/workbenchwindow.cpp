#include "workbenchwindow.h"

#include "askforfile.h"
#include "filekinds.h"
#include "glyphs.h"
#include "guide.h"
#include "instrumentpanels.h"
#include "language.h"
#include "loopdrawing.h"
#include "menus.h"
#include "parameterfile.h"
#include "progressjob.h"
#include "replayfile.h"
#include "rerun.h"
#include "timeline.h"
#include "wording.h"

#include <tickwork/instruments.h>

#include <QComboBox>
#include <QKeyEvent>
#include <QMimeData>
#include <QStatusBar>
#include <QTimer>
#include <QVBoxLayout>

namespace tickwork {

WorkbenchWindow::WorkbenchWindow(GameEngine& engine, std::vector<GameInfo> games, SavedSettings& saved,
                                 const Options& options)
    : m_engine(engine), m_games(std::move(games)), m_saved(saved),
      m_view(new ViewHost(engine, options.viewKind ? *options.viewKind : saved.view())),
      m_messages(new MessageBar(*m_view)), m_desk(engine, &saved), m_layout(*this, *m_view)
{
    Theme::Kind theme = options.theme.value_or(Theme::Kind::System);
    if (!options.theme)
        saved.read("window/theme", [&](const QString& text) { theme = Theme::named(text); });
    Theme::apply(theme);
    lastFolder() = saved.text("folder");
    setWindowIcon(applicationIcon());
    setAcceptDrops(true);
    setCentralWidget(new QWidget);
    auto* column = new QVBoxLayout(centralWidget());
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_view, 1);
    m_messages->setParent(centralWidget());
    m_view->installEventFilter(this);

    connect(&engine, &GameEngine::warning, m_messages, &MessageBar::add);
    connect(&saved, &SavedSettings::warning, m_messages, &MessageBar::add);
    connect(&m_editor, &SettingEditor::refused, m_messages, &MessageBar::addRefusal);
    connect(&m_desk, &Desk::rerunWanted, this, &WorkbenchWindow::rerunWith, Qt::QueuedConnection);
    connect(&m_editor, &SettingEditor::accepted, m_messages, &MessageBar::withdrawRefusal);
    connect(&m_feed.ports().parameters(), &ParameterStore::edited, this, [this] {
        m_messages->withdrawRefusal();
        if (m_engine.state() == GameEngine::State::Paused)
            confirm(tr("The game is paused, and gets this change with its next tick: F6 steps, and F5 goes on."));
    });
    connect(&engine, &GameEngine::failed, m_messages, &MessageBar::add);
    for (const auto signal : {&GameEngine::failed, &GameEngine::warning}) {
        connect(&engine, signal, m_messages, [this] { m_messages->offerRestart(!m_feed.ports().problem().isEmpty()); });
    }
    // A rewind, too, brings a failed game back.
    connect(&m_feed.ports(), &EnginePorts::runStarted, m_messages, [this] {
        if (m_messages->offersRestart())
            m_messages->dismiss();
    });
    connect(m_messages, &MessageBar::restartRequested, this, &WorkbenchWindow::restart);
    connect(&m_feed.ports(), &EnginePorts::gameChanged, this, &WorkbenchWindow::showTitle);
    connect(&m_feed.ports(), &EnginePorts::runStarted, this, [this] { m_isPausedForDialog = false; });
    connect(&engine, &GameEngine::settled, this, [this] {
        if (!m_engine.isReplaying())
            m_replayName.clear();
        showTitle();
    });
    connect(&engine, &GameEngine::stateChanged, this, &WorkbenchWindow::showTitle);

    addDocks();
    m_menus = new Menus(*this, theme);
    m_desk.stepBack = m_menus->stepBack;
    m_desk.takeOver = m_menus->takeOver;
    QWidget* scrubber = new ScrubberWidget(engine);
    column->addWidget(scrubber);
    m_layout.addChrome(scrubber);
    connect(&engine, &GameEngine::stateChanged, scrubber, [this, scrubber](GameEngine::State state) {
        if (state == GameEngine::State::Running && scrubber->isAncestorOf(focusWidget()))
            m_view->setFocus();
    });
    showTitle();
    m_layout.restore(saved, options.viewSize, options.viewAlone);
    m_view->setFocus();
}

WorkbenchWindow::~WorkbenchWindow()
{
    // The panels use this window's members, which go before its children would.
    for (QDockWidget* dock : m_layout.docks())
        delete dock;
    delete centralWidget();
}

void WorkbenchWindow::addDocks()
{
    using Start = DockLayout::Start;
    m_desk.viewSwitch = makeViewSwitch();
    m_layout.add("settings", tr("Settings"), DockLayout::scrolling(new SettingsWidget(m_engine)),
                 Qt::LeftDockWidgetArea, Start::Shown);
    m_guide = new Guide(*this);
    m_layout.add("guide", tr("Guide"), m_guide, Qt::RightDockWidgetArea, Start::ShownAtFirst)->installEventFilter(this);
    m_layout.add("statistics", tr("Statistics"), DockLayout::scrolling(new StatisticsWidget(m_engine)),
                 Qt::RightDockWidgetArea, Start::Shown);
    m_layout.add("frame-times", tr("Frame times"), new FrameTimesWidget(m_engine), Qt::BottomDockWidgetArea,
                 Start::Shown);
    auto* timeline = new TimelineWidget(m_engine);
    m_timeline = timeline->findChild<Timeline*>();
    m_layout.add("timeline", tr("Timeline"), timeline, Qt::BottomDockWidgetArea, Start::Hidden);
    const auto addSideDock = [this](const char* name, const QString& title, QWidget* panel) {
        m_layout.add(name, title, DockLayout::scrolling(panel), Qt::RightDockWidgetArea, Start::Hidden);
    };
    addSideDock("smoothness", tr("Smoothness"), InstrumentPanels::smoothness(m_feed));
    addSideDock("watched", tr("Watched"), InstrumentPanels::watched(m_feed));
    addSideDock("load", tr("Stress test"), InstrumentPanels::load(m_feed, m_editor));
    addSideDock("latency", tr("Latency"), InstrumentPanels::latency(m_feed));
    m_layout.add("loop", tr("The loop, drawn"), new LoopDrawing(m_feed), Qt::BottomDockWidgetArea, Start::Hidden);

    statusBar()->setSizeGripEnabled(false);
    statusBar()->addWidget(InstrumentPanels::verdict(m_feed), 1);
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

void WorkbenchWindow::showLastHitch()
{
    m_layout.bringForward("timeline");
    m_timeline->selectEarlierHitch();
}

void WorkbenchWindow::showTitle()
{
    QString title = Language::ofGameText(m_engine.game().title);
    if (!m_replayName.isEmpty())
        title = tr("%1: %2").arg(title, m_replayName);
    const bool paused = m_engine.state() == GameEngine::State::Paused;
    setWindowTitle((paused ? tr("%1 (paused) - Tickwork") : tr("%1 - Tickwork")).arg(title));
}

void WorkbenchWindow::noteReplayFile(const QString& path)
{
    // Qt would take [*] in a title for a mark of its own, unless it is doubled.
    m_replayName = Wording::printable(QFileInfo(path).fileName()).replace("[*]", "[*][*]");
    recentFiles().add(path);
    showTitle();
}

void WorkbenchWindow::confirm(const QString& text)
{
    statusBar()->showMessage(Wording::printable(text), 5000);
}

void WorkbenchWindow::prepareGame(const GameInfo& game)
{
    m_messages->dismiss();
    m_engine.setGame(game);
    m_saved.applyParameters(m_engine);
    m_view->setFocus();
}

void WorkbenchWindow::switchGame(const GameInfo& game)
{
    prepareGame(game);
    m_engine.start();
}

void WorkbenchWindow::restart()
{
    m_messages->dismiss();
    m_engine.start();
    m_view->setFocus();
}

void WorkbenchWindow::checkDeterminism()
{
    if (!m_feed.ports().recordings().recording())
        return;
    const auto say = [this](const QString& text) { m_messages->add(text); };
    showProgress(
        *this, tr("Running the game again…"), m_feed.ports().verify(),
        [say](const Verification& result) { say(result.text()); }, say);
}

void WorkbenchWindow::openReplay(const QString& path)
{
    showProgress(
        *this, tr("Reading %1…").arg(path),
        runInBackground([path, games = m_games](const GoOn&) { return ReplayFile::open(path, games); }),
        [this, path](const ReplayFile& replay) {
            m_messages->dismiss();
            if (!replay.note.isEmpty())
                m_messages->add(replay.note + (replay.isDamaged ? tr(" The part before that is open.") : QString()));
            m_feed.ports().play(replay.recording);
            if (replay.endsInCrash) {
                m_engine.seek(replay.recording->length() - 1);
                m_messages->add(tr("This run ends in a crash, so it is paused one tick before. Going on may crash the "
                                   "program again."));
            }
            noteReplayFile(path);
        },
        [this](const QString& message) { m_messages->add(message); });
}

void WorkbenchWindow::rerunWith(const ParameterEvent& fixed)
{
    const std::shared_ptr<Recording> original = m_feed.ports().recordings().recording();
    if (!original || !m_engine.isReplaying() || fixed.index >= original->start().values.size())
        return;
    const auto comeBack = [this, tick = m_engine.tick(), repeat = m_feed.ports().repeat(),
                           wasRunning = m_engine.state() == GameEngine::State::Running](const Rerun& rerun) {
        // The user may have started something else meanwhile.
        if (m_engine.state() != GameEngine::State::Stopped)
            return;
        m_feed.ports().play(rerun.recording);
        m_engine.seek(tick);
        m_feed.ports().setRepeat(repeat);
        if (wasRunning)
            m_engine.resume();
        confirm(rerun.firstDifference
                    ? tr("With this value, the same inputs give another game from tick %1.").arg(*rerun.firstDifference)
                    : tr("With this value, the same inputs give the same scenes."));
    };
    m_engine.stop();
    showProgress(*this, tr("Running the game again…"),
                 runInBackground([original, fixed](const GoOn& goOn) { return Rerun::of(original, {fixed}, goOn); }),
                 comeBack, [this](const QString& message) { m_messages->add(message); });
}

void WorkbenchWindow::openFile(const QString& path)
{
    if (ReplayFile::isReplay(path)) {
        show();
        openReplay(path);
        return;
    }
    if (QFileInfo::exists(path))
        recentFiles().add(path);
    const std::optional<Opener> opener = openerOf(path, m_engine.game(), m_games);
    if (!opener)
        return m_tools.openCaptures({path});
    show();
    if (opener->game == &m_engine.game() && !m_engine.isReplaying() && m_engine.state() != GameEngine::State::Failed) {
        m_messages->dismiss();
        m_engine.loadFile(QString::fromStdString(opener->parameter->name), path);
    } else {
        startWithFile(*opener->game, *opener->parameter, path);
    }
}

/// The present run ends only once the file has proved good.
void WorkbenchWindow::startWithFile(const GameInfo& game, const Parameter& parameter, const QString& path)
{
    using File = std::shared_ptr<const LoadedFile>;
    showProgress(
        *this, tr("Reading %1…").arg(path), loadParameterFileInBackground(parameter, path),
        [this, game, name = QString::fromStdString(parameter.name)](const File& file) {
            prepareGame(game);
            m_feed.ports().parameters().setFile(name, file);
            m_engine.start();
        },
        [this](const QString& message) { m_messages->add(message); });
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
    openFile(event->mimeData()->urls().value(0).toLocalFile());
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
        else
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

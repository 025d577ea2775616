#include "menus.h"

#include "filedialogs.h"

#include "helpdialogs.h"
#include "language.h"
#include "manualwindow.h"
#include "plaintext.h"
#include "scrubber.h"
#include "values.h"
#include "videodialog.h"
#include "workbenchwindow.h"

#include <QActionGroup>
#include <QComboBox>
#include <QDateTime>
#include <QMenuBar>
#include <QToolBar>
#include <QToolButton>

namespace tickwork {

Menus::Menus(WorkbenchWindow& window, Theme::Kind theme)
    : QObject(&window), m_window(window), m_toolBar(window.addToolBar(tr("Toolbar")))
{
    m_toolBar->setObjectName("toolbar");
    m_toolBar->setMovable(false);
    m_toolBar->setIconSize({16, 16});
    m_toolBar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    window.dockLayout().addChrome(m_toolBar);
    window.dockLayout().addChrome(window.menuBar());

    addFileMenu(*window.menuBar()->addMenu(tr("&File")));
    addGameMenu(*window.menuBar()->addMenu(tr("&Game")));
    addLoopMenu(*window.menuBar()->addMenu(tr("&Loop")));
    m_toolBar->addSeparator();

    addViewMenu(*window.menuBar()->addMenu(tr("&View")), theme);
    addLabMenu(*window.menuBar()->addMenu(tr("&Tools")));
    addHelpMenu(*window.menuBar()->addMenu(tr("&Help")));
}

QAction* Menus::add(QMenu& menu, const char* name, const QString& text, const QKeySequence& keys,
                    const std::function<void(bool)>& act)
{
    QAction* action = menu.addAction(text);
    action->setObjectName(name);
    action->setIconText(withoutMnemonic(text));
    action->setShortcut(keys);
    if (!keys.isEmpty())
        action->setToolTip(
            plainToolTip(tr("%1 (%2)").arg(action->iconText(), keys.toString(QKeySequence::NativeText))));
    connect(action, &QAction::triggered, this, act);
    // On the window too, so that the shortcut works while the menu bar is hidden.
    m_window.addAction(action);
    return action;
}

QAction* Menus::addTool(QAction* action, Glyph glyph)
{
    action->setIcon(glyphIcon(glyph));
    m_toolBar->addAction(action);
    return action;
}

void Menus::addMenuTool(QMenu& menu, Glyph glyph)
{
    menu.menuAction()->setIconText(withoutMnemonic(menu.title()));
    QWidget* button = m_toolBar->widgetForAction(addTool(menu.menuAction(), glyph));
    static_cast<QToolButton*>(button)->setPopupMode(QToolButton::InstantPopup);
}

void Menus::addSwitch(QMenu& menu, const char* name, const QString& text, const QKeySequence& keys)
{
    const Setting& setting = SettingTable::named(name);
    QAction* action = add(menu, name, text, keys,
                          [this, &setting](bool on) { m_window.editor().change(setting, Values::onOff(on)); });
    action->setCheckable(true);
    const auto follow = [this, action, &setting] {
        action->setChecked(Values::toggle(setting.write(m_window.engine().settings())));
    };
    connect(&m_window.engine(), &GameEngine::settingsChanged, action, follow);
    follow();
}

void Menus::addFileMenu(QMenu& menu)
{
    const auto addDialog = [&](const char* name, const QString& text, const QKeySequence& keys,
                               void (*show)(WorkbenchWindow&)) {
        return add(menu, name, text, keys, [this, show](bool) { show(m_window); });
    };
    open = addDialog("open", tr("&Open…"), Qt::CTRL | Qt::Key_O, FileDialogs::open);
    addRecentMenu(*menu.addMenu(tr("Open &recent")));
    addLastRunsMenu(*menu.addMenu(tr("&Last runs")));
    addDialog("save-replay", tr("&Save replay…"), Qt::CTRL | Qt::Key_S, FileDialogs::saveReplay);
    menu.addSeparator();
    addDialog("screenshot", tr("Scree&nshot…"), Qt::Key_F12, FileDialogs::saveScreenshot);

    addDialog("export-video", tr("Export &video…"), {}, VideoDialog::show);
    addDialog("export-csv", tr("&Export frames as CSV…"), Qt::CTRL | Qt::Key_E, FileDialogs::exportFrames);
    addDialog("export-json", tr("Export a trace for &Perfetto…"), Qt::CTRL | Qt::SHIFT | Qt::Key_E,
              FileDialogs::exportEvents);
    menu.addSeparator();
    quit = add(menu, "quit", tr("&Quit"), Qt::CTRL | Qt::Key_Q, [this](bool) { m_window.close(); });
}

void Menus::addRecentMenu(QMenu& menu)
{
    menu.setObjectName("recent");
    connect(&menu, &QMenu::aboutToShow, this, [this, &menu] {
        menu.clear();
        for (const QString& path : m_window.recentFiles().paths()) {
            const QString shown = menu.fontMetrics().elidedText(path, Qt::ElideMiddle, 500);
            menu.addAction(plainMenuText(shown), this, [this, path] { m_window.openFile(path); });
        }
        if (menu.isEmpty())
            menu.addAction(tr("No files yet"))->setEnabled(false);
    });
}

void Menus::addLastRunsMenu(QMenu& menu)
{
    menu.setObjectName("last-runs");
    connect(&menu, &QMenu::aboutToShow, this, [this, &menu] {
        menu.clear();
        for (const QFileInfo& file : m_window.feed().ports().recordings().lastRuns()) {
            const QString text = file.fileName().startsWith("crash") ? tr("%1, %2 (crashed)") : tr("%1, %2");
            menu.addAction(plainMenuText(text.arg(file.fileName().section('-', 1, 1),
                                                  file.lastModified().toString("yyyy-MM-dd HH:mm:ss"))),
                           this, [this, path = file.filePath()] { m_window.openFile(path); });
        }
        if (menu.isEmpty())
            menu.addAction(tr("No files yet"))->setEnabled(false);
    });
}

void Menus::addRepeatMenu(QMenu& menu)
{
    GameEngine& engine = m_window.engine();
    EnginePorts& ports = m_window.feed().ports();
    const auto repeat = [this, &ports](Stretch stretch) {
        ports.setRepeat(stretch);
        m_window.confirm(
            ports.repeat()
                ? tr("Playing repeats ticks %1 to %2, until you take over.").arg(stretch.from).arg(stretch.to)
                : tr("There is nothing to repeat. Rewind to where it should start."));
    };
    add(menu, "repeat-from", tr("&From this tick"), Qt::CTRL | Qt::Key_B, [=, &engine, &ports](bool) {
        const Stretch old = ports.repeat().value_or(Stretch{});
        repeat({engine.tick(), old.to > engine.tick() ? old.to : engine.length()});
    });
    add(menu, "repeat-to", tr("&To this tick"), Qt::CTRL | Qt::SHIFT | Qt::Key_B, [=, &engine, &ports](bool) {
        const Stretch old = ports.repeat().value_or(Stretch{});
        repeat({old.from < engine.tick() ? old.from : 0, engine.tick()});
    });
    add(menu, "repeat-off", tr("&Off"), {}, [&ports](bool) { ports.setRepeat(std::nullopt); });
}

void Menus::addGameMenu(QMenu& menu)
{
    auto* group = new QActionGroup(this);
    auto* chooser = new QComboBox;
    chooser->setObjectName("game");
    chooser->setAccessibleName(tr("Game"));
    chooser->setToolTip(tr("The game that the loop runs"));
    for (const GameInfo& game : m_window.games()) {
        const QString id = QString::fromStdString(game.id);
        const QKeySequence keys =
            chooser->count() < 9 ? QKeySequence(Qt::CTRL | Qt::Key(Qt::Key_1 + chooser->count())) : QKeySequence();
        QAction* action = add(menu, ("game-" + game.id).c_str(), plainMenuText(id), keys, [this, &game, id](bool) {
            m_window.switchGame(game);
            m_window.saved().saveGame(id);
        });
        action->setCheckable(true);
        group->addAction(action);
        chooser->addItem(id);
        chooser->setItemData(chooser->count() - 1, plainToolTip(Language::ofGameText(game.description)),
                             Qt::ToolTipRole);
    }
    connect(chooser, &QComboBox::activated, this, [group](int index) { group->actions().at(index)->trigger(); });
    const auto follow = [this, group, chooser] {
        chooser->setCurrentIndex(chooser->findText(QString::fromStdString(m_window.engine().game().id)));
        if (QAction* current = group->actions().value(chooser->currentIndex()))
            current->setChecked(true);
    };
    connect(&m_window.feed().ports(), &EnginePorts::gameChanged, this, follow);
    follow();
    m_toolBar->addWidget(chooser);
}

void Menus::addLoopMenu(QMenu& menu)
{
    using State = GameEngine::State;
    GameEngine& engine = m_window.engine();
    QAction* pause = add(menu, "pause", tr("&Pause"), Qt::Key_F5,
                         [&engine](bool) { engine.state() == State::Paused ? engine.resume() : engine.pause(); });
    pause->setToolTip(tr("Pause, or play on (F5)"));
    QWidget* button = m_toolBar->widgetForAction(addTool(pause, Glyph::Pause));
    // Its neighbours stay where they are when its text changes.
    button->setMinimumWidth(button->sizeHint().width());
    QAction* step =
        addTool(add(menu, "step", tr("&Step"), Qt::Key_F6, [&engine](bool) { engine.step(); }), Glyph::Step);
    addTool(add(menu, "restart", tr("&Restart"), Qt::CTRL | Qt::Key_R, [this](bool) { m_window.restart(); }),
            Glyph::Restart);
    connect(&engine, &GameEngine::stateChanged, this, [pause, step](State state) {
        pause->setText(state == State::Paused ? tr("&Play") : tr("&Pause"));
        pause->setIconText(withoutMnemonic(pause->text()));
        pause->setIcon(glyphIcon(state == State::Paused ? Glyph::Play : Glyph::Pause));
        for (QAction* action : {pause, step})
            action->setEnabled(state != State::Failed);
    });

    menu.addSeparator();
    stepBack = add(menu, "step-back", tr("Step &back"), Qt::SHIFT | Qt::Key_F6,
                   [&engine](bool) { Scrubber::seekBy(engine, -1); });
    stepBack->setIcon(glyphIcon(Glyph::StepBack));
    takeOver = add(menu, "take-over", tr("&Take over"), Qt::CTRL | Qt::Key_T, [this](bool) {
        m_window.presenter().takeOver();
        m_window.messages().dismiss();
        m_window.view().setFocus();
    });
    takeOver->setToolTip(plainToolTip(tr("Play on from this tick yourself. What came after it is dropped, but a file "
                                         "that you opened stays as it is. (Ctrl+T)")));
    takeOver->setEnabled(false);
    connect(&m_window.feed(), &LiveFeed::sampled, takeOver,
            [this, &engine] { takeOver->setEnabled(engine.isReplaying()); });
    addRepeatMenu(*menu.addMenu(tr("R&epeat a stretch")));
    add(menu, "check-determinism", tr("Check &determinism"), Qt::CTRL | Qt::Key_D,
        [this](bool) { m_window.checkDeterminism(); });

    menu.addSeparator();
    addSwitch(menu, "interpolation", tr("&Interpolation"), Qt::Key_F7);
    addSwitch(menu, "prediction", tr("Predi&ction"), Qt::Key_F3);
    addSwitch(menu, "vsync", tr("&Vsync"), Qt::Key_F8);
}

void Menus::addViewMenu(QMenu& menu, Theme::Kind theme)
{
    DockLayout& layout = m_window.dockLayout();
    addSplitMenu(*menu.addMenu(tr("&Split view")));
    addPanelsMenu(*menu.addMenu(tr("&Panels")));
    addThemeMenu(*menu.addMenu(tr("&Theme")), theme);

    LiveFeed& feed = m_window.feed();
    QAction* hold = add(menu, "freeze", tr("&Hold charts"), Qt::Key_F9, [&feed](bool on) { feed.setFrozen(on); });
    hold->setCheckable(true);
    hold->setToolTip(tr("Hold the charts still while the game goes on (F9)"));
    connect(&feed, &LiveFeed::frozenChanged, hold, &QAction::setChecked);
    addTool(hold, Glyph::Hold);

    menu.addSeparator();
    add(menu, "full-screen", tr("&Full screen"), Qt::Key_F11,
        [this, &layout](bool) { layout.setFullScreen(!m_window.isFullScreen()); });
    add(menu, "view-alone", tr("The view &alone"), Qt::Key_F4,
        [&layout](bool) { layout.setViewAlone(!layout.isViewAlone()); });
    add(menu, "focus-view", tr("&Keyboard to the game"), Qt::Key_F2, [this](bool) {
        m_window.activateWindow();
        m_window.view().setFocus();
    });
    add(menu, "reset-camera", tr("Reset &camera"), Qt::CTRL | Qt::Key_0,
        [this](bool) { m_window.view().resetCamera(); });
    add(menu, "reset-layout", tr("Reset &layout"), Qt::CTRL | Qt::SHIFT | Qt::Key_L,
        [&layout](bool) { layout.reset(); });
}

void Menus::addSplitMenu(QMenu& menu)
{
    ViewPresenter& presenter = m_window.presenter();
    const auto addSplit = [&](const char* name, const QString& text, const QKeySequence& keys, ViewPresenter::Split split) {
        QAction* action =
            add(menu, name, text, keys, [&presenter, split](bool on) { presenter.setSplit(on ? split : ViewPresenter::Split::None); });
        action->setCheckable(true);
        connect(&presenter, &ViewPresenter::splitChanged, action,
                [&presenter, action, split] { action->setChecked(presenter.split() == split); });
    };
    addSplit("split-interpolation", tr("Without and with &interpolation"), Qt::SHIFT | Qt::Key_F7,
             ViewPresenter::Split::Interpolation);
    addSplit("split-prediction", tr("Without and with &prediction"), Qt::SHIFT | Qt::Key_F3, ViewPresenter::Split::Prediction);
    addMenuTool(menu, Glyph::Split);
}

void Menus::addPanelsMenu(QMenu& menu)
{
    const DockLayout& layout = m_window.dockLayout();
    int digit = Qt::Key_1;
    for (QDockWidget* dock : layout.docks()) {
        if (dock == &layout.dock("guide"))
            continue;
        // Qt's own action for a dock would close one that lies behind another tab, instead of showing it.
        QAction* toggle = add(menu, qPrintable("show-" + dock->objectName()), dock->windowTitle(),
                              Qt::ALT | Qt::Key(digit++), [dock](bool wanted) {
                                  dock->setVisible(wanted);
                                  dock->raise();
                              });
        toggle->setCheckable(true);
        connect(dock, &QDockWidget::visibilityChanged, toggle, &QAction::setChecked);
    }
    addMenuTool(menu, Glyph::Panels);
}

void Menus::addThemeMenu(QMenu& menu, Theme::Kind theme)
{
    auto* group = new QActionGroup(this);
    for (const auto& [kind, text] : {std::pair(Theme::Kind::System, tr("As the &system")),
                                     {Theme::Kind::Light, tr("&Light")},
                                     {Theme::Kind::Dark, tr("&Dark")}}) {
        QAction* action = add(menu, qPrintable("theme-" + Theme::nameOf(kind)), text, {}, [this, chosen = kind](bool) {
            Theme::apply(chosen);
            m_window.saved().saveText("theme", Theme::nameOf(chosen));
        });
        action->setCheckable(true);
        action->setChecked(kind == theme);
        group->addAction(action);
    }
}

void Menus::addLabMenu(QMenu& menu)
{
    ToolWindows& tools = m_window.tools();
    m_toolBar->addSeparator();
    addTool(add(menu, "analyse", tr("&Findings"), Qt::CTRL | Qt::Key_F, [&tools](bool) { tools.analyseLiveRun(); }),
            Glyph::Findings);
    add(menu, "hitch", tr("Go to the last &hitch"), Qt::CTRL | Qt::Key_H, [this](bool) { m_window.showLastHitch(); });
    addTool(add(menu, "lab", tr("Loop &lab"), Qt::CTRL | Qt::Key_L, [&tools](bool) { tools.showLab(); }), Glyph::Lab);
    add(menu, "measure", tr("&Measure a program…"), {}, [&tools](bool) { tools.measure(); });
}

void Menus::addHelpMenu(QMenu& menu)
{
    addTool(add(menu, "guide", tr("&Guide"), Qt::CTRL | Qt::Key_G,
                [this](bool) { m_window.dockLayout().bringForward("guide"); }),
            Glyph::Guide);
    add(menu, "manual", tr("&Manual"), Qt::SHIFT | Qt::Key_F1, [this](bool) { (new ManualWindow(&m_window))->show(); });
    add(menu, "keys", tr("&Keys"), Qt::Key_F1, [this](bool) { HelpDialogs::showKeys(m_window); });
    add(menu, "about", tr("&About Tickwork"), {}, [this](bool) { HelpDialogs::showAbout(m_window); });
}

} // namespace tickwork

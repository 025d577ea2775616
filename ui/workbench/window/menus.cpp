#include "menus.h"

#include "askforfile.h"
#include "docklayout.h"
#include "exploredialog.h"
#include "filedialogs.h"
#include "helpdialogs.h"
#include "language.h"
#include "manualwindow.h"
#include "measuredialog.h"
#include "plaintext.h"
#include "scrubber.h"
#include "settingeditor.h"
#include "toolwindows.h"
#include "values.h"
#include "viewpresenter.h"

#include <QActionGroup>
#include <QComboBox>
#include <QDateTime>
#include <QMenuBar>
#include <QToolBar>
#include <QToolButton>

namespace tickwork {

Menus::Menus(QMainWindow& window, DockLayout& layout)
    : QObject(&window), m_window(window), m_layout(layout), m_toolBar(window.addToolBar(tr("Toolbar")))
{
    m_toolBar->setObjectName("toolbar");
    m_toolBar->setMovable(false);
    m_toolBar->setIconSize({16, 16});
    m_toolBar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    layout.addChrome(m_toolBar);
    layout.addChrome(window.menuBar());
}

QMenu& Menus::addMenu(const QString& title)
{
    return *m_window.menuBar()->addMenu(title);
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

void Menus::addFileMenu(RunController& run, FileDialogs& dialogs)
{
    QMenu& menu = addMenu(tr("&File"));
    const auto addDialog = [&](const char* name, const QString& text, const QKeySequence& keys,
                               void (FileDialogs::*show)()) {
        return add(menu, name, text, keys, [&dialogs, show](bool) { (dialogs.*show)(); });
    };
    open = addDialog("open", tr("&Open…"), Qt::CTRL | Qt::Key_O, &FileDialogs::open);
    addFileList(*menu.addMenu(tr("Open &recent")), "recent", run, [&run, &menu] {
        FileList files;
        for (const QString& path : run.recentFiles().paths())
            files.emplace_back(path, menu.fontMetrics().elidedText(path, Qt::ElideMiddle, 500));
        return files;
    });
    addFileList(*menu.addMenu(tr("&Last runs")), "last-runs", run, [&run] {
        FileList files;
        for (const auto& [file, ticks] : run.control().recordings().lastRuns()) {
            const QString text =
                file.fileName().startsWith("crash") ? tr("%1, %2, %3 ticks (crashed)") : tr("%1, %2, %3 ticks");
            files.emplace_back(file.filePath(),
                               text.arg(file.fileName().section('-', 1, 1),
                                        file.lastModified().toString("yyyy-MM-dd HH:mm:ss"), QString::number(ticks)));
        }
        return files;
    });
    addDialog("save-replay", tr("&Save replay…"), Qt::CTRL | Qt::Key_S, &FileDialogs::saveReplay);
    menu.addSeparator();
    addDialog("screenshot", tr("Scree&nshot…"), Qt::Key_F12, &FileDialogs::saveScreenshot);
    addDialog("export-video", tr("Export &video…"), {}, &FileDialogs::exportVideo);
    addDialog("export-values", tr("Export &watched values…"), {}, &FileDialogs::exportValues);
    addDialog("export-csv", tr("&Export frames as CSV…"), Qt::CTRL | Qt::Key_E, &FileDialogs::exportFrames);
    addDialog("export-json", tr("Export a trace for &Perfetto…"), Qt::CTRL | Qt::SHIFT | Qt::Key_E,
              &FileDialogs::exportEvents);
    menu.addSeparator();
    quit = add(menu, "quit", tr("&Quit"), Qt::CTRL | Qt::Key_Q, [this](bool) { m_window.close(); });
}

void Menus::addFileList(QMenu& menu, const char* name, RunController& run, const std::function<FileList()>& list)
{
    menu.setObjectName(name);
    connect(&menu, &QMenu::aboutToShow, this, [&menu, &run, list] {
        menu.clear();
        for (const auto& [path, text] : list())
            menu.addAction(plainMenuText(text), &run, [&run, chosen = path] { run.openFile(chosen); });
        if (menu.isEmpty())
            menu.addAction(tr("No files yet"))->setEnabled(false);
    });
}

void Menus::addRepeatMenu(QMenu& menu, RunController& run)
{
    EngineControl& control = run.control();
    const GameEngine& engine = control.engine();
    const auto repeat = [&run, &control](Stretch stretch) {
        control.setRepeat(stretch);
        Q_EMIT run.confirmation(
            control.repeat()
                ? tr("Playing repeats ticks %1 to %2, until you take over.").arg(stretch.from).arg(stretch.to)
                : tr("There is nothing to repeat. Rewind to where it should start."));
    };
    add(menu, "repeat-from", tr("&From this tick"), Qt::CTRL | Qt::Key_B, [=, &engine, &control](bool) {
        const Stretch old = control.repeat().value_or(Stretch{});
        repeat({engine.tick(), old.to > engine.tick() ? old.to : engine.length()});
    });
    add(menu, "repeat-to", tr("&To this tick"), Qt::CTRL | Qt::SHIFT | Qt::Key_B, [=, &engine, &control](bool) {
        const Stretch old = control.repeat().value_or(Stretch{});
        repeat({old.from < engine.tick() ? old.from : 0, engine.tick()});
    });
    add(menu, "repeat-off", tr("&Off"), {}, [&control](bool) { control.setRepeat(std::nullopt); });
}

void Menus::addGameMenu(RunController& run, SavedSettings& saved)
{
    QMenu& menu = addMenu(tr("&Game"));
    auto* group = new QActionGroup(this);
    auto* chooser = new QComboBox;
    chooser->setObjectName("game");
    chooser->setAccessibleName(tr("Game"));
    chooser->setToolTip(tr("The game that the loop runs"));
    for (const GameInfo& each : run.games()) {
        const QString id = QString::fromStdString(each.id);
        const QKeySequence keys =
            chooser->count() < 9 ? QKeySequence(Qt::CTRL | Qt::Key(Qt::Key_1 + chooser->count())) : QKeySequence();
        const QString title = each.title.empty() ? id : Language::ofGameText(each.title);
        QAction* action =
            add(menu, ("game-" + each.id).c_str(), plainMenuText(title), keys, [&run, &saved, &each, id](bool) {
                run.switchGame(each);
                saved.saveGame(id);
            });
        action->setCheckable(true);
        group->addAction(action);
        chooser->addItem(title, id);
        chooser->setItemData(chooser->count() - 1, plainToolTip(Language::ofGameText(each.description)),
                             Qt::ToolTipRole);
    }
    connect(chooser, &QComboBox::activated, this, [group](int index) { group->actions().at(index)->trigger(); });
    const auto follow = [&run, group, chooser] {
        chooser->setCurrentIndex(chooser->findData(QString::fromStdString(run.engine().game().id)));
        if (QAction* current = group->actions().value(chooser->currentIndex()))
            current->setChecked(true);
    };
    connect(&run.control(), &EngineControl::gameChanged, this, follow);
    follow();
    m_toolBar->addWidget(chooser);
}

void Menus::addLoopMenu(RunController& run, SettingEditor& editor)
{
    QMenu& menu = addMenu(tr("&Loop"));
    using State = GameEngine::State;
    EngineControl& control = run.control();
    const GameEngine& engine = control.engine();
    QAction* pause = add(menu, "pause", tr("&Pause"), Qt::Key_F5, [&engine, &control](bool) {
        engine.state() == State::Paused ? control.resume() : control.pause();
    });
    pause->setToolTip(tr("Pause, or play on (F5)"));
    QWidget* button = m_toolBar->widgetForAction(addTool(pause, Glyph::Pause));
    // Its neighbours stay where they are when its text changes.
    button->setMinimumWidth(button->sizeHint().width());
    QAction* step =
        addTool(add(menu, "step", tr("&Step"), Qt::Key_F6, [&control](bool) { control.step(); }), Glyph::Step);
    addTool(add(menu, "restart", tr("&Restart"), Qt::CTRL | Qt::Key_R, [&run](bool) { run.restart(); }),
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
                   [&control](bool) { Scrubber::seekBy(control, -1); });
    stepBack->setIcon(glyphIcon(Glyph::StepBack));
    takeOver = add(menu, "take-over", tr("&Take over"), Qt::CTRL | Qt::Key_T, [&run](bool) {
        Q_EMIT run.startedAfresh();
        run.takeOver();
    });
    takeOver->setToolTip(plainToolTip(tr("Play on from this tick yourself. The longer run is kept under File > Last "
                                         "runs, or in the file that you opened. (Ctrl+T)")));
    takeOver->setEnabled(false);
    const auto followReplay = [this, &engine] { takeOver->setEnabled(engine.isReplaying()); };
    connect(&control, &EngineControl::loopChanged, takeOver, followReplay);
    connect(&engine, &GameEngine::statsUpdated, takeOver, followReplay);
    addRepeatMenu(*menu.addMenu(tr("R&epeat a stretch")), run);
    add(menu, "check-determinism", tr("Check &determinism"), Qt::CTRL | Qt::Key_D,
        [&run](bool) { run.checkDeterminism(); });

    menu.addSeparator();
    const auto addSwitch = [&](const char* name, const QString& text, const QKeySequence& keys) {
        const Setting& setting = SettingTable::named(name);
        QAction* action =
            add(menu, name, text, keys, [&editor, &setting](bool on) { editor.change(setting, Values::onOff(on)); });
        action->setCheckable(true);
        const auto follow = [action, &engine, &setting] {
            action->setChecked(Values::toggle(setting.write(engine.settings())));
        };
        connect(&editor, &SettingEditor::outdated, action, follow);
        follow();
    };
    addSwitch("interpolation", tr("&Interpolation"), Qt::Key_F7);
    addSwitch("prediction", tr("Predi&ction"), Qt::Key_F3);
    addSwitch("vsync", tr("&Vsync"), Qt::Key_F8);
    m_toolBar->addSeparator();
}

void Menus::addViewMenu(ViewHost& view, ViewPresenter& presenter, LiveFeed& feed, SavedSettings& saved, ThemeKind theme)
{
    QMenu& menu = addMenu(tr("&View"));
    addSplitMenu(*menu.addMenu(tr("&Split view")), presenter);
    addDocksMenu(*menu.addMenu(tr("&Docks")));
    addThemeMenu(*menu.addMenu(tr("&Theme")), saved, theme);
    addLanguageMenu(*menu.addMenu(tr("Lan&guage")), saved);

    QAction* hold = add(menu, "freeze", tr("&Hold charts"), Qt::Key_F9, [&feed](bool on) { feed.setFrozen(on); });
    hold->setCheckable(true);
    connect(&feed, &LiveFeed::frozenChanged, hold, &QAction::setChecked);
    add(menu, "show-rates", tr("&UPS and FPS in the view"), Qt::SHIFT | Qt::Key_F11, [&presenter](bool on) {
        presenter.setShowsRates(on);
    })->setCheckable(true);

    menu.addSeparator();
    add(menu, "full-screen", tr("&Full screen"), Qt::Key_F11,
        [this](bool) { m_layout.setFullScreen(!m_window.isFullScreen()); });
    add(menu, "view-alone", tr("The view &alone"), Qt::Key_F4,
        [this](bool) { m_layout.setViewAlone(!m_layout.isViewAlone()); });
    add(menu, "focus-view", tr("&Keyboard to the game"), Qt::Key_F2, [this, &view](bool) {
        m_window.activateWindow();
        view.setFocus();
    });
    add(menu, "reset-camera", tr("Reset &camera"), Qt::CTRL | Qt::Key_0, [&view](bool) { view.resetCamera(); });
    add(menu, "reset-layout", tr("Reset &layout"), Qt::CTRL | Qt::SHIFT | Qt::Key_L,
        [this](bool) { m_layout.reset(); });
}

void Menus::addSplitMenu(QMenu& menu, ViewPresenter& presenter)
{
    const auto addSplit = [&](const char* name, const QString& text, const QKeySequence& keys, Split split) {
        QAction* action =
            add(menu, name, text, keys, [&presenter, split](bool on) { presenter.setSplit(on ? split : Split::None); });
        action->setCheckable(true);
        connect(&presenter, &ViewPresenter::splitChanged, action,
                [&presenter, action, split] { action->setChecked(presenter.split() == split); });
    };
    addSplit("split-interpolation", tr("Without and with &interpolation"), Qt::SHIFT | Qt::Key_F7,
             Split::Interpolation);
    addSplit("split-prediction", tr("Without and with &prediction"), Qt::SHIFT | Qt::Key_F3, Split::Prediction);
    addMenuTool(menu, Glyph::Split);
}

void Menus::addDocksMenu(QMenu& menu)
{
    int digit = Qt::Key_1;
    for (QDockWidget* dock : m_layout.docks()) {
        if (dock == &m_layout.dock("guide"))
            continue;
        // Qt's own action for a dock would close one that lies behind another tab, instead of showing it.
        QAction* toggle = add(menu, qPrintable("show-" + dock->objectName()), dock->windowTitle(),
                              Qt::ALT | Qt::Key(digit++), [dock](bool wanted) {
                                  dock->setVisible(wanted);
                                  dock->raise();
                              });
        toggle->setCheckable(true);
        // macOS would take "Settings" for the program's preferences, and move it to another menu.
        toggle->setMenuRole(QAction::NoRole);
        connect(dock, &QDockWidget::visibilityChanged, toggle, &QAction::setChecked);
    }
    addMenuTool(menu, Glyph::Docks);
}

void Menus::addThemeMenu(QMenu& menu, SavedSettings& saved, ThemeKind theme)
{
    auto* group = new QActionGroup(this);
    for (const auto& [kind, text] : {std::pair(ThemeKind::System, tr("As the &system")),
                                     {ThemeKind::Light, tr("&Light")},
                                     {ThemeKind::Dark, tr("&Dark")}}) {
        QAction* action = add(menu, qPrintable("theme-" + nameOf(kind)), text, {}, [&saved, chosen = kind](bool) {
            Theme::apply(chosen);
            saved.saveText("theme", nameOf(chosen));
        });
        action->setCheckable(true);
        action->setChecked(kind == theme);
        group->addAction(action);
    }
}

void Menus::addLanguageMenu(QMenu& menu, SavedSettings& saved)
{
    // With --defaults, nothing is saved for the next start.
    menu.setEnabled(saved.hasFile());
    // These are not translated, since whoever chooses a language may not read the present one.
    const std::map<QString, QString> notes{{"en", "Start the program again to see it in English."},
                                           {"ja", "プログラムを起動し直すと、日本語になります。"}};
    auto* group = new QActionGroup(this);
    for (const auto& [code, text] :
         {std::pair<QString, QString>("system", tr("As the &system")), {"en", "&English"}, {"ja", "日本語(&J)"}}) {
        QAction* action =
            add(menu, qPrintable("language-" + code), text, {}, [this, &saved, notes, chosen = code](bool) {
                saved.saveText("language", chosen);
                if (const QString next = Language::orOfSystem(chosen); next != Language::installed())
                    Q_EMIT message(notes.at(next));
            });
        action->setCheckable(true);
        group->addAction(action);
        action->setChecked(code == "system" || code.compare(saved.text("language"), Qt::CaseInsensitive) == 0);
    }
}

void Menus::addToolsMenu(RunController& run, ToolWindows& tools, const LiveFeed& feed,
                         const std::function<void()>& showHitch)
{
    QMenu& menu = addMenu(tr("&Tools"));
    m_toolBar->addSeparator();
    addTool(add(menu, "open-log", tr("&Open a log"), {},
                [this, &tools](bool) { tools.openLogs(askToOpenSeveral(m_window, tr("Open frame-time logs"))); }),
            Glyph::Log)
        ->setToolTip(plainToolTip(
            tr("Finds the stutter in any game, from a log by PresentMon, CapFrameX, MangoHud or others.")));
    addTool(
        add(menu, "analyse", tr("&Findings"), Qt::CTRL | Qt::Key_F,
            [&tools, &feed](bool) { tools.analyse(feed.trace(), QString::fromStdString(feed.engine().game().id)); }),
        Glyph::Findings);
    add(menu, "hitch", tr("Go to the last &hitch"), Qt::CTRL | Qt::Key_H, [showHitch](bool) { showHitch(); });
    addTool(add(menu, "lab", tr("Loop &lab"), Qt::CTRL | Qt::Key_L, [&tools](bool) { tools.showLab(); }), Glyph::Lab);
    add(menu, "explore", tr("Find a &bug…"), {}, [this, &run](bool) { ExploreDialog::ask(m_window, run); });
    add(menu, "measure", tr("&Measure a program…"), {}, [this, &run](bool) {
        // The dialog also pauses our own game, which would disturb the one that is measured.
        auto* dialog = new MeasureDialog(&m_window);
        connect(dialog, &MeasureDialog::measured, &run, &RunController::openFile);
        dialog->open();
    });
}

void Menus::addHelpMenu(const ViewHost& view, const LiveFeed& feed)
{
    QMenu& menu = addMenu(tr("&Help"));
    addTool(add(menu, "guide", tr("&Guide"), Qt::CTRL | Qt::Key_G,
                [this](bool) {
                    m_layout.bringForward("guide");
                    m_layout.dock("guide").activateWindow();
                    m_layout.dock("guide").widget()->setFocus(Qt::ShortcutFocusReason);
                }),
            Glyph::Guide);
    add(menu, "manual", tr("&Manual"), Qt::SHIFT | Qt::Key_F1, [this](bool) { (new ManualWindow(&m_window))->show(); });
    add(menu, "keys", tr("&Keys"), Qt::Key_F1, [this](bool) { HelpDialogs::showKeys(m_window); });
    add(menu, "about", tr("&About Tickwork"), {}, [this, &view, &feed](bool) {
        HelpDialogs::showAbout(
            m_window, HelpDialogs::displayReport(view, view.kind(), feed.engine().settings(), feed.meter().vsync()));
    });
}

} // namespace tickwork

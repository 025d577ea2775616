#pragma once

#include "glyphs.h"
#include "theme.h"

#include <QObject>

#include <functional>

class QAction;
class QKeySequence;
class QMainWindow;
class QMenu;
class QToolBar;

namespace tickwork {

class DockLayout;
class FileDialogs;
class LiveFeed;
class SavedSettings;
class RunController;
class SettingEditor;
class ToolWindows;
class ViewHost;
class ViewPresenter;

/// Builds a window's menus, toolbar and shortcuts. Each menu is given what its actions use. Each action has an object
/// name, for tests.
class Menus : public QObject {
    Q_OBJECT

public:
    Menus(QMainWindow& window, DockLayout& layout);

    /// In the order of the menu bar.
    void addFileMenu(RunController& run, FileDialogs& dialogs);
    void addGameMenu(RunController& run, SavedSettings& saved);
    void addLoopMenu(RunController& run, SettingEditor& editor);
    void addViewMenu(ViewHost& view, ViewPresenter& presenter, LiveFeed& feed, SavedSettings& saved, ThemeKind theme);
    void addToolsMenu(RunController& run, ToolWindows& tools, const LiveFeed& feed,
                      const std::function<void()>& showHitch);
    void addHelpMenu(const ViewHost& view, const LiveFeed& feed);

    /// The actions that also appear outside the menus.
    QAction* open = nullptr;
    QAction* quit = nullptr;
    QAction* stepBack = nullptr;
    QAction* takeOver = nullptr;

Q_SIGNALS:
    void message(const QString& text);

private:
    QMenu& addMenu(const QString& title);
    QAction* add(QMenu& menu, const char* name, const QString& text, const QKeySequence& keys,
                 const std::function<void(bool)>& act);
    QAction* addTool(QAction* action, Glyph glyph);
    void addMenuTool(QMenu& menu, Glyph glyph);
    /// A menu of paths, each with its text, that is filled whenever it opens.
    using FileList = std::vector<std::pair<QString, QString>>;
    void addFileList(QMenu& menu, const char* name, RunController& run, const std::function<FileList()>& list);
    void addRepeatMenu(QMenu& menu, RunController& run);
    void addSplitMenu(QMenu& menu, ViewPresenter& presenter);
    void addDocksMenu(QMenu& menu);
    void addLanguageMenu(QMenu& menu, SavedSettings& saved);
    void addThemeMenu(QMenu& menu, SavedSettings& saved, ThemeKind theme);

    QMainWindow& m_window;
    DockLayout& m_layout;
    QToolBar* m_toolBar;
};

} // namespace tickwork

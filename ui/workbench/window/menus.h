#pragma once

#include "glyphs.h"
#include "theme.h"

#include <QObject>

#include <functional>

class QAction;
class QKeySequence;
class QMenu;
class QToolBar;

namespace tickwork {

class WorkbenchWindow;

/// The window's menus, toolbar and shortcuts. Each action has an object name, for tests.
class Menus : public QObject {
    Q_OBJECT

public:
    Menus(WorkbenchWindow& window, Theme::Kind theme);

    /// The actions that also appear outside the menus.
    QAction* open = nullptr;
    QAction* quit = nullptr;
    QAction* stepBack = nullptr;
    QAction* takeOver = nullptr;

private:
    QAction* add(QMenu& menu, const char* name, const QString& text, const QKeySequence& keys,
                 const std::function<void(bool)>& act);
    QAction* addTool(QAction* action, Glyph glyph);
    void addMenuTool(QMenu& menu, Glyph glyph);
    void addSwitch(QMenu& menu, const char* name, const QString& text, const QKeySequence& keys);
    void addFileMenu(QMenu& menu);
    void addGameMenu(QMenu& menu);
    void addLoopMenu(QMenu& menu);
    void addRecentMenu(QMenu& menu);
    void addLastRunsMenu(QMenu& menu);
    void addRepeatMenu(QMenu& menu);
    void addViewMenu(QMenu& menu, Theme::Kind theme);
    void addSplitMenu(QMenu& menu);
    void addPanelsMenu(QMenu& menu);
    void addThemeMenu(QMenu& menu, Theme::Kind theme);
    void addLabMenu(QMenu& menu);
    void addHelpMenu(QMenu& menu);

    WorkbenchWindow& m_window;
    QToolBar* m_toolBar;
};

} // namespace tickwork

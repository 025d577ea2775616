#pragma once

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
    explicit Menus(WorkbenchWindow& window);

    /// The actions that also appear outside the menus.
    QAction* open = nullptr;
    QAction* quit = nullptr;
    QAction* stepBack = nullptr;
    QAction* takeOver = nullptr;

private:
    QAction* add(QMenu& menu, const char* name, const QString& text, const QKeySequence& keys,
                 const std::function<void(bool)>& act);
    void addIconToToolBar(QAction* action);
    void addSwitch(QMenu& menu, const char* name, const QString& text, const QKeySequence& keys);
    void addFileMenu(QMenu& menu);
    void addGameMenu(QMenu& menu);
    void addLoopMenu(QMenu& menu);
    void addViewMenu(QMenu& menu);
    void addLabMenu(QMenu& menu);
    void addHelpMenu(QMenu& menu);

    WorkbenchWindow& m_window;
    QToolBar* m_toolBar;
};

} // namespace tickwork

#pragma once

#include "desk.h"
#include "docklayout.h"
#include "focuskeeper.h"
#include "toolwindows.h"
#include "messagebar.h"
#include "recentfiles.h"
#include "viewpresenter.h"
#include "theme.h"
#include "viewhost.h"

namespace tickwork {

class Guide;
class Menus;
class Timeline;

/// The view with its docks. It shows an engine that its caller owns and starts.
class WorkbenchWindow : public QMainWindow {
    Q_OBJECT

public:
    struct Options {
        std::optional<QSize> viewSize{};
        bool viewAlone = false;
        /// These two are the saved ones, if empty.
        std::optional<ViewKind> viewKind{};
        std::optional<Theme::Kind> theme{};
    };

    WorkbenchWindow(GameEngine& engine, std::vector<GameInfo> games, SavedSettings& saved, const Options& options);
    ~WorkbenchWindow() override;

    GameEngine& engine() const { return m_engine; }
    ViewHost& view() const { return *m_view; }
    LiveFeed& feed() { return m_feed; }
    SettingEditor& editor() { return m_editor; }
    SavedSettings& saved() const { return m_saved; }
    RecentFiles recentFiles() const { return RecentFiles(m_saved); }
    ViewPresenter& presenter() { return m_presenter; }
    DockLayout& dockLayout() { return m_layout; }
    ToolWindows& tools() { return m_tools; }
    const Menus& menus() const { return *m_menus; }
    MessageBar& messages() const { return *m_messages; }
    const std::vector<GameInfo>& games() const { return m_games; }

    /// Says for a moment, in the status bar, that something was done.
    void confirm(const QString& text);
    void switchGame(const GameInfo& game);
    void restart();
    void showLastHitch();
    /// Runs the present recording again, and says whether it gave the same scenes.
    void checkDeterminism();
    /// Hands a file to whatever opens its kind. Trouble becomes a message.
    void openFile(const QString& path);
    /// The title then names this file, for as long as the present run is a replay.
    void noteReplayFile(const QString& path);

Q_SIGNALS:
    void closed();

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    bool focusNextPrevChild(bool next) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void addDocks();
    QWidget* makeViewSwitch();
    void showTitle();
    void prepareGame(const GameInfo& game);
    void startWithFile(const GameInfo& game, const Parameter& parameter, const QString& path);
    void openReplay(const QString& path);
    /// Runs the recording's inputs again with another value, and comes back to the same tick.
    void rerunWith(const ParameterEvent& fixed);

    GameEngine& m_engine;
    std::vector<GameInfo> m_games;
    SavedSettings& m_saved;
    ViewHost* m_view;
    MessageBar* m_messages;
    Desk m_desk;
    LiveFeed& m_feed = m_desk.feed();
    SettingEditor& m_editor = m_desk.editor();
    DockLayout m_layout;
    ViewPresenter m_presenter{m_feed, *m_view};
    FocusKeeper m_focusKeeper{*this, *m_view};
    ToolWindows m_tools{*this};
    Menus* m_menus = nullptr;
    Guide* m_guide = nullptr;
    Timeline* m_timeline = nullptr;
    bool m_escapeDown = false;
    bool m_isPausedForDialog = false;
    QString m_replayName;
};

} // namespace tickwork

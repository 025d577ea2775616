#pragma once

#include "docklayout.h"
#include "filedialogs.h"
#include "focuskeeper.h"
#include "messagebar.h"
#include "settingeditor.h"
#include "theme.h"
#include "toolwindows.h"
#include "viewpresenter.h"

namespace tickwork {

class Exhibits;
class Guide;
class Timeline;

/// The view with its docks. It shows an engine that its caller owns and starts. It only puts its parts together: none
/// of them knows this class.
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

    WorkbenchWindow(GameEngine& engine, const Ports& ports, std::vector<GameInfo> games, SavedSettings& saved,
                    const Options& options);
    ~WorkbenchWindow() override;

    /// For the command line, and for tests.
    Session& session() { return m_session; }
    ViewHost& view() const { return *m_view; }
    SettingEditor& editor() { return m_editor; }
    ViewPresenter& presenter() { return m_presenter; }
    DockLayout& dockLayout() { return m_layout; }
    ToolWindows& tools() { return m_tools; }
    MessageBar& messages() const { return *m_messages; }

    /// Lets tool windows that were opened before this one reach its game.
    void serve(const ToolWindows& tools);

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
    void connectMessages(const GamePort& game);
    void addDocks(GamePort& game, Exhibits& exhibits);
    void addMenusAndScrubber(const Ports& ports, Theme::Kind theme);
    QWidget* makeViewSwitch();
    void showTitle();

    GameEngine& m_engine;
    SavedSettings& m_saved;
    Session m_session;
    ViewHost* m_view;
    MessageBar* m_messages;
    LiveFeed m_feed;
    SettingEditor m_editor;
    DockLayout m_layout{*this, *m_view};
    ViewPresenter m_presenter{m_engine, m_feed, *m_view};
    FileDialogs m_fileDialogs;
    FocusKeeper m_focusKeeper{*this, *m_view};
    ToolWindows m_tools{this};
    Guide* m_guide = nullptr;
    Timeline* m_timeline = nullptr;
    /// As in the book, where the window is the game alone.
    bool m_escapeCloses;
    bool m_escapeDown = false;
    bool m_isPausedForDialog = false;
};

} // namespace tickwork

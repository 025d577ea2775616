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
class WatchedPanel;

/// The view with its docks. It is a front end to a RunController, which its caller owns. It only puts its parts
/// together: none of them knows this class.
class WorkbenchWindow : public QMainWindow {
    Q_OBJECT

public:
    struct Options {
        std::optional<QSize> viewSize{};
        bool viewAlone = false;
        /// These two are the saved ones, if empty.
        std::optional<ViewKind> viewKind{};
        std::optional<ThemeKind> theme{};
    };

    WorkbenchWindow(RunController& run, SavedSettings& saved, const Options& options);
    ~WorkbenchWindow() override;

    /// For the command line, and for tests.
    ViewHost& view() const { return *m_view; }
    SettingEditor& editor() { return m_editor; }
    ViewPresenter& presenter() { return m_presenter; }
    DockLayout& dockLayout() { return m_layout; }
    ToolWindows& tools() { return m_tools; }
    MessageBar& messages() const { return *m_messages; }

    /// The kind of view and the places of the docks, for the next build under `--watch`.
    QJsonObject arrangement() const;
    void arrange(const QJsonObject& arrangement);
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
    void connectMessages();
    void addDocks(Exhibits& exhibits);
    void addMenusAndScrubber(ThemeKind theme);
    QWidget* makeViewSwitch();
    void showTitle();
    void tryScenario(const Scenario& scenario);

    RunController& m_run;
    EngineControl& m_control = m_run.control();
    const GameEngine& m_engine = m_control.engine();
    SavedSettings& m_saved;
    ViewHost* m_view;
    MessageBar* m_messages;
    LiveFeed m_feed{m_control};
    SettingEditor m_editor{m_control, m_saved};
    DockLayout m_layout{*this, *m_view};
    ViewPresenter m_presenter{m_run, m_feed, *m_view};
    FileDialogs m_fileDialogs{m_run, m_feed, *m_view, m_presenter};
    FocusKeeper m_focusKeeper{*this, *m_view};
    ToolWindows m_tools{this};
    Guide* m_guide = nullptr;
    Timeline* m_timeline = nullptr;
    WatchedPanel* m_watched = nullptr;
    /// As in the book, where the window is the game alone.
    bool m_escapeCloses;
    bool m_escapeDown = false;
    bool m_isPausedForDialog = false;
};

} // namespace tickwork

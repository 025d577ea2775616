#pragma once

#include "savedsettings.h"

#include <QDockWidget>
#include <QMainWindow>

namespace tickwork {

/// Where a window's docks are: the default arrangement, the saved one, and the view alone in full screen.
class DockLayout {
    Q_DECLARE_TR_FUNCTIONS(DockLayout)

public:
    DockLayout(QMainWindow& window, QWidget& view);

    /// A dock that is shown at first is so only while no layout has been saved. One that is shown apart lies below the
    /// tabs of its area, so that none of them covers it.
    enum class Start { Shown, Hidden, ShownAtFirst, ShownApart };
    /// Docks in one area become tabs. `name` goes into saved layouts, so it never changes.
    QDockWidget* add(const QString& name, const QString& title, QWidget* panel, Qt::DockWidgetArea area, Start start);
    const std::vector<QDockWidget*>& docks() const { return m_docks; }
    QDockWidget& dock(const QString& name) const;
    void bringForward(const QString& name) const;
    /// Hides the charts under the view for a while, to make room. A layout that is saved meanwhile still has them.
    void setChartsAside(bool aside);
    void setHeight(const QString& name, int height) const
    {
        m_window.resizeDocks({&dock(name)}, {height}, Qt::Vertical);
    }
    static QWidget* scrolling(QWidget* panel);
    /// Other parts of the window that go when the view is alone.
    void addChrome(QWidget* widget) { m_chrome.push_back(widget); }

    /// Call it once, after the last `add`. A missing or unusable saved layout gives the default one.
    void restore(SavedSettings& saved, std::optional<QSize> viewSize, bool viewAlone);
    /// Call it once the window is on screen. A floating dock that came before it would stay behind it.
    void showFloatingDocks();
    void save(SavedSettings& saved) const;
    void reset();
    /// All of it, for another process of the same program.
    QJsonObject arrangement() const;
    void arrange(const QJsonObject& arrangement);

    void setFullScreen(bool fullScreen);
    bool isViewAlone() const { return m_stateWithDocks.has_value(); }
    void setViewAlone(bool alone);

private:
    QByteArray state() const;
    void fitView(QSize size);
    void fitToScreen();

    QMainWindow& m_window;
    QWidget& m_view;
    std::vector<QDockWidget*> m_docks;
    std::vector<QDockWidget*> m_waitingToFloat;
    QDockWidget* m_shownAtFirst = nullptr;
    QDockWidget* m_apart = nullptr;
    std::vector<QDockWidget*> m_charts;
    std::vector<QDockWidget*> m_setAside;
    std::vector<QWidget*> m_chrome;
    std::vector<QWidget*> m_hiddenChrome;
    QByteArray m_defaultState;
    std::optional<QByteArray> m_stateWithDocks;
    bool m_aloneBeforeFullScreen = false;
    QByteArray m_geometryBeforeFullScreen;
    /// An option chose the layout, which then lasts for this run only.
    bool m_overridden = false;
};

} // namespace tickwork

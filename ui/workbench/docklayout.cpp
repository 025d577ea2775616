#include "docklayout.h"

#include <QGuiApplication>
#include <QLayout>
#include <QScreen>
#include <QScrollArea>
#include <QScrollBar>

namespace tickwork {

namespace {

constexpr int layoutVersion = 1;

/// Wide enough for its panel and a scroll bar, and as short as the window needs.
class PanelScroller : public QScrollArea {
public:
    QSize sizeHint() const override
    {
        const int width = widget()->minimumSizeHint().expandedTo({fontMetrics().averageCharWidth() * 38, 0}).width();
        return {width + verticalScrollBar()->sizeHint().width(), 100};
    }
};

} // namespace

DockLayout::DockLayout(QMainWindow& window, QWidget& view) : m_window(window), m_view(view)
{
    window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    // Each step of an animation would resize the view's framebuffer.
    window.setAnimated(false);
}

QWidget* DockLayout::scrolling(QWidget* panel)
{
    auto* scroller = new PanelScroller;
    scroller->setWidget(panel);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    return scroller;
}

QDockWidget* DockLayout::add(const QString& name, const QString& title, QWidget* panel, Qt::DockWidgetArea area,
                             Start start)
{
    auto* dock = new QDockWidget(title, &m_window);
    dock->setObjectName(name + "-dock");
    dock->setWidget(panel);
    const auto neighbour = std::find_if(m_docks.rbegin(), m_docks.rend(),
                                        [&](QDockWidget* other) { return m_window.dockWidgetArea(other) == area; });
    m_window.addDockWidget(area, dock);
    if (neighbour != m_docks.rend())
        m_window.tabifyDockWidget(*neighbour, dock);
    if (start == Start::Hidden)
        dock->hide();
    m_docks.push_back(dock);
    return dock;
}

void DockLayout::fitView(QSize size)
{
    // Docks take some of each change, so it takes a few rounds.
    for (int round = 0; round < 4; ++round) {
        m_window.layout()->invalidate();
        m_window.layout()->activate();
        m_window.centralWidget()->layout()->invalidate();
        m_window.centralWidget()->layout()->activate();
        m_window.resize(m_window.size() + size - m_view.size());
    }
}

void DockLayout::restore(const SavedSettings& saved, std::optional<QSize> viewSize, bool viewAlone)
{
    m_overridden = viewSize || viewAlone;
    m_window.resize(m_window.sizeHint());
    fitView(m_view.sizeHint());
    m_defaultState = m_window.saveState(layoutVersion);

    const bool restored = m_window.restoreState(saved.blob("layout"), layoutVersion) && !m_overridden &&
                          m_window.restoreGeometry(saved.blob("geometry"));
    m_window.setWindowState(m_window.windowState() & ~Qt::WindowFullScreen);
    for (QDockWidget* dock : m_docks) {
        if (dock->isFloating() && !QGuiApplication::screenAt(dock->geometry().center()))
            dock->setFloating(false);
    }
    setViewAlone(viewAlone);
    for (QDockWidget* dock : m_docks) {
        if (dock->isFloating() && !dock->isHidden())
            m_waitingToFloat.emplace_back(dock)->hide();
    }
    if (!restored)
        fitView(viewSize.value_or(m_view.sizeHint()));
}

void DockLayout::showFloatingDocks()
{
    for (QDockWidget* dock : std::exchange(m_waitingToFloat, {})) {
        dock->setAttribute(Qt::WA_ShowWithoutActivating);
        dock->show();
    }
}

void DockLayout::save(SavedSettings& saved) const
{
    if (m_overridden)
        return;
    saved.saveBlob("layout", m_stateWithDocks.value_or(m_window.saveState(layoutVersion)));
    saved.saveBlob("geometry", m_window.saveGeometry());
}

void DockLayout::reset()
{
    setFullScreen(false);
    setViewAlone(false);
    m_window.restoreState(m_defaultState, layoutVersion);
    if (!m_window.isMaximized())
        fitView(m_view.sizeHint());
}

void DockLayout::setViewAlone(bool alone)
{
    if (alone == isViewAlone())
        return;
    if (alone) {
        m_stateWithDocks = m_window.saveState(layoutVersion);
        for (QDockWidget* dock : m_docks)
            dock->hide();
    }
    for (QWidget* widget : m_chrome)
        widget->setVisible(!alone);
    if (const auto state = alone ? std::nullopt : std::exchange(m_stateWithDocks, std::nullopt))
        m_window.restoreState(*state, layoutVersion);
    m_view.setFocus();
}

void DockLayout::setFullScreen(bool fullScreen)
{
    if (fullScreen == m_window.isFullScreen())
        return;
    if (fullScreen)
        m_aloneBeforeFullScreen = isViewAlone();
    setViewAlone(fullScreen || m_aloneBeforeFullScreen);
    m_window.setWindowState(m_window.windowState().setFlag(Qt::WindowFullScreen, fullScreen));
}

} // namespace tickwork

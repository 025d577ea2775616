#include "docklayout.h"

#include "layoutcheck.h"
#include "sizes.h"
#include "usererror.h"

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
        const int width = std::max(widget()->minimumSizeHint().width(), digitsWide(*this, 30));
        return {std::min(width + verticalScrollBar()->sizeHint().width(), roomOnScreen(*this).width() * 3 / 10), 100};
    }

    /// Qt does not give a dock its width back after the window has squeezed it, so it is never squeezed.
    QSize minimumSizeHint() const override { return {sizeHint().width(), fontMetrics().height() * 4}; }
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
    const auto neighbour = std::find_if(m_docks.rbegin(), m_docks.rend(), [&](QDockWidget* other) {
        return m_window.dockWidgetArea(other) == area && other != m_apart;
    });
    m_window.addDockWidget(area, dock);
    if (start == Start::ShownApart)
        m_apart = dock;
    else if (neighbour != m_docks.rend())
        m_window.tabifyDockWidget(*neighbour, dock);
    if (start == Start::ShownAtFirst)
        m_shownAtFirst = dock;
    if (start == Start::Hidden)
        dock->hide();
    m_docks.push_back(dock);
    if (area == Qt::BottomDockWidgetArea)
        m_charts.push_back(dock);
    return dock;
}

QDockWidget& DockLayout::dock(const QString& name) const
{
    return *m_window.findChild<QDockWidget*>(name + "-dock");
}

void DockLayout::bringForward(const QString& name) const
{
    dock(name).show();
    dock(name).raise();
}

void DockLayout::setChartsAside(bool aside)
{
    for (QDockWidget* dock : std::exchange(m_setAside, {}))
        dock->show();
    for (QDockWidget* dock : m_charts) {
        if (aside && !dock->isHidden() && !dock->isFloating() &&
            m_window.dockWidgetArea(dock) == Qt::BottomDockWidgetArea)
            m_setAside.emplace_back(dock)->hide();
    }
}

QByteArray DockLayout::state() const
{
    for (QDockWidget* dock : m_setAside)
        dock->show();
    QByteArray state = m_window.saveState(layoutVersion);
    for (QDockWidget* dock : m_setAside)
        dock->hide();
    return state;
}

void DockLayout::fitToScreen()
{
    m_window.resize(m_window.size().boundedTo(roomOnScreen(m_window)));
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

void DockLayout::restore(SavedSettings& saved, std::optional<QSize> viewSize, bool viewAlone)
{
    m_overridden = viewSize || viewAlone;
    m_window.resize(m_window.sizeHint());
    fitView(m_view.sizeHint());
    const int heightApart = m_window.fontMetrics().height() * 10;
    m_window.resizeDocks({m_shownAtFirst, m_apart},
                         {m_shownAtFirst->height() + m_apart->height() - heightApart, heightApart}, Qt::Vertical);
    m_defaultState = m_window.saveState(layoutVersion);
    bool restored = false;
    saved.read("window/layout", [&](const QString& text) {
        const QByteArray state = QByteArray::fromBase64(text.toLatin1());
        if (!isSoundLayout(state) || !m_window.restoreState(state, layoutVersion))
            throw UsageError(tr("it is damaged, so the docks have their default places"));
        m_shownAtFirst->hide();
        restored = !m_overridden && m_window.restoreGeometry(saved.blob("geometry"));
    });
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
    if (!viewSize && !m_window.isMaximized())
        fitToScreen();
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
    saved.saveText("layout", arrangement()["docks"].toString());
    saved.saveText("geometry", arrangement()["geometry"].toString());
}

QJsonObject DockLayout::arrangement() const
{
    const bool isFull = m_window.isFullScreen();
    const auto text = [](const QByteArray& bytes) { return QString::fromLatin1(bytes.toBase64()); };
    return {{"docks", text(m_stateWithDocks ? *m_stateWithDocks : state())},
            {"geometry", text(isFull ? m_geometryBeforeFullScreen : m_window.saveGeometry())},
            {"alone", isFull ? m_aloneBeforeFullScreen : isViewAlone()},
            {"full_screen", isFull}};
}

void DockLayout::arrange(const QJsonObject& arrangement)
{
    const auto bytes = [&](const char* key) { return QByteArray::fromBase64(arrangement[key].toString().toLatin1()); };
    setViewAlone(false);
    m_waitingToFloat.clear();
    m_window.restoreGeometry(bytes("geometry"));
    m_window.restoreState(bytes("docks"), layoutVersion);
    setViewAlone(arrangement["alone"].toBool());
    // Again, since the docks may have held the window above that size.
    m_window.layout()->activate();
    m_window.restoreGeometry(bytes("geometry"));
    setFullScreen(arrangement["full_screen"].toBool());
}

void DockLayout::reset()
{
    setFullScreen(false);
    setViewAlone(false);
    const bool wasHidden = m_shownAtFirst->isHidden();
    m_window.restoreState(m_defaultState, layoutVersion);
    m_shownAtFirst->setHidden(wasHidden);
    if (!m_window.isMaximized()) {
        fitView(m_view.sizeHint());
        fitToScreen();
    }
}

void DockLayout::setViewAlone(bool alone)
{
    if (alone == isViewAlone())
        return;
    if (alone) {
        m_stateWithDocks = state();
        for (QDockWidget* dock : m_docks)
            dock->hide();
        for (QWidget* widget : m_chrome) {
            if (widget->isVisibleTo(&m_window))
                m_hiddenChrome.emplace_back(widget)->hide();
        }
    } else {
        for (QWidget* widget : std::exchange(m_hiddenChrome, {}))
            widget->show();
        m_window.restoreState(*std::exchange(m_stateWithDocks, std::nullopt), layoutVersion);
        for (QDockWidget* dock : m_setAside)
            dock->hide();
    }
    m_view.setFocus();
}

void DockLayout::setFullScreen(bool fullScreen)
{
    if (fullScreen == m_window.isFullScreen())
        return;
    if (fullScreen) {
        m_aloneBeforeFullScreen = isViewAlone();
        m_geometryBeforeFullScreen = m_window.saveGeometry();
    }
    setViewAlone(fullScreen || m_aloneBeforeFullScreen);
    m_window.setWindowState(m_window.windowState().setFlag(Qt::WindowFullScreen, fullScreen));
}

} // namespace tickwork

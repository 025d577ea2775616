#pragma once

#include "surface.h"
#include "swapinterval.h"

#include <QObject>
#include <QSet>

class QWindow;

namespace tickwork {

/// Switches vsync for one window, which all the GameViews inside it share: only the window swaps.
class WindowSync : public QObject {
    Q_OBJECT

public:
    static WindowSync& of(QWindow& window);

    /// Call it right after a swap, while the window's own context is current.
    Surface::Sync apply(QObject* view, bool wanted);
    void forget(QObject* view);
    void requestRefresh();
    /// Those that have called `apply`, oldest first.
    const QObjectList& views() const { return m_views; }

Q_SIGNALS:
    void refreshDue();
    void nativeWindowChanged();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    explicit WindowSync(QWindow& window);
    bool claimDisplay(bool wanted);

    QWindow& m_window;
    QObjectList m_views;
    QSet<const QObject*> m_wanting;
    os::SwapControl m_control;
    std::optional<bool> m_applied;
    bool m_hasControl = false;
    bool m_refreshRequested = false;
};

} // namespace tickwork

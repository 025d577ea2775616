#pragma once

#include "viewarea.h"

#include <QBasicTimer>

namespace tickwork {

/// Hides the pointer and holds it inside a view, for as long as a game wants that and its player lets it.
class PointerCapture : public QObject {
public:
    /// Wayland lets no program move the pointer.
    static bool isPossible();

    ~PointerCapture() override { letGo(); }

    /// The one that has the keyboard's focus while the game is played.
    void setArea(const ViewArea& area);
    /// Call it whenever either may have changed. The pointer is held only while the game is being played live.
    void update(bool isWanted, bool isLive);
    bool isHeld() const { return m_isHeld; }
    /// While it is held: how far the pointer has moved since the last call.
    QPoint takeMovement();

    /// Otherwise the Escape that frees the pointer goes no further.
    bool gameClaimsEscape = false;

private:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void timerEvent(QTimerEvent* event) override;
    void watchArea(bool watches);
    void centre();
    void letGo();

    ViewArea m_area;
    bool m_isHeld = false;
    /// The player has freed the pointer, or gone to another window.
    bool m_awaitsClick = false;
    QPoint m_last;
    QBasicTimer m_escapeCheck;
};

} // namespace tickwork

#pragma once

#include "relativepointer.h"
#include "viewarea.h"

#include <QBasicTimer>

namespace tickwork {

/// Hides the pointer and holds it inside a view, for as long as a game wants that and its player lets it.
class PointerCapture : public QObject {
public:
    /// On Wayland it depends on the compositor.
    static bool isPossible();

    /// `moved` gets the mouse's movement while the pointer is held, and a movement of nothing when that begins.
    explicit PointerCapture(os::RelativePointer::Moved moved) : m_moved(std::move(moved)) {}
    ~PointerCapture() override { letGo(); }

    /// The one that has the keyboard's focus while the game is played.
    void setArea(const ViewArea& area);
    /// Whether the game wants the pointer, and is being played live. Call it whenever that or the focus may have
    /// changed.
    void update(bool isWanted);
    bool isHeld() const { return m_isHeld; }
    /// The game wants the pointer, but the player has it. What they do with it is then not meant for the game.
    bool isFreed() const { return m_isWanted && !m_isHeld; }
    /// The player has clicked in the view, so the next `update` may hold the pointer again.
    void giveBack() { m_awaitsClick = false; }
    /// For each of Qt's mouse events while the pointer is held.
    void follow(quint64 timestamp);

    /// Otherwise the Escape that frees the pointer goes no further.
    bool gameClaimsEscape = false;

private:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void timerEvent(QTimerEvent* event) override;
    void watchArea(bool watches);
    void hold();
    QRect partOnScreen() const;
    void centre();
    void letGo();

    os::RelativePointer::Moved m_moved;
    ViewArea m_area;
    bool m_isWanted = false;
    bool m_isHeld = false;
    /// The player has freed the pointer, or gone to another window.
    bool m_awaitsClick = false;
    /// Without this, movement is worked out from the pointer's positions, and what falls in a `centre` is lost.
    std::unique_ptr<os::RelativePointer> m_relative;
    /// Where the area lay on the screen when the pointer was taken.
    QRect m_heldIn;
    QPoint m_last;
    QBasicTimer m_follower;
};

} // namespace tickwork

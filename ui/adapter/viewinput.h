#pragma once

#include "events.h"
#include "heldkeys.h"
#include "pointercapture.h"
#include "timetypes.h"
#include "viewpoint.h"

#include <QPointF>

#include <functional>
#include <optional>

class QEvent;
class QKeyEvent;
class QMouseEvent;

namespace tickwork {

/// Turns a view's Qt events into the game's events, and into the viewer's orbit.
class ViewInput {
public:
    /// With the time at which the event happened.
    using Send = std::function<void(const Event&, WallTime)>;

    /// The area must outlive this.
    ViewInput(const ViewArea& area, Send send);

    /// True if the event needs no more handling.
    bool handle(QEvent& event);
    void releaseAll() { m_keys.releaseAll(); }
    /// For a game that has not seen the presses.
    void forgetKeys() { m_keys.forget(); }
    /// As `Input::pointer`, for a point of the view.
    glm::vec2 pointerAt(QPointF place) const;
    /// Of the view or, if it is split, of one half.
    float aspect() const;
    bool claims(Key key) const { return std::count(claimedKeys.begin(), claimedKeys.end(), key) > 0; }
    /// Whether this is the press or release of a key that the game claims.
    bool isClaimed(const QKeyEvent& event) const;

    Orbit orbit;
    /// The one that was last drawn.
    Camera camera;
    /// A host's view knows nothing of the orbit.
    bool canOrbit = false;
    bool isFlat = false;
    PointerCapture capture;
    std::vector<Key> claimedKeys;
    bool takesText = false;
    bool keysByPlace = false;
    /// The pointer then counts from the centre of the half that it is in.
    bool isSplit = false;
    std::function<void()> orbitMoved = [] {};

private:
    /// `timestamp` is the window system's, or 0 for now.
    void send(const Event& event, quint64 timestamp);
    bool handleKey(const QKeyEvent& event);
    void type(const QString& text, quint64 timestamp);
    bool handleOrbitKey(const QKeyEvent& event);
    void sendMovement(QPointF by, quint64 timestamp);
    void handlePointer(const QMouseEvent& event);
    bool mayBeginShortcut(const QKeyEvent& event) const;
    /// A drag of this many logical pixels, Y up, and notches of the wheel with the pointer there.
    void moveOrbit(glm::vec2 dragged, float notches, glm::vec2 pointer = glm::vec2(0));

    const ViewArea& m_area;
    Send m_send;
    WallTime m_lastStamp{};
    HeldKeys m_keys;
    std::optional<QPointF> m_pointer;
};

} // namespace tickwork

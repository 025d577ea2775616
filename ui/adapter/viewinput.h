#pragma once

#include "events.h"
#include "gamekeys.h"
#include "pointercapture.h"
#include "timetypes.h"
#include "viewpoint.h"

#include <QPointF>
#include <QTimer>

#include <functional>
#include <map>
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
    void releaseAll();
    /// For a game that has not seen the presses.
    void forgetKeys() { m_held.clear(); }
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
    struct Held {
        Key key;
        quint64 since;
        bool isKept;
        std::optional<Key> onKeypad{};
        /// A modifier may wait for the rest of a shortcut. If that comes it is withheld, unless a game's key follows.
        enum { Sent, Waiting, Withheld } state = Sent;
        /// It was sent only after the whole wait.
        bool isLate = false;
    };

    /// `timestamp` is the window system's, or 0 for now.
    void send(const Event& event, quint64 timestamp);
    bool handleKey(const QKeyEvent& event);
    void type(const QString& text, quint64 timestamp);
    bool handleOrbitKey(const QKeyEvent& event);
    void sendMovement(QPointF by, quint64 timestamp);
    void handlePointer(const QMouseEvent& event);
    bool handleRelease(std::int64_t source, const QKeyEvent& event);
    void settleRelease();
    void press(std::int64_t source, GameKey key, quint64 timestamp, std::optional<Key> onKeypad = {});
    bool mayBeginShortcut(const QKeyEvent& event) const;
    /// Gives the game the presses of the modifiers that it has not yet seen.
    void sendModifiers(quint64 timestamp);
    void withholdModifiers();
    void release(std::int64_t source, quint64 timestamp);
    /// A drag of this many logical pixels, Y up, and notches of the wheel with the pointer there.
    void moveOrbit(glm::vec2 dragged, float notches, glm::vec2 pointer = glm::vec2(0));

    const ViewArea& m_area;
    Send m_send;
    WallTime m_lastStamp{};
    /// By physical key, since a modifier can change what a key is called between its press and its release.
    std::map<std::int64_t, Held> m_held;
    /// A release that may yet turn out to be half of an auto-repeat: its key and its timestamp.
    std::optional<std::pair<std::int64_t, quint64>> m_doubtfulRelease;
    QTimer m_doubtTimer;
    QTimer m_modifierTimer;
    QTimer m_echoTimer;
    std::optional<QPointF> m_pointer;
};

} // namespace tickwork

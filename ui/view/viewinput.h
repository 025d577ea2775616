#pragma once

#include "events.h"
#include "viewpoint.h"

#include <QPointF>

#include <functional>
#include <map>
#include <optional>

class QEvent;
class QKeyEvent;
class QMouseEvent;
class QWidget;

namespace tickwork {

/// Turns a view's Qt events into the game's events, and into the viewer's orbit.
class ViewInput {
public:
    ViewInput(QWidget& view, std::function<void(const Event&)> send);

    /// True if the event needs no more handling.
    bool handle(QEvent& event);
    /// For a game that has not seen the presses.
    void forgetKeys() { m_held.clear(); }

    Orbit orbit;
    bool canOrbit = true;
    std::function<void()> orbitMoved = [] {};

private:
    bool handleKey(const QKeyEvent& event);
    bool handleOrbitKey(const QKeyEvent& event);
    void handlePointer(const QMouseEvent& event);
    void press(std::int64_t source, Key key);
    bool release(std::int64_t source);
    void moveOrbit(float yaw, float pitch, float notches);

    QWidget& m_view;
    std::function<void(const Event&)> m_send;
    /// By physical key, since a modifier can change what a key is called between its press and its release.
    std::map<std::int64_t, Key> m_held;
    std::optional<QPointF> m_pointer;
};

} // namespace tickwork

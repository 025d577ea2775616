#include "viewinput.h"

#include "eventtime.h"
#include "keyposition.h"
#include "timer.h"

#include <QKeyEvent>
#include <QWidget>

namespace tickwork {

namespace {

constexpr float radiansPerPixel = 0.006F;
constexpr float radiansPerKey = 0.1F;
constexpr float wheelStepsPerNotch = 120;
constexpr quint64 earliestRepeatMs = 150;
constexpr int repeatWaitMs = 8;

std::optional<Key> gameKey(int key)
{
    static const std::map<int, Key> named{{Qt::Key_Left, Key::Left},
                                          {Qt::Key_Right, Key::Right},
                                          {Qt::Key_Up, Key::Up},
                                          {Qt::Key_Down, Key::Down},
                                          {Qt::Key_Return, Key::Enter},
                                          {Qt::Key_Enter, Key::Enter},
                                          {Qt::Key_Backspace, Key::Backspace},
                                          {Qt::Key_Shift, Key::Shift},
                                          {Qt::Key_Control, Key::Control},
                                          {Qt::Key_PageUp, Key::PageUp},
                                          {Qt::Key_PageDown, Key::PageDown},
                                          {Qt::Key_Home, Key::Home},
                                          {Qt::Key_End, Key::End},
                                          {Qt::Key_Delete, Key::Delete}};
    if (const auto found = named.find(key); found != named.end())
        return found->second;
    const bool isAscii =
        key == ' ' || (key >= '+' && key <= '.') || (key >= '0' && key <= '9') || (key >= 'A' && key <= 'Z');
    return isAscii ? std::optional(static_cast<Key>(key)) : std::nullopt;
}

std::optional<Key> gameButton(Qt::MouseButton button)
{
    switch (button) {
    case Qt::LeftButton:
        return Key::MouseLeft;
    case Qt::RightButton:
        return Key::MouseRight;
    case Qt::MiddleButton:
        return Key::MouseMiddle;
    default:
        return std::nullopt;
    }
}

} // namespace

ViewInput::ViewInput(QWidget& view, Send send) : m_view(view), m_send(std::move(send))
{
    m_doubtTimer.setSingleShot(true);
    m_doubtTimer.callOnTimeout([this] { settleRelease(); });
}

void ViewInput::send(const Event& event, quint64 timestamp)
{
    // Stamps go up strictly, so that events keep their order.
    m_lastStamp = std::max(os::timeOfEvent(timestamp, Timer::now()), m_lastStamp + 1ns);
    m_send(event, m_lastStamp);
}

bool ViewInput::handle(QEvent& event)
{
    switch (event.type()) {
    case QEvent::KeyPress:
    case QEvent::KeyRelease:
        return handleKey(static_cast<QKeyEvent&>(event));
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseButtonRelease:
    case QEvent::MouseMove:
        handlePointer(static_cast<QMouseEvent&>(event));
        return true;
    case QEvent::Wheel: {
        const float notches =
            static_cast<float>(static_cast<QWheelEvent&>(event).angleDelta().y()) / wheelStepsPerNotch;
        send(WheelEvent{notches}, static_cast<QWheelEvent&>(event).timestamp());
        moveOrbit(0, 0, notches);
        return true;
    }
    case QEvent::Leave:
        m_pointer.reset();
        return false;
    // A key that is let go elsewhere sends no release.
    case QEvent::FocusOut:
    case QEvent::WindowDeactivate:
    case QEvent::Hide:
        releaseAll();
        return false;
    default:
        return false;
    }
}

void ViewInput::releaseAll()
{
    while (!m_held.empty())
        release(m_held.begin()->first, 0);
}

void ViewInput::press(std::int64_t source, Key key, quint64 timestamp)
{
    if (m_held.emplace(source, Held{key, timestamp}).second)
        send(KeyEvent{key, true}, timestamp);
}

bool ViewInput::release(std::int64_t source, quint64 timestamp)
{
    const auto released = m_held.extract(source);
    // Both Shift keys are one key to a game.
    if (released && std::none_of(m_held.begin(), m_held.end(),
                                 [&](auto& held) { return held.second.key == released.mapped().key; }))
        send(KeyEvent{released.mapped().key, false}, timestamp);
    return !released.empty();
}

/// X11 repeats a key as a release and a press with one timestamp. Qt flags the pair only if the press has already
/// arrived, which on a busy machine it may not have. So the release of a key that could be repeating waits a moment.
bool ViewInput::handleRelease(std::int64_t source, const QKeyEvent& event)
{
    settleRelease();
    const auto held = m_held.find(source);
    if (held == m_held.end() || event.isAutoRepeat())
        return held != m_held.end();
    if (event.timestamp() < held->second.since + earliestRepeatMs)
        return release(source, event.timestamp());
    m_doubtfulRelease = {source, event.timestamp()};
    m_doubtTimer.start(repeatWaitMs);
    return true;
}

void ViewInput::settleRelease()
{
    if (const auto doubtful = std::exchange(m_doubtfulRelease, std::nullopt))
        release(doubtful->first, doubtful->second);
}

bool ViewInput::handleKey(const QKeyEvent& event)
{
    const std::int64_t source = event.nativeScanCode() != 0 ? std::int64_t{event.nativeScanCode()} << 32 : event.key();
    if (event.type() == QEvent::KeyRelease)
        return handleRelease(source, event);
    if (m_doubtfulRelease == std::pair(source, event.timestamp()))
        m_doubtfulRelease.reset();
    settleRelease();
    if (handleOrbitKey(event))
        return true;
    std::optional<Key> key = gameKey(event.key());
    if (!key)
        key = gameKey(os::usKeyAt(event.nativeScanCode()));
    if (key)
        press(source, *key, event.timestamp());
    return key.has_value();
}

bool ViewInput::handleOrbitKey(const QKeyEvent& event)
{
    if (!canOrbit || !event.modifiers().testFlag(Qt::ControlModifier))
        return false;
    const auto axis = [&](Qt::Key less, Qt::Key more) {
        return event.key() == more ? 1.0F : event.key() == less ? -1.0F : 0;
    };
    const glm::vec3 move{axis(Qt::Key_Left, Qt::Key_Right), axis(Qt::Key_Down, Qt::Key_Up),
                         axis(Qt::Key_PageDown, Qt::Key_PageUp)};
    if (move == glm::vec3(0))
        return false;
    moveOrbit(move.x * radiansPerKey, move.y * radiansPerKey, move.z);
    return true;
}

void ViewInput::handlePointer(const QMouseEvent& event)
{
    const QPointF place = event.position();
    if (place != m_pointer) {
        const QPointF moved = place - m_pointer.value_or(place);
        QRectF pane = m_view.rect();
        if (isSplit && place.x() < pane.center().x())
            pane.setRight(pane.center().x());
        else if (isSplit)
            pane.setLeft(pane.center().x());
        const QPointF fromCentre = place - pane.center();
        const double unit = std::max(std::min(pane.width(), pane.height()), 1.0) / 2;
        const glm::vec2 delta(moved.x(), -moved.y());
        send(PointerEvent{glm::vec2(fromCentre.x() / unit, -fromCentre.y() / unit), delta}, event.timestamp());
        if (event.type() == QEvent::MouseMove && event.buttons() != Qt::NoButton)
            moveOrbit(-delta.x * radiansPerPixel, -delta.y * radiansPerPixel, 0);
        m_pointer = place;
    }
    if (const std::optional<Key> button = gameButton(event.button())) {
        const std::int64_t source = -static_cast<std::int64_t>(*button);
        if (event.type() == QEvent::MouseButtonRelease)
            release(source, event.timestamp());
        else
            press(source, *button, event.timestamp());
    }
}

void ViewInput::moveOrbit(float yaw, float pitch, float notches)
{
    if (!canOrbit)
        return;
    orbit.turn(yaw, pitch);
    orbit.zoomIn(notches);
    orbitMoved();
}

} // namespace tickwork

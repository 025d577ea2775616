#include "viewinput.h"

#include "eventtime.h"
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
    m_doubtTimer.callOnTimeout([this] {
        // After a slow frame the timer is heard before a press that is already waiting, so it waits once more.
        if (m_doubtTimer.interval() == repeatWaitMs)
            m_doubtTimer.start(repeatWaitMs / 2);
        else
            settleRelease();
    });
}

void ViewInput::send(const Event& event, quint64 timestamp)
{
    // Stamps go up strictly, so that events keep their order. A click shares its button's, and so its tick.
    if (!std::holds_alternative<Click>(event))
        m_lastStamp = std::max(os::timeOfEvent(timestamp, Timer::now()), m_lastStamp + 1ns);
    m_send(event, m_lastStamp);
}

bool ViewInput::handle(QEvent& event)
{
    switch (event.type()) {
    case QEvent::KeyPress:
    case QEvent::KeyRelease:
        return handleKey(static_cast<QKeyEvent&>(event));
    case QEvent::ShortcutOverride:
        return isClaimed(static_cast<QKeyEvent&>(event));
    case QEvent::InputMethod:
        type(static_cast<QInputMethodEvent&>(event).commitString(), 0);
        return takesText;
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

void ViewInput::press(std::int64_t source, GameKey key, quint64 timestamp)
{
    if (m_held.emplace(source, Held{key.key, timestamp, key.isKept}).second)
        send(KeyEvent{key.key, true}, timestamp);
}

bool ViewInput::isClaimed(const QKeyEvent& event) const
{
    const std::optional<GameKey> key = gameKeyOf(event);
    return key && std::count(claimedKeys.begin(), claimedKeys.end(), key->key) > 0;
}

void ViewInput::type(const QString& text, quint64 timestamp)
{
    if (takesText && !text.isEmpty() && text.front().category() != QChar::Other_Control)
        send(TextEvent{text.toStdString()}, timestamp);
}

void ViewInput::release(std::int64_t source, quint64 timestamp)
{
    const auto released = m_held.extract(source);
    // Both Shift keys are one key to a game.
    if (released && std::none_of(m_held.begin(), m_held.end(),
                                 [&](auto& held) { return held.second.key == released.mapped().key; }))
        send(KeyEvent{released.mapped().key, false}, timestamp);
}

/// X11 repeats a key as a release and a press with one timestamp. Qt flags the pair only if the press has already
/// arrived, which on a busy machine it may not have. So the release of a key that could be repeating waits a moment.
bool ViewInput::handleRelease(std::int64_t source, const QKeyEvent& event)
{
    settleRelease();
    const auto held = m_held.find(source);
    const bool isKept = held != m_held.end() && held->second.isKept;
    if (held == m_held.end() || event.isAutoRepeat())
        return isKept;
    if (event.timestamp() < held->second.since + earliestRepeatMs) {
        release(source, event.timestamp());
    } else {
        m_doubtfulRelease = {source, event.timestamp()};
        m_doubtTimer.start(repeatWaitMs);
    }
    return isKept;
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
    type(event.text(), event.timestamp());
    const std::optional<GameKey> key = gameKeyOf(event);
    const bool claimed = isClaimed(event);
    if (!key || (!claimed && (key->key == Key::Escape || key->key == Key::Tab)))
        return false;
    press(source, {key->key, key->isKept || claimed}, event.timestamp());
    return key->isKept || claimed;
}

bool ViewInput::handleOrbitKey(const QKeyEvent& event)
{
    if (!camera.viewerCanOrbit || !event.modifiers().testFlag(Qt::ControlModifier))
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

glm::vec2 ViewInput::pointerAt(QPointF place) const
{
    QRectF pane = m_view.rect();
    if (isSplit && place.x() < pane.center().x())
        pane.setRight(pane.center().x());
    else if (isSplit)
        pane.setLeft(pane.center().x());
    const QPointF fromCentre = place - pane.center();
    const double unit = std::max(std::min(pane.width(), pane.height()), 1.0) / 2;
    return {fromCentre.x() / unit, -fromCentre.y() / unit};
}

float ViewInput::aspect() const
{
    const QSize size = m_view.size().expandedTo({1, 1});
    return static_cast<float>(size.width()) / static_cast<float>(size.height()) / (isSplit ? 2.0F : 1.0F);
}

void ViewInput::handlePointer(const QMouseEvent& event)
{
    const QPointF place = event.position();
    if (place != m_pointer) {
        const QPointF moved = place - m_pointer.value_or(place);
        const glm::vec2 delta(moved.x(), -moved.y());
        send(PointerEvent{pointerAt(place), delta}, event.timestamp());
        if (event.type() == QEvent::MouseMove && event.buttons() != Qt::NoButton)
            moveOrbit(-delta.x * radiansPerPixel, -delta.y * radiansPerPixel, 0);
        m_pointer = place;
    }
    if (const std::optional<Key> button = gameButton(event.button())) {
        const std::int64_t source = -static_cast<std::int64_t>(*button);
        if (event.type() == QEvent::MouseButtonRelease) {
            release(source, event.timestamp());
        } else if (!m_held.contains(source)) {
            press(source, {*button, true}, event.timestamp());
            send(Click{*button, pointerAt(place), rayOf(camera, orbit, pointerAt(place))}, event.timestamp());
        }
    }
}

void ViewInput::moveOrbit(float yaw, float pitch, float notches)
{
    if (!camera.viewerCanOrbit)
        return;
    orbit.turn(yaw, pitch);
    orbit.zoomIn(notches);
    orbitMoved();
}

} // namespace tickwork

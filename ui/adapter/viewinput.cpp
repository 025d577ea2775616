#include "viewinput.h"

#include "eventtime.h"
#include "keyposition.h"
#include "shortcuts.h"
#include "timer.h"

#include <QKeyEvent>

namespace tickwork {

namespace {

constexpr float radiansPerPixel = 0.006F;
constexpr float pixelsPerKey = 0.1F / radiansPerPixel;
constexpr float wheelStepsPerNotch = 120;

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

ViewInput::ViewInput(const ViewArea& area, Send send)
    : capture([this](QPointF by, quint64 timestamp) { sendMovement(by, timestamp); }), m_area(area),
      m_send(std::move(send)), m_keys([this](KeyEvent event, quint64 timestamp) { this->send(event, timestamp); })
{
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
        // Qt asks this first. If the key is a shortcut's, no press follows.
        if (!modifierOf(static_cast<QKeyEvent&>(event)) && !static_cast<QKeyEvent&>(event).isAutoRepeat())
            m_keys.withholdModifiers();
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
        if (!capture.isFreed()) {
            m_keys.settleModifiers(static_cast<QWheelEvent&>(event).timestamp());
            send(WheelEvent{notches}, static_cast<QWheelEvent&>(event).timestamp());
        }
        moveOrbit({0, 0}, notches, pointerAt(static_cast<QWheelEvent&>(event).position()));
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

/// A player who holds another key is playing, and not typing a shortcut.
bool ViewInput::mayBeginShortcut(const QKeyEvent& event) const
{
    const Qt::KeyboardModifier modifier = modifierOf(event);
    const bool orbits = modifier == Qt::ControlModifier && canOrbit && camera.viewerCanOrbit;
    return modifier != Qt::NoModifier && !isClaimed(event) && !m_keys.gameSeesAny() &&
           (orbits || isUsedByShortcuts(modifier));
}

bool ViewInput::isClaimed(const QKeyEvent& event) const
{
    const std::optional<GameKey> key = gameKeyOf(event, keysByPlace);
    const std::optional<Key> onKeypad = keypadKeyOf(event);
    return (key && claims(key->key)) || (onKeypad && claims(*onKeypad));
}

void ViewInput::type(const QString& text, quint64 timestamp)
{
    if (takesText && !text.isEmpty() && text.front().category() != QChar::Other_Control)
        send(TextEvent{text.toStdString()}, timestamp);
}

bool ViewInput::handleKey(const QKeyEvent& event)
{
    const quint32 physicalKey = os::physicalKeyOf(event);
    const HeldKeys::Source source = physicalKey != 0 ? HeldKeys::Source{physicalKey} << 32 : event.key();
    if (event.type() == QEvent::KeyRelease) {
        const bool isKept = m_keys.isKept(source);
        m_keys.releaseUnlessRepeating(source, event.timestamp(), event.isAutoRepeat());
        return isKept;
    }
    m_keys.notePress(source, event.timestamp());
    if (handleOrbitKey(event))
        return true;
    type(event.text(), event.timestamp());
    const std::optional<Key> onKeypad = keypadKeyOf(event);
    std::optional<GameKey> key = gameKeyOf(event, keysByPlace);
    if (!key && onKeypad)
        key = GameKey{*onKeypad, false};
    const bool claimed = isClaimed(event);
    if (!key || (!claimed && (key->key == Key::Escape || key->key == Key::Tab)))
        return false;
    if (mayBeginShortcut(event))
        m_keys.pressAfterWait(source, *key, event.timestamp());
    else
        m_keys.press(source, {key->key, key->isKept || claimed}, event.timestamp(), onKeypad);
    return key->isKept || claimed;
}

bool ViewInput::handleOrbitKey(const QKeyEvent& event)
{
    if (!canOrbit || !camera.viewerCanOrbit || !event.modifiers().testFlag(Qt::ControlModifier))
        return false;
    const auto axis = [&](Qt::Key less, Qt::Key more) {
        return event.key() == more ? 1.0F : event.key() == less ? -1.0F : 0;
    };
    const glm::vec3 move{axis(Qt::Key_Left, Qt::Key_Right), axis(Qt::Key_Down, Qt::Key_Up),
                         axis(Qt::Key_PageDown, Qt::Key_PageUp)};
    if (move == glm::vec3(0))
        return false;
    moveOrbit(glm::vec2(move) * -pixelsPerKey, move.z);
    return true;
}

glm::vec2 ViewInput::pointerAt(QPointF place) const
{
    QRectF pane = m_area.rect();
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
    const QSize size = m_area.rect().size().expandedTo({1, 1});
    return static_cast<float>(size.width()) / static_cast<float>(size.height()) / (isSplit ? 2.0F : 1.0F);
}

void ViewInput::sendMovement(QPointF by, quint64 timestamp)
{
    m_pointer.reset();
    send(PointerEvent{glm::vec2(0), {by.x(), -by.y()}}, timestamp);
}

void ViewInput::handlePointer(const QMouseEvent& event)
{
    const QPointF place = event.position();
    const glm::vec2 pointer = capture.isHeld() ? glm::vec2(0) : pointerAt(place);
    const bool isRelease = event.type() == QEvent::MouseButtonRelease;
    if (capture.isHeld()) {
        capture.follow(event.timestamp());
    } else if (capture.isFreed()) {
        if (event.button() != Qt::NoButton && !isRelease)
            return capture.giveBack();
    } else if (place != m_pointer) {
        const QPointF moved = place - m_pointer.value_or(place);
        const glm::vec2 delta(moved.x(), -moved.y());
        send(PointerEvent{pointer, delta}, event.timestamp());
        if (event.type() == QEvent::MouseMove && event.buttons() != Qt::NoButton)
            moveOrbit(delta, 0);
        m_pointer = place;
    }
    if (const std::optional<Key> button = gameButton(event.button())) {
        const auto source = -static_cast<HeldKeys::Source>(*button);
        if (isRelease) {
            m_keys.release(source, event.timestamp());
        } else if (!m_keys.contains(source)) {
            m_keys.press(source, {*button, true}, event.timestamp());
            send(Click{*button, pointer, rayOf(camera, orbit, pointer)}, event.timestamp());
        }
    }
}

void ViewInput::moveOrbit(glm::vec2 dragged, float notches, glm::vec2 pointer)
{
    if (!canOrbit || !camera.viewerCanOrbit || capture.isHeld())
        return;
    if (isFlat)
        orbit.drag(dragged * (pointerAt({1, 0}).x - pointerAt({0, 0}).x));
    else
        orbit.turn(-dragged.x * radiansPerPixel, -dragged.y * radiansPerPixel);
    orbit.zoomIn(notches, isFlat ? pointer : glm::vec2(0));
    orbitMoved();
}

} // namespace tickwork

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
constexpr quint64 earliestRepeatMs = 150;
constexpr int repeatWaitMs = 8;
/// Longer than most people take from a shortcut's modifier to its other key.
constexpr int shortcutWaitMs = 300;
/// The source of a modifier's press that the game gets only after the key has been let go.
constexpr std::int64_t echo = INT64_MIN;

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
      m_send(std::move(send))
{
    m_modifierTimer.setSingleShot(true);
    m_modifierTimer.callOnTimeout([this] {
        for (auto& [source, held] : m_held)
            held.isLate = held.isLate || held.state == Held::Waiting;
        sendModifiers(0);
    });
    m_echoTimer.setSingleShot(true);
    m_echoTimer.callOnTimeout([this] { release(echo, 0); });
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
        // Qt asks this first. If the key is a shortcut's, no press follows.
        if (!modifierOf(static_cast<QKeyEvent&>(event)) && !static_cast<QKeyEvent&>(event).isAutoRepeat())
            withholdModifiers();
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
            release(echo, static_cast<QWheelEvent&>(event).timestamp());
            sendModifiers(static_cast<QWheelEvent&>(event).timestamp());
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

void ViewInput::releaseAll()
{
    withholdModifiers();
    while (!m_held.empty())
        release(m_held.begin()->first, 0);
}

void ViewInput::press(std::int64_t source, GameKey key, quint64 timestamp, std::optional<Key> onKeypad)
{
    if (m_held.contains(source))
        return;
    release(echo, timestamp);
    sendModifiers(timestamp);
    m_held.emplace(source, Held{key.key, timestamp, key.isKept, onKeypad});
    send(KeyEvent{key.key, true}, timestamp);
    if (onKeypad && onKeypad != key.key)
        send(KeyEvent{*onKeypad, true}, timestamp);
}

/// A player who holds another key is playing, and not typing a shortcut.
bool ViewInput::mayBeginShortcut(const QKeyEvent& event) const
{
    const Qt::KeyboardModifier modifier = modifierOf(event);
    const bool orbits = modifier == Qt::ControlModifier && canOrbit && camera.viewerCanOrbit;
    const auto isSent = [](const auto& held) { return held.second.state == Held::Sent; };
    return modifier != Qt::NoModifier && !isClaimed(event) && std::none_of(m_held.begin(), m_held.end(), isSent) &&
           (orbits || isUsedByShortcuts(modifier));
}

void ViewInput::sendModifiers(quint64 timestamp)
{
    m_modifierTimer.stop();
    for (auto& [source, held] : m_held) {
        if (std::exchange(held.state, Held::Sent) != Held::Sent)
            send(KeyEvent{held.key, true}, timestamp);
    }
}

void ViewInput::withholdModifiers()
{
    m_modifierTimer.stop();
    for (auto& [source, held] : m_held)
        held.state = held.state == Held::Sent ? Held::Sent : Held::Withheld;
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

void ViewInput::release(std::int64_t source, quint64 timestamp)
{
    const auto released = m_held.extract(source);
    if (!released || released.mapped().state == Held::Withheld)
        return;
    const Held& key = released.mapped();
    // A modifier that has waited gets its time back, or a short press would hardly be seen. A long one ends at once.
    if (const auto length = static_cast<qint64>(timestamp - key.since);
        key.state == Held::Waiting || (key.isLate && length > 0 && length < 2 * shortcutWaitMs)) {
        release(echo, timestamp);
        m_held.emplace(echo, Held{.key = key.key, .since = timestamp, .isKept = key.isKept, .state = key.state});
        sendModifiers(timestamp);
        return m_echoTimer.start(
            static_cast<int>(std::clamp<qint64>(std::min(length, 2 * shortcutWaitMs - length), 0, shortcutWaitMs)));
    }
    // Both Shift keys are one key to a game.
    if (std::none_of(m_held.begin(), m_held.end(), [&](auto& held) { return held.second.key == key.key; }))
        send(KeyEvent{key.key, false}, timestamp);
    if (key.onKeypad && key.onKeypad != key.key)
        send(KeyEvent{*key.onKeypad, false}, timestamp);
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
    const quint32 physicalKey = os::physicalKeyOf(event);
    const std::int64_t source = physicalKey != 0 ? std::int64_t{physicalKey} << 32 : event.key();
    if (event.type() == QEvent::KeyRelease)
        return handleRelease(source, event);
    if (m_doubtfulRelease == std::pair(source, event.timestamp()))
        m_doubtfulRelease.reset();
    settleRelease();
    release(echo, event.timestamp());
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
    if (!mayBeginShortcut(event))
        press(source, {key->key, key->isKept || claimed}, event.timestamp(), onKeypad);
    else if (m_held
                 .emplace(
                     source,
                     Held{.key = key->key, .since = event.timestamp(), .isKept = key->isKept, .state = Held::Waiting})
                 .second)
        m_modifierTimer.start(shortcutWaitMs);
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
        const std::int64_t source = -static_cast<std::int64_t>(*button);
        if (isRelease) {
            release(source, event.timestamp());
        } else if (!m_held.contains(source)) {
            press(source, {*button, true}, event.timestamp());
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

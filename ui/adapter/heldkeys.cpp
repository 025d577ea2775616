#include "heldkeys.h"

#include <algorithm>

namespace tickwork {

namespace {

constexpr quint64 earliestRepeatMs = 150;
constexpr int repeatWaitMs = 8;
/// Longer than most people take from a shortcut's modifier to its other key.
constexpr int shortcutWaitMs = 300;
/// The source of a modifier's press that the game gets only after the key has been let go.
constexpr HeldKeys::Source echo = INT64_MIN;

} // namespace

HeldKeys::HeldKeys(Send send) : m_send(std::move(send))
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

bool HeldKeys::isKept(Source source) const
{
    return contains(source) && m_held.at(source).isKept;
}

bool HeldKeys::gameSeesAny() const
{
    return std::any_of(m_held.begin(), m_held.end(), [](const auto& held) { return held.second.state == Held::Sent; });
}

void HeldKeys::notePress(Source source, quint64 timestamp)
{
    if (m_doubtfulRelease == std::pair(source, timestamp))
        m_doubtfulRelease.reset();
    settleRelease();
    release(echo, timestamp);
}

void HeldKeys::press(Source source, GameKey key, quint64 timestamp, std::optional<Key> onKeypad)
{
    if (contains(source))
        return;
    settleModifiers(timestamp);
    m_held.emplace(source, Held{key.key, timestamp, key.isKept, onKeypad});
    m_send({key.key, true}, timestamp);
    if (onKeypad && onKeypad != key.key)
        m_send({*onKeypad, true}, timestamp);
}

void HeldKeys::pressAfterWait(Source source, GameKey key, quint64 timestamp)
{
    if (contains(source))
        return;
    m_held.emplace(source, Held{.key = key.key, .since = timestamp, .isKept = key.isKept, .state = Held::Waiting});
    m_modifierTimer.start(shortcutWaitMs);
}

void HeldKeys::settleModifiers(quint64 timestamp)
{
    release(echo, timestamp);
    sendModifiers(timestamp);
}

void HeldKeys::sendModifiers(quint64 timestamp)
{
    m_modifierTimer.stop();
    for (auto& [source, held] : m_held) {
        if (std::exchange(held.state, Held::Sent) != Held::Sent)
            m_send({held.key, true}, timestamp);
    }
}

void HeldKeys::withholdModifiers()
{
    m_modifierTimer.stop();
    for (auto& [source, held] : m_held)
        held.state = held.state == Held::Sent ? Held::Sent : Held::Withheld;
}

void HeldKeys::release(Source source, quint64 timestamp)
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
        m_send({key.key, false}, timestamp);
    if (key.onKeypad && key.onKeypad != key.key)
        m_send({*key.onKeypad, false}, timestamp);
}

/// X11 repeats a key as a release and a press with one timestamp. Qt flags the pair only if the press has already
/// arrived, which on a busy machine it may not have. So the release of a key that could be repeating waits a moment.
void HeldKeys::releaseUnlessRepeating(Source source, quint64 timestamp, bool isFlaggedAsRepeat)
{
    settleRelease();
    if (!contains(source) || isFlaggedAsRepeat)
        return;
    if (timestamp < m_held.at(source).since + earliestRepeatMs)
        return release(source, timestamp);
    m_doubtfulRelease = {source, timestamp};
    m_doubtTimer.start(repeatWaitMs);
}

void HeldKeys::settleRelease()
{
    if (const auto doubtful = std::exchange(m_doubtfulRelease, std::nullopt))
        release(doubtful->first, doubtful->second);
}

void HeldKeys::releaseAll()
{
    withholdModifiers();
    while (!m_held.empty())
        release(m_held.begin()->first, 0);
}

} // namespace tickwork

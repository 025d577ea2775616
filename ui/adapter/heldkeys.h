#pragma once

#include "gamekeys.h"

#include <QTimer>

#include <functional>
#include <map>
#include <optional>

namespace tickwork {

/// The keys and buttons that are down. It tells the game of each press and release once, without auto-repeat, and
/// without the modifiers that were part of a shortcut. A `timestamp` is the window system's, or 0 for now.
class HeldKeys {
public:
    /// A physical key or button, since a modifier can change what a key is called between its press and its release.
    using Source = std::int64_t;
    using Send = std::function<void(KeyEvent, quint64 timestamp)>;

    explicit HeldKeys(Send send);

    bool contains(Source source) const { return m_held.contains(source); }
    /// Its `GameKey::isKept`, while it is down.
    bool isKept(Source source) const;
    bool gameSeesAny() const;

    /// Call this for every press of a key, whatever becomes of it.
    void notePress(Source source, quint64 timestamp);
    void press(Source source, GameKey key, quint64 timestamp, std::optional<Key> onKeypad = {});
    /// For a modifier that may begin a shortcut. The game gets the press if the rest of the shortcut does not follow.
    void pressAfterWait(Source source, GameKey key, quint64 timestamp);
    /// The game is about to get another input, so it needs the modifiers as they are now.
    void settleModifiers(quint64 timestamp);
    /// The waiting modifiers belong to a shortcut. The game gets them only if one of its own inputs follows.
    void withholdModifiers();

    void release(Source source, quint64 timestamp);
    /// For a key, whose release may turn out to be half of an auto-repeat.
    void releaseUnlessRepeating(Source source, quint64 timestamp, bool isFlaggedAsRepeat);
    void releaseAll();
    /// For a game that has not seen the presses.
    void forget() { m_held.clear(); }

private:
    struct Held {
        Key key;
        quint64 since;
        bool isKept;
        std::optional<Key> onKeypad{};
        enum { Sent, Waiting, Withheld } state = Sent;
        /// It was sent only after the whole wait.
        bool isLate = false;
    };

    /// Gives the game the presses of the modifiers that it has not yet seen.
    void sendModifiers(quint64 timestamp);
    void settleRelease();

    Send m_send;
    std::map<Source, Held> m_held;
    /// With its timestamp.
    std::optional<std::pair<Source, quint64>> m_doubtfulRelease;
    QTimer m_doubtTimer;
    QTimer m_modifierTimer;
    QTimer m_echoTimer;
};

} // namespace tickwork

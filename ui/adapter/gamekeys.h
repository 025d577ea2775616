#pragma once

#include <tickwork/input.h>

#include <optional>

class QKeyEvent;

namespace tickwork {

struct GameKey {
    Key key;
    /// The keys that games steer with go no further. The others also reach the view's parents, unless they are claimed.
    bool isKept;
};

/// What a game calls this key, if anything.
std::optional<GameKey> gameKeyOf(const QKeyEvent& event);
/// Its second name, if it is on the keypad.
std::optional<Key> keypadKeyOf(const QKeyEvent& event);

} // namespace tickwork

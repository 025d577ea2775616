#pragma once

#include "events.h"

#include <optional>

class QKeyEvent;

namespace tickwork {

struct GameKey {
    Key key;
    /// The keys that games steer with go no further. The others also reach the view's parents, unless they are claimed.
    bool isKept;
};

/// What a game calls this key, if anything. `byPlace` is its `GameInfo::keysByPlace`.
std::optional<GameKey> gameKeyOf(const QKeyEvent& event, bool byPlace);
/// Its second name, if it is on the keypad.
std::optional<Key> keypadKeyOf(const QKeyEvent& event);

/// What the keys are called on the layout that is now in use, for a game that names them by their places.
KeyLabels readKeyLabels();

} // namespace tickwork

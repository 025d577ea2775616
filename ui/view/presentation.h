#pragma once

#include "look.h"

#include <QString>

namespace tickwork {

/// What the workbench asks of its view, beyond showing the game.
struct Presentation {
    Split split = Split::None;
    QString leftLabel{};
    QString rightLabel{};
    /// Asks the player to do something.
    QString prompt{};
    /// Shown in a corner.
    QString rates{};
    /// Over a scene with nothing in it, the game's keys are shown large, so that the view does not look broken.
    bool fillsEmptyScene = false;

    bool operator==(const Presentation&) const = default;
};

} // namespace tickwork

#pragma once

#include <QString>

namespace tickwork {

/// What the workbench asks of an engine's views, beyond showing the game.
struct Presentation {
    /// What the left half of a split view goes without. The right half follows the settings.
    enum class Split { None, Interpolation, Prediction };

    Split split = Split::None;
    QString leftLabel{};
    QString rightLabel{};
    /// Asks the player to do something.
    QString prompt{};
    /// Over a scene with nothing in it, the game's keys are shown large, so that the view does not look broken.
    bool fillsEmptyScene = false;

    bool operator==(const Presentation&) const = default;
};

} // namespace tickwork

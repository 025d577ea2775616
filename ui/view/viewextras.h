#pragma once

#include "look.h"
#include "timetypes.h"

#include <QString>

class QWidget;

namespace tickwork {

class DirectView;
class GameView;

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

/// What the workbench needs of a view beyond its public calls.
class ViewExtras {
public:
    static ViewExtras& of(GameView& view);
    static ViewExtras& of(DirectView& view);

    virtual void present(const Presentation& presentation) = 0;
    /// For a view that gets its input passed on by the widget that has the focus.
    virtual void setInputWidget(QWidget& widget) = 0;
    virtual Orbit orbit() const = 0;
    /// Adds this much work to the next frame.
    virtual void addFrameHitch(Nanos length) = 0;

protected:
    ~ViewExtras() = default;
};

} // namespace tickwork

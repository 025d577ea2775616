#pragma once

#include "timetypes.h"

namespace tickwork {

/// The steady series that a frame is one of: the display's refreshes, or the deadlines of a cap.
struct Cadence {
    /// This frame's place in it.
    WallTime time{};
    Nanos period{};
    /// Deadlines can be moved, and refreshes cannot.
    bool isMovable = false;
    /// A widget reads no input while its last swap waits. This is when it will have caught up.
    std::optional<WallTime> inputRead{};
};

/// The moment that a frame is painted for.
struct FrameTime {
    WallTime time{};
    /// How long before that moment painting starts, without this one frame's noise.
    Nanos lead{};
    /// Under a cap: the swap should be held back until then.
    std::optional<WallTime> deadline{};
    /// Under vsync: the refresh that the frame must be ready for.
    std::optional<WallTime> refresh{};
    std::optional<Cadence> cadence{};
    /// How long painting can wait for a tick, and most likely still be in time.
    Nanos patience = 1ms;
    /// The game time to draw, if the TickAligner has chosen it.
    std::optional<GameTime> moment{};
    /// False for a picture that is asked for, such as a screenshot: in a pause, it shows the newest tick at once.
    bool mayCoast = true;
};

} // namespace tickwork

#pragma once

#include "timetypes.h"

#include <cstdint>
#include <memory>
#include <optional>

namespace tickwork {

/// Tells when one window's swaps really reached the screen. It lives on the thread that swaps, and no longer than the
/// native window. A GL context must be current in `beforeSwap` and `waitUntilShown`.
class ScreenTimes {
public:
    struct Shown {
        std::uint64_t swap;
        /// Empty if it was never shown, as when a later frame took its place.
        std::optional<WallTime> time;
    };

    virtual ~ScreenTimes() = default;

    /// Swap, while the system's times have not proved usable.
    virtual ShownTimes source() const = 0;
    /// Of the screen that showed the last frame, if this source tells.
    virtual std::optional<double> refreshRate() const { return std::nullopt; }
    /// Names the swap that is about to be made.
    virtual void beforeSwap(std::uint64_t swap) = 0;
    /// With the rate that the window's screen states.
    virtual void afterSwap(double /*screenRate*/) {}
    /// Waits for the last swap to reach the screen, where that is cheap and safe.
    virtual void waitUntilShown() {}
    /// The next piece of news, if there is any. It never waits.
    virtual std::optional<Shown> take() = 0;
};

/// What is known of a window, once it has swapped.
struct WindowTimes {
    /// Null if the system tells none.
    std::unique_ptr<ScreenTimes> times;
    /// This is X11, with a compositor or Xwayland between the window and the screen.
    bool hasXCompositor = false;
};
/// Called after each swap, until it has an answer.
using FindWindowTimes = std::optional<WindowTimes> (*)();

} // namespace tickwork

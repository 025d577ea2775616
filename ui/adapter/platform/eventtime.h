#pragma once

#include "timetypes.h"
#include "windowsystem.h"

namespace tickwork::os {

/// When an input event happened, which is earlier than `now` if the GUI thread was busy or waiting in a swap.
#ifdef Q_OS_WIN
WallTime timeOfEvent(quint64 timestamp, WallTime now);
#else
/// X11 servers and Wayland compositors stamp events with the low 32 bits of the monotonic clock's milliseconds, though
/// neither protocol promises it. A stamp that is not from the last few seconds is from some other clock, as with a
/// remote display, and `now` has to do.
inline WallTime timeOfEvent(quint64 timestamp, WallTime now)
{
    static const bool mayBeMonotonic = isOnX11() || isOnWayland();
    const auto nowMs = std::chrono::floor<std::chrono::milliseconds>(now);
    const std::chrono::milliseconds age{
        static_cast<quint32>(static_cast<quint64>(nowMs.time_since_epoch().count()) - timestamp)};
    // The stamp was rounded down, so the middle of its millisecond is the best guess.
    return mayBeMonotonic && timestamp != 0 && age < 10s ? std::min<WallTime>(nowMs - age + 500us, now) : now;
}
#endif

} // namespace tickwork::os

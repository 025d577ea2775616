#pragma once

#include <QPointF>
#include <QRect>

#include <functional>
#include <memory>
#include <optional>

class QWindow;

namespace tickwork::os {

/// Reports the mouse's own movement for as long as it lives, which no edge of a window or a screen cuts short.
class RelativePointer {
public:
    /// In logical pixels, Y down, with the window system's timestamp or 0. It is called on the GUI thread.
    using Moved = std::function<void(QPointF, quint64)>;

    virtual ~RelativePointer() = default;
    /// Whether the system itself keeps the pointer inside the view, so that it need not be put back.
    virtual bool confines() const { return false; }
};

/// Turns the positions of a tablet into movement. A virtual machine's or a remote desktop's mouse is such a device.
class TabletMotion {
public:
    QPointF moveTo(QPointF place) { return place - std::exchange(m_last, place).value_or(place); }

private:
    std::optional<QPointF> m_last;
};

/// Each of these is null where it does not apply. Those with an `area` of the window also keep the pointer inside that.
std::unique_ptr<RelativePointer> x11Pointer(QWindow& window, RelativePointer::Moved moved);
std::unique_ptr<RelativePointer> waylandPointer(QWindow& window, QRect area, RelativePointer::Moved moved);
std::unique_ptr<RelativePointer> windowsPointer(QWindow& window, QRect area, RelativePointer::Moved moved);
/// Whether `waylandPointer` can work with this compositor.
bool waylandCanLockPointer();

inline std::unique_ptr<RelativePointer> relativePointer(QWindow& window, QRect area,
                                                        const RelativePointer::Moved& moved)
{
#ifdef Q_OS_WIN
    return windowsPointer(window, area, moved);
#else
    std::unique_ptr<RelativePointer> locked = waylandPointer(window, area, moved);
    return locked ? std::move(locked) : x11Pointer(window, moved);
#endif
}

} // namespace tickwork::os

#include "relativepointer.h"

#ifdef TICKWORK_WAYLAND
#include "waylandqueue.h"

#include <QWindow>
#include <qpa/qplatformwindow.h>

#include <pointer-constraints-unstable-v1.h>
#include <relative-pointer-unstable-v1.h>

namespace tickwork::os {

namespace {

/// The lock takes effect whenever the pointer is over the area, and its window has the focus.
class WaylandPointer : public RelativePointer {
public:
    WaylandPointer(wl_surface* surface, wl_pointer* pointer, QRect area, Moved moved) : m_moved(std::move(moved))
    {
        WaylandQueue queue(waylandObject<wl_display>("wl_display"));
        m_constraints = queue.bind<zwp_pointer_constraints_v1>(tickwork_zwp_pointer_constraints_v1_interface);
        m_manager = queue.bind<zwp_relative_pointer_manager_v1>(tickwork_zwp_relative_pointer_manager_v1_interface);
        // On the default queue, which Qt dispatches, movements keep their order with clicks and keys.
        wl_proxy_set_queue(reinterpret_cast<wl_proxy*>(m_constraints), nullptr);
        wl_proxy_set_queue(reinterpret_cast<wl_proxy*>(m_manager), nullptr);

        wl_region* region = wl_compositor_create_region(waylandObject<wl_compositor>("compositor"));
        wl_region_add(region, area.x(), area.y(), area.width(), area.height());
        m_lock = zwp_pointer_constraints_v1_lock_pointer(m_constraints, surface, pointer, region,
                                                         ZWP_POINTER_CONSTRAINTS_V1_LIFETIME_PERSISTENT);
        wl_region_destroy(region);

        static constexpr zwp_relative_pointer_v1_listener listener{report};
        m_motion = zwp_relative_pointer_manager_v1_get_relative_pointer(m_manager, pointer);
        zwp_relative_pointer_v1_add_listener(m_motion, &listener, this);
        queue.roundTrip();
    }
    WaylandPointer(const WaylandPointer&) = delete;
    WaylandPointer& operator=(const WaylandPointer&) = delete;
    ~WaylandPointer() override
    {
        zwp_relative_pointer_v1_destroy(m_motion);
        zwp_locked_pointer_v1_destroy(m_lock);
        zwp_relative_pointer_manager_v1_destroy(m_manager);
        zwp_pointer_constraints_v1_destroy(m_constraints);
    }

    bool confines() const override { return true; }

private:
    static void report(void* self, zwp_relative_pointer_v1* /*pointer*/, std::uint32_t microsecondsHigh,
                       std::uint32_t microsecondsLow, wl_fixed_t x, wl_fixed_t y, wl_fixed_t /*unacceleratedX*/,
                       wl_fixed_t /*unacceleratedY*/)
    {
        const quint64 microseconds = quint64{microsecondsHigh} << 32 | microsecondsLow;
        static_cast<WaylandPointer*>(self)->m_moved({wl_fixed_to_double(x), wl_fixed_to_double(y)},
                                                    microseconds / 1000);
    }

    Moved m_moved;
    zwp_pointer_constraints_v1* m_constraints;
    zwp_relative_pointer_manager_v1* m_manager;
    zwp_locked_pointer_v1* m_lock;
    zwp_relative_pointer_v1* m_motion;
};

} // namespace

bool waylandCanLockPointer()
{
    static const bool can = [] {
        auto* display = waylandObject<wl_display>("wl_display");
        if (!display)
            return false;
        const WaylandQueue queue(display);
        return queue.has(tickwork_zwp_pointer_constraints_v1_interface) &&
               queue.has(tickwork_zwp_relative_pointer_manager_v1_interface);
    }();
    return can;
}

std::unique_ptr<RelativePointer> waylandPointer(QWindow& window, QRect area, RelativePointer::Moved moved)
{
    auto* pointer = waylandObject<wl_pointer>("wl_pointer");
    wl_surface* surface = pointer && waylandCanLockPointer() ? surfaceOf(window) : nullptr;
    if (!surface)
        return nullptr;
    // A frame that Qt draws is part of the surface. QT_SCALE_FACTOR scales Qt's pixels, but not the surface's.
    const double scale = window.devicePixelRatio() / window.handle()->devicePixelRatio();
    area.translate(window.frameMargins().left(), window.frameMargins().top());
    return std::make_unique<WaylandPointer>(
        surface, pointer, QRect(area.topLeft() * scale, area.size() * scale),
        [scale, moved = std::move(moved)](QPointF by, quint64 timestamp) { moved(by / scale, timestamp); });
}

} // namespace tickwork::os

#else

bool tickwork::os::waylandCanLockPointer()
{
    return false;
}

std::unique_ptr<tickwork::os::RelativePointer> tickwork::os::waylandPointer(QWindow& /*window*/, QRect /*area*/,
                                                                            RelativePointer::Moved /*moved*/)
{
    return nullptr;
}

#endif
